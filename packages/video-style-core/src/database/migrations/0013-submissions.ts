export const submissions = `
create table video_style_submission (
  id text primary key,
  created_at timestamptz not null default now(),
  outcome text
);
create index video_style_submission_age on video_style_submission (created_at);
`;
