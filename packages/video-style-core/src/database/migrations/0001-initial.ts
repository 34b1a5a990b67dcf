export const initial = `
create table video_style_video (
  id uuid primary key,
  ref text,
  name text not null,
  size bigint not null,
  checksum text,
  type text not null,
  extension text not null,
  width integer not null,
  height integer not null,
  duration double precision not null,
  has_audio boolean not null,
  storage_key text not null,
  -- Set for an object that was there before us, and that we therefore never change.
  adopted_version text,
  -- Signs /media addresses. The id cannot, because providers' URLs show it.
  media_salt uuid not null default gen_random_uuid(),
  created_at timestamptz not null default now(),
  removed_at timestamptz,
  cleanup_attempts integer not null default 0,
  cleanup_after timestamptz,
  cleanup_error text,
  check ((checksum is null) = (adopted_version is not null))
);
create unique index video_style_video_ref on video_style_video (ref)
  where removed_at is null and ref is not null;
create unique index video_style_video_bytes on video_style_video (checksum)
  where removed_at is null and ref is null and checksum is not null;
create unique index video_style_video_adopted on video_style_video (storage_key)
  where removed_at is null and ref is null and checksum is null;
create index video_style_video_removed on video_style_video (cleanup_after)
  where removed_at is not null;

-- sync_retry_after is in no index and pages keep spare room, so that a reset is a heap-only update.
-- A row doubles when it gets its error, hence so much room. No foreign key leads in or out, as
-- their triggers would look at every row that a reset writes.
create table video_style_asset (
  id bigint generated always as identity primary key,
  video_id uuid not null,
  created_at timestamptz not null default now(),
  sync_attempts integer not null default 0,
  claims integer not null default 0,
  sync_retry_after timestamptz,
  provider text not null,
  status text not null default 'pending_sync',
  last_error_cause text,
  environment text,
  variant text not null,
  claimed_at timestamptz,
  lease_token uuid,
  lease_expires_at timestamptz,
  progress real,
  last_error text,
  spec jsonb,
  remote jsonb,
  unique (video_id, provider, variant)
) with (fillfactor = 20);
create index video_style_asset_open on video_style_asset (status, provider, id)
  where status <> 'synced';
create index video_style_asset_untried on video_style_asset (provider, id)
  where status in ('pending_sync', 'pending_delete') and sync_attempts = 0;

create table video_style_attempt (
  asset_id bigint not null,
  claim integer not null,
  started_at timestamptz not null,
  finished_at timestamptz not null default now(),
  outcome text not null,
  cause text,
  error text,
  request_id text,
  primary key (asset_id, claim)
);

create table video_style_attempt_total (
  provider text not null,
  outcome text not null,
  count bigint not null,
  primary key (provider, outcome)
);

create table video_style_provider (
  id text primary key,
  settings jsonb not null default '{}',
  failure_streak integer not null default 0,
  probe_asset_id bigint,
  throttled_until timestamptz
);

create table video_style_cron (
  scope text primary key,
  started_at timestamptz not null,
  period interval not null
);

create table video_style_worker (
  id uuid primary key,
  name text not null,
  queue text not null,
  environment text not null,
  providers text[] not null,
  seen_at timestamptz not null default now(),
  checks_requested integer not null default 0,
  checks_answered integer not null default 0,
  checks jsonb not null default '[]'
);

create table video_style_action (
  id bigint generated always as identity primary key,
  at timestamptz not null default now(),
  action text not null,
  actor text not null,
  via text not null,
  reason text,
  selection jsonb not null,
  result jsonb
);
`;
