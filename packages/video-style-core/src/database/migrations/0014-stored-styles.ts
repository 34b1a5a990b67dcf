/** It is breaking, because the `prune` of release 0.1.0 would delete stored styles' renditions. */
export const storedStyles = `
create table video_style_style (
  name text primary key,
  options jsonb not null,
  needs jsonb not null,
  version uuid not null,
  saved_at timestamptz not null,
  saved_by text not null
);

create table video_style_warm (
  style text primary key,
  environment text not null,
  needs jsonb not null,
  after uuid,
  done integer not null default 0
);
`;
