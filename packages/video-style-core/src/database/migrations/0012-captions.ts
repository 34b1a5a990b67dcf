export const captions = `
alter table video_style_video add column title text, add column poster_time float8;

create table video_style_track (
  id uuid primary key default gen_random_uuid(),
  video_id uuid not null references video_style_video on delete cascade,
  language text not null,
  kind text not null,
  label text not null,
  storage_key text not null,
  cues integer not null,
  updated_at timestamptz not null default now(),
  unique (video_id, language, kind)
);
create index video_style_track_file on video_style_track (storage_key);
`;
