export const uploads = `
create table video_style_upload_ticket (
  digest text primary key,
  environment text not null,
  terms jsonb not null,
  expires_at timestamptz not null
);
create index video_style_upload_ticket_expiry on video_style_upload_ticket (expires_at);

create table video_style_upload (
  id uuid primary key,
  environment text not null,
  added_in text not null default video_style_database_identity(),
  ticket text,
  plan jsonb not null,
  size bigint not null,
  received bigint not null default 0,
  lock_token uuid,
  locked_until timestamptz not null default now(),
  result jsonb,
  expires_at timestamptz not null
);
create index video_style_upload_expiry on video_style_upload (expires_at);
create index video_style_upload_by_ticket on video_style_upload (ticket);
create index video_style_upload_unfinished on video_style_upload (locked_until)
  where received = size and result is null;

create table video_style_upload_part (
  upload_id uuid not null references video_style_upload on delete cascade,
  start bigint not null,
  size integer not null,
  key text not null,
  primary key (upload_id, start)
);
`;
