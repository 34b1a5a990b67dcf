export const cuts = `
alter table video_style_video
  add column cut text,
  add column first_id uuid,
  add column cut_added_at timestamptz,
  add column replaced_at timestamptz,
  add column kept_until timestamptz;

create table video_style_alias (
  id uuid primary key,
  first_id uuid not null
);
create index video_style_alias_video on video_style_alias (first_id);
`;
