export const access = `
alter table video_style_action add column verified boolean;

create table video_style_token (
  name text primary key,
  role text not null,
  hash text not null unique,
  created_at timestamptz not null default now(),
  last_used_at timestamptz
);

create table video_style_ended_session (
  id uuid primary key,
  ended_at timestamptz not null default now()
);
`;
