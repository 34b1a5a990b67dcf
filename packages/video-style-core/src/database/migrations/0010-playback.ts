export const playback = `
alter table video_style_video add column codec text;

create table video_style_delivery (
  environment text not null,
  provider text not null,
  samples jsonb not null default '{}',
  started_at timestamptz,
  checked_at timestamptz,
  fresh_until timestamptz,
  failing_since timestamptz,
  problem text,
  primary key (environment, provider)
);
`;
