export const recovery = `
alter table video_style_provider add column manual_pause jsonb;

alter table video_style_action add column outcome jsonb;

create table video_style_recovery (
  environment text not null,
  provider text not null,
  version integer not null,
  state jsonb not null,
  is_automatic boolean not null,
  incident jsonb,
  primary key (environment, provider)
);

create table video_style_attempt_hour (
  environment text not null,
  provider text not null,
  hour timestamptz not null,
  synced integer not null,
  failed integer not null,
  last_synced_at timestamptz,
  primary key (environment, provider, hour)
);

create table video_style_watch (
  action_id bigint primary key,
  environment text not null,
  providers text[] not null,
  plan jsonb not null,
  released jsonb not null,
  deadline timestamptz not null,
  next_step_at timestamptz not null default now()
);
`;
