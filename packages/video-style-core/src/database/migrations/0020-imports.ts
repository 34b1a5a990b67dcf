export const imports = `
create table video_style_import (
  id uuid primary key,
  environment text not null,
  name text not null,
  attribution jsonb not null,
  is_replacing boolean not null,
  is_dry_run boolean not null,
  is_background boolean not null,
  history_id bigint,
  state text not null default 'running',
  started_at timestamptz not null default now(),
  lease_token uuid not null,
  lease_until timestamptz not null,
  total integer not null,
  added integer not null default 0,
  replaced integer not null default 0,
  skipped integer not null,
  failed integer not null
);

create table video_style_import_row (
  import_id uuid not null,
  line integer not null,
  ref text not null,
  title text,
  source text not null,
  address text,
  outcome text,
  video_id uuid,
  code text,
  message text,
  primary key (import_id, line)
);
`;
