export const events = `
-- An event gets its id only after it has committed, so no reader's cursor can pass a late commit.
create table video_style_event (
  key bigint generated always as identity primary key,
  id bigint,
  at timestamptz not null default clock_timestamp(),
  type text not null,
  data jsonb not null
);
create unique index video_style_event_id on video_style_event (id) where id is not null;
create index video_style_event_unnumbered on video_style_event (at, key) where id is null;

-- Assets that have synced, until it is judged whether they made a style ready.
create table video_style_fresh_sync (
  key bigint generated always as identity primary key,
  at timestamptz not null default clock_timestamp(),
  video_id uuid not null,
  asset_id bigint not null
);

-- Publishing only inserts, and no index is unique, so a host's open transaction holds up nobody.
create table video_style_style_need (
  key bigint generated always as identity primary key,
  published_at timestamptz not null default statement_timestamp(),
  environment text not null,
  style text not null,
  needs jsonb not null,
  publisher uuid
);

create table video_style_subscription (
  name text primary key,
  environment text not null,
  last_event_id bigint not null,
  seen_at timestamptz not null default now(),
  lease_token uuid,
  lease_expires_at timestamptz,
  failures integer not null default 0,
  failing_since timestamptz,
  retry_at timestamptz,
  last_error text
);

-- Events that a subscriber fails on while it takes later ones.
create table video_style_event_retry (
  subscription text not null references video_style_subscription on delete cascade,
  event_id bigint not null,
  failures integer not null default 0,
  retry_at timestamptz not null default now(),
  last_error text not null,
  primary key (subscription, event_id)
);

alter table video_style_asset add column is_quiet boolean not null default false;
`;
