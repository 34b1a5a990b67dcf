SET check_function_bodies = false;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';
CREATE FUNCTION public.video_style_count_assets() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
declare
  sign integer := case tg_op when 'INSERT' then 1 else -1 end;
begin
  perform set_config('search_path',
    format('%I, %s', tg_table_schema, current_setting('search_path')), true);
  insert into video_style_synced_count (provider, variant, stage, count)
  select provider, variant, counted_as, sign * count(*) from changed
  where counted_as ^@ 'synced' group by 1, 2, 3;
  insert into video_style_fact_change (video_id, fact, sign)
  select video_id, video_style_fact(provider, variant, counted_as), sign from changed;
  return null;
end $$;
CREATE FUNCTION public.video_style_count_video() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
declare
  sign integer := (tg_op <> 'DELETE' and new.removed_at is null and new.cut is null)::int
    - (tg_op <> 'INSERT' and old.removed_at is null and old.cut is null)::int;
begin
  if sign <> 0 then
    perform set_config('search_path',
    format('%I, %s', tg_table_schema, current_setting('search_path')), true);
    insert into video_style_fact_change (video_id, fact, sign)
    values (coalesce(new.id, old.id), 'live', sign);
  end if;
  return null;
end $$;
CREATE FUNCTION public.video_style_database_identity() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
declare
  database_oid text := (select oid::text from pg_database where datname = current_database());
begin
  return (select system_identifier from pg_control_system()) || '/' || database_oid;
exception when insufficient_privilege or undefined_function or feature_not_supported then
  return database_oid;
end $$;
CREATE FUNCTION public.video_style_delete_all() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin
  execute format('delete from %s', tg_relid::regclass);
  return null;
end $$;
CREATE FUNCTION public.video_style_fact(provider text, variant text, stage text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
  select provider || ' ' || variant || ' ' || coalesce(split_part(stage, ' ', 1), 'pending_sync')
$$;
CREATE FUNCTION public.video_style_rebuild_counts() RETURNS void
    LANGUAGE sql
    AS $$
  select pg_advisory_xact_lock(hashtextextended('video_style:counts', 0));
  with dropped as (delete from video_style_synced_count)
  insert into video_style_synced_count (provider, variant, stage, count)
  select provider, variant, counted_as, count(*) from video_style_asset
  where counted_as ^@ 'synced' group by 1, 2, 3;
  delete from video_style_video_count;
  with dropped as (delete from video_style_fact_change)
  insert into video_style_video_count (digest, facts, count)
  select sha256(convert_to(facts::text, 'UTF8')), facts, count(*) from (
    select array_agg(fact order by fact collate "C") as facts from (
      select id, 'live' as fact from video_style_video where removed_at is null and cut is null
      union all
      select video_id, video_style_fact(provider, variant, counted_as) from video_style_asset
    ) known group by id
  ) video where 'live' = any(facts) group by facts;
$$;
CREATE FUNCTION public.video_style_skip_row() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin
  return null;
end $$;
CREATE FUNCTION public.video_style_stage(status text, environment text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
  select case
    when status = 'synced' then 'synced ' || coalesce(environment, '')
    when status in ('failed', 'pending_delete') then status end
$$;
CREATE FUNCTION public.video_style_stage_new_asset() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$ begin
  perform set_config('search_path',
    format('%I, %s', tg_table_schema, current_setting('search_path')), true);
  new.counted_as := video_style_stage(new.status, new.environment);
  return new;
end $$;
CREATE TABLE public.video_style_action (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    action text NOT NULL,
    actor text NOT NULL,
    via text NOT NULL,
    reason text,
    selection jsonb NOT NULL,
    result jsonb,
    outcome jsonb,
    verified boolean
);
ALTER TABLE public.video_style_action ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.video_style_action_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.video_style_alias (
    id uuid NOT NULL,
    first_id uuid NOT NULL
);
CREATE TABLE public.video_style_asset (
    id bigint NOT NULL,
    video_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sync_attempts integer DEFAULT 0 NOT NULL,
    claims integer DEFAULT 0 NOT NULL,
    sync_retry_after timestamp with time zone,
    provider text NOT NULL,
    status text DEFAULT 'pending_sync'::text NOT NULL,
    last_error_cause text,
    environment text,
    variant text NOT NULL,
    claimed_at timestamp with time zone,
    lease_token uuid,
    lease_expires_at timestamp with time zone,
    progress real,
    last_error text,
    spec jsonb,
    remote jsonb,
    progressed_at timestamp with time zone,
    remote_id text,
    processing_until timestamp with time zone,
    base_variant text,
    is_quiet boolean DEFAULT false NOT NULL,
    counted_as text
)
WITH (fillfactor='20');
ALTER TABLE public.video_style_asset ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.video_style_asset_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.video_style_attempt (
    asset_id bigint NOT NULL,
    claim integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL,
    outcome text NOT NULL,
    cause text,
    error text,
    request_id text
);
CREATE TABLE public.video_style_attempt_hour (
    environment text NOT NULL,
    provider text NOT NULL,
    hour timestamp with time zone NOT NULL,
    synced integer NOT NULL,
    failed integer NOT NULL,
    last_synced_at timestamp with time zone
);
CREATE TABLE public.video_style_attempt_total (
    provider text NOT NULL,
    outcome text NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.video_style_cron (
    scope text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    period interval NOT NULL
);
CREATE TABLE public.video_style_delivery (
    environment text NOT NULL,
    provider text NOT NULL,
    samples jsonb DEFAULT '{}'::jsonb NOT NULL,
    started_at timestamp with time zone,
    checked_at timestamp with time zone,
    fresh_until timestamp with time zone,
    failing_since timestamp with time zone,
    problem text
);
CREATE TABLE public.video_style_ended_session (
    id uuid NOT NULL,
    ended_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.video_style_environment (
    name text NOT NULL,
    database_identity text NOT NULL,
    claimed_at timestamp with time zone,
    storage_marker uuid DEFAULT gen_random_uuid() NOT NULL,
    is_storage_marked boolean DEFAULT false NOT NULL
);
CREATE TABLE public.video_style_event (
    key bigint NOT NULL,
    id bigint,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    type text NOT NULL,
    data jsonb NOT NULL
);
ALTER TABLE public.video_style_event ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.video_style_event_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.video_style_event_retry (
    subscription text NOT NULL,
    event_id bigint NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    retry_at timestamp with time zone DEFAULT now() NOT NULL,
    last_error text NOT NULL
);
CREATE TABLE public.video_style_fact_change (
    video_id uuid NOT NULL,
    key uuid DEFAULT gen_random_uuid() NOT NULL,
    fact text NOT NULL,
    sign integer NOT NULL
);
CREATE TABLE public.video_style_fresh_sync (
    key bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    video_id uuid NOT NULL,
    asset_id bigint NOT NULL
);
ALTER TABLE public.video_style_fresh_sync ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.video_style_fresh_sync_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.video_style_import (
    id uuid NOT NULL,
    environment text NOT NULL,
    name text NOT NULL,
    attribution jsonb NOT NULL,
    is_replacing boolean NOT NULL,
    is_dry_run boolean NOT NULL,
    is_background boolean NOT NULL,
    history_id bigint,
    state text DEFAULT 'running'::text NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    lease_token uuid NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    total integer NOT NULL,
    added integer DEFAULT 0 NOT NULL,
    replaced integer DEFAULT 0 NOT NULL,
    skipped integer NOT NULL,
    failed integer NOT NULL
);
CREATE TABLE public.video_style_import_row (
    import_id uuid NOT NULL,
    line integer NOT NULL,
    ref text NOT NULL,
    title text,
    source text NOT NULL,
    address text,
    outcome text,
    video_id uuid,
    code text,
    message text
);
CREATE TABLE public.video_style_migration (
    name text NOT NULL,
    breaking boolean DEFAULT true NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.video_style_provider (
    id text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    failure_streak integer DEFAULT 0 NOT NULL,
    probe_asset_id bigint,
    throttled_until timestamp with time zone,
    manual_pause jsonb
);
CREATE TABLE public.video_style_recovery (
    environment text NOT NULL,
    provider text NOT NULL,
    version integer NOT NULL,
    state jsonb NOT NULL,
    is_automatic boolean NOT NULL,
    incident jsonb
);
CREATE TABLE public.video_style_released_variant (
    provider text NOT NULL,
    variant text NOT NULL,
    spec jsonb NOT NULL,
    last_asset_id bigint NOT NULL
);
CREATE TABLE public.video_style_style (
    name text NOT NULL,
    options jsonb NOT NULL,
    needs jsonb NOT NULL,
    version uuid NOT NULL,
    saved_at timestamp with time zone NOT NULL,
    saved_by text NOT NULL
);
CREATE TABLE public.video_style_style_need (
    key bigint NOT NULL,
    published_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    environment text NOT NULL,
    style text NOT NULL,
    needs jsonb NOT NULL,
    publisher uuid
);
ALTER TABLE public.video_style_style_need ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.video_style_style_need_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.video_style_submission (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    outcome text
);
CREATE TABLE public.video_style_subscription (
    name text NOT NULL,
    environment text NOT NULL,
    last_event_id bigint NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    lease_token uuid,
    lease_expires_at timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    failing_since timestamp with time zone,
    retry_at timestamp with time zone,
    last_error text
);
CREATE TABLE public.video_style_synced_count (
    key uuid DEFAULT gen_random_uuid() NOT NULL,
    provider text NOT NULL,
    variant text NOT NULL,
    stage text NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.video_style_token (
    name text NOT NULL,
    role text NOT NULL,
    hash text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_used_at timestamp with time zone
);
CREATE TABLE public.video_style_track (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    video_id uuid NOT NULL,
    language text NOT NULL,
    kind text NOT NULL,
    label text NOT NULL,
    storage_key text NOT NULL,
    cues integer NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.video_style_turn (
    provider text NOT NULL,
    name text NOT NULL,
    free_at timestamp with time zone NOT NULL
);
CREATE TABLE public.video_style_upload (
    id uuid NOT NULL,
    environment text NOT NULL,
    added_in text DEFAULT public.video_style_database_identity() NOT NULL,
    ticket text,
    plan jsonb NOT NULL,
    size bigint NOT NULL,
    received bigint DEFAULT 0 NOT NULL,
    lock_token uuid,
    locked_until timestamp with time zone DEFAULT now() NOT NULL,
    result jsonb,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.video_style_upload_part (
    upload_id uuid NOT NULL,
    start bigint NOT NULL,
    size integer NOT NULL,
    key text NOT NULL
);
CREATE TABLE public.video_style_upload_ticket (
    digest text NOT NULL,
    environment text NOT NULL,
    terms jsonb NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.video_style_video (
    id uuid NOT NULL,
    ref text,
    name text NOT NULL,
    size bigint NOT NULL,
    checksum text,
    type text NOT NULL,
    extension text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    duration double precision NOT NULL,
    has_audio boolean NOT NULL,
    storage_key text NOT NULL,
    adopted_version text,
    media_salt uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    removed_at timestamp with time zone,
    cleanup_attempts integer DEFAULT 0 NOT NULL,
    cleanup_after timestamp with time zone,
    cleanup_error text,
    added_in text DEFAULT public.video_style_database_identity() NOT NULL,
    added_by text,
    probed_by text,
    codec text,
    title text,
    poster_time double precision,
    cut text,
    first_id uuid,
    cut_added_at timestamp with time zone,
    replaced_at timestamp with time zone,
    kept_until timestamp with time zone,
    CONSTRAINT video_style_video_check CHECK (((checksum IS NULL) = (adopted_version IS NOT NULL)))
);
CREATE TABLE public.video_style_video_count (
    digest bytea NOT NULL,
    facts text[] NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.video_style_warm (
    style text NOT NULL,
    environment text NOT NULL,
    needs jsonb NOT NULL,
    after uuid,
    done integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.video_style_watch (
    action_id bigint NOT NULL,
    environment text NOT NULL,
    providers text[] NOT NULL,
    plan jsonb NOT NULL,
    released jsonb NOT NULL,
    deadline timestamp with time zone NOT NULL,
    next_step_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.video_style_worker (
    id uuid NOT NULL,
    name text NOT NULL,
    queue text NOT NULL,
    environment text NOT NULL,
    providers text[] NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    checks_requested integer DEFAULT 0 NOT NULL,
    checks_answered integer DEFAULT 0 NOT NULL,
    checks jsonb DEFAULT '[]'::jsonb NOT NULL
);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-27 12:15:30.964841+00', 'set-setting', 'sample', 'library', 'Sample data', '{"to": "https://videos.example", "key": "imagekit.urlEndpoint", "from": null}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-27 12:15:31.10838+00', 'add-video', 'sample', 'library', 'Sample data', '{"ref": "synced", "name": "clip.mp4", "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-27 12:15:32.631969+00', 'save-style', 'sample', 'library', 'Sample data', '{"to": "{\"provider\":\"ffmpeg\",\"hls\":{\"ladder\":[48]}}", "from": null, "style": "stream"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-27 12:15:32.757336+00', 'replace-video', 'sample', 'library', 'Sample data', '{"ref": "synced", "name": "second.mp4", "videoId": "2967624a-6e81-4aa0-be17-84dfe1675594", "previousVideoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-27 12:15:32.805117+00', 'update-video', 'sample', 'library', 'Sample data', '{"ref": "synced", "name": "clip.mp4", "title": "A sample", "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16", "posterTime": 0.4}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-27 12:15:32.871014+00', 'set-captions', 'sample', 'library', 'Sample data', '{"ref": "synced", "kind": "captions", "name": "clip.mp4", "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16", "language": "en"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-27 12:15:32.899649+00', 'import', 'sample', 'library', 'Sample data', '{"name": "sheet.csv", "replace": false, "importId": "17a365be-ea40-41ae-8f63-b0c21235cf10", "imported": {"added": 0, "total": 1, "failed": 0, "skipped": 1, "replaced": 0}}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-27 12:15:32.972114+00', 'create-token', 'sample', 'library', 'Sample data', '{"role": "viewer", "token": "monitoring"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-27 12:15:37.256399+00', 'add-video', 'sample', 'library', 'Sample data', '{"ref": "removed", "name": "clip.mp4", "videoId": "043e23b4-5e8e-49d2-bfe7-6b5327508e21"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-27 12:15:38.473327+00', 'add-video', 'sample', 'library', 'Sample data', '{"ref": "failed", "name": "clip.mp4", "videoId": "ba3e334a-e630-4d96-a3ba-00c5718023e0"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-27 12:15:39.921643+00', 'add-video', 'sample', 'library', 'Sample data', '{"ref": "waiting", "name": "clip.mp4", "videoId": "ada32d1f-8893-41d7-b3a9-1884a550fd2c"}', NULL, NULL, NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-27 12:15:41.304895+00', 'retry-due-now', 'sample', 'library', 'Sample data', '{}', '{"total": 1, "providers": [{"id": "imagekit", "count": 1, "label": "ImageKit", "outcome": "done"}, {"id": "ffmpeg", "count": 0, "label": "ffmpeg", "outcome": "done"}]}', '{"assets": [{"id": "19", "ref": "waiting", "name": "clip.mp4", "videoId": "ada32d1f-8893-41d7-b3a9-1884a550fd2c", "provider": "imagekit"}]}', NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-27 12:15:41.323818+00', 'remove-video', 'sample', 'library', 'Sample data', '{"ref": "removed", "name": "clip.mp4", "videoId": "043e23b4-5e8e-49d2-bfe7-6b5327508e21"}', NULL, NULL, NULL);
INSERT INTO public.video_style_alias VALUES ('4b72b2f4-bbfd-41ed-ab97-9920127a8a16', '4b72b2f4-bbfd-41ed-ab97-9920127a8a16');
INSERT INTO public.video_style_alias VALUES ('2967624a-6e81-4aa0-be17-84dfe1675594', '4b72b2f4-bbfd-41ed-ab97-9920127a8a16');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (1, '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', '2026-12-27 12:15:31.10838+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-27 12:15:31.683902+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (2, '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', '2026-12-27 12:15:31.10838+00', 1, 1, NULL, 'imagekit', 'synced', NULL, 'sample', 'source', '2026-12-27 12:15:31.694925+00', NULL, NULL, NULL, NULL, NULL, '{"id": "4ffd979a49275c597c3c9071", "path": "/video-style/sample/4b72b2f4-bbfd-41ed-ab97-9920127a8a16.mp4", "endpoint": "http://127.0.0.1:33711/emulator"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (3, '2967624a-6e81-4aa0-be17-84dfe1675594', '2026-12-27 12:15:32.757336+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-27 12:15:33.285131+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (4, '2967624a-6e81-4aa0-be17-84dfe1675594', '2026-12-27 12:15:32.757336+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '81942a19f0968fef', '2026-12-27 12:15:33.930376+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "hls": {"ladder": [48]}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "hls.m3u8", "type": "application/vnd.apple.mpegurl"}, {"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (5, '2967624a-6e81-4aa0-be17-84dfe1675594', '2026-12-27 12:15:32.757336+00', 1, 1, NULL, 'imagekit', 'synced', NULL, 'sample', 'source', '2026-12-27 12:15:33.326733+00', NULL, NULL, NULL, NULL, NULL, '{"id": "8894563fdb55d904fb8467ea", "path": "/video-style/sample/2967624a-6e81-4aa0-be17-84dfe1675594.mp4", "endpoint": "http://127.0.0.1:33711/emulator"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (6, '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', '2026-12-27 12:15:32.805117+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', 'poster-427ba9112fd9610b', '2026-12-27 12:15:34.633789+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "only": {"time": 0.4, "width": 32, "height": 24}, "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [], "poster": "poster-40.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (7, '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', '2026-12-27 12:15:32.997075+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', 'poster-f29a261c604d4fc5', '2026-12-27 12:15:34.958512+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "hls": {"ladder": [48]}, "only": {"time": 0.4, "width": 64, "height": 48}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [], "poster": "poster-40.jpg"}', NULL, NULL, NULL, NULL, true, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (8, '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', '2026-12-27 12:15:32.997075+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '81942a19f0968fef', '2026-12-27 12:15:35.245382+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "hls": {"ladder": [48]}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "hls.m3u8", "type": "application/vnd.apple.mpegurl"}, {"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, true, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (9, '2967624a-6e81-4aa0-be17-84dfe1675594', '2026-12-27 12:15:35.913389+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', 'poster-427ba9112fd9610b', '2026-12-27 12:15:36.326763+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "only": {"time": 0.4, "width": 32, "height": 24}, "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [], "poster": "poster-40.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (10, '2967624a-6e81-4aa0-be17-84dfe1675594', '2026-12-27 12:15:35.913389+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', 'poster-f29a261c604d4fc5', '2026-12-27 12:15:36.763071+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "hls": {"ladder": [48]}, "only": {"time": 0.4, "width": 64, "height": 48}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [], "poster": "poster-40.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (11, '043e23b4-5e8e-49d2-bfe7-6b5327508e21', '2026-12-27 12:15:37.256399+00', 0, 1, '2026-12-27 12:15:41.323818+00', 'ffmpeg', 'pending_delete', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-27 12:15:37.520233+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (12, '043e23b4-5e8e-49d2-bfe7-6b5327508e21', '2026-12-27 12:15:37.256399+00', 0, 1, '2026-12-27 12:15:41.323818+00', 'ffmpeg', 'pending_delete', NULL, 'sample', '81942a19f0968fef', '2026-12-27 12:15:37.969252+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "hls": {"ladder": [48]}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "hls.m3u8", "type": "application/vnd.apple.mpegurl"}, {"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (13, '043e23b4-5e8e-49d2-bfe7-6b5327508e21', '2026-12-27 12:15:37.256399+00', 0, 1, '2026-12-27 12:15:41.323818+00', 'imagekit', 'pending_delete', NULL, 'sample', 'source', '2026-12-27 12:15:37.553517+00', NULL, NULL, NULL, NULL, NULL, '{"id": "0fd0c43b3091068dcaf7037d", "path": "/video-style/sample/043e23b4-5e8e-49d2-bfe7-6b5327508e21.mp4", "endpoint": "http://127.0.0.1:33711/emulator"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (16, 'ba3e334a-e630-4d96-a3ba-00c5718023e0', '2026-12-27 12:15:38.473327+00', 1, 1, NULL, 'imagekit', 'failed', 'rejected', 'sample', 'source', '2026-12-27 12:15:38.735031+00', NULL, NULL, NULL, 'ImageKit answered the upload with 400: The file size exceeds the limit.', NULL, NULL, NULL, NULL, NULL, NULL, false, 'failed');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (14, 'ba3e334a-e630-4d96-a3ba-00c5718023e0', '2026-12-27 12:15:38.473327+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-27 12:15:38.738597+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (15, 'ba3e334a-e630-4d96-a3ba-00c5718023e0', '2026-12-27 12:15:38.473327+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '81942a19f0968fef', '2026-12-27 12:15:39.229157+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "hls": {"ladder": [48]}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "hls.m3u8", "type": "application/vnd.apple.mpegurl"}, {"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, 'synced sample');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (19, 'ada32d1f-8893-41d7-b3a9-1884a550fd2c', '2026-12-27 12:15:39.921643+00', 1, 1, '2026-12-27 12:15:41.31297+00', 'imagekit', 'pending_sync', 'provider', 'sample', 'source', '2026-12-27 12:15:40.192854+00', NULL, NULL, NULL, 'ImageKit answered the upload with 500: Something went wrong on our side.', NULL, NULL, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (17, 'ada32d1f-8893-41d7-b3a9-1884a550fd2c', '2026-12-27 12:15:39.921643+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-27 12:15:40.105423+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (18, 'ada32d1f-8893-41d7-b3a9-1884a550fd2c', '2026-12-27 12:15:39.921643+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '81942a19f0968fef', '2026-12-27 12:15:40.52694+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "hls": {"ladder": [48]}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "hls.m3u8", "type": "application/vnd.apple.mpegurl"}, {"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}', NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO public.video_style_attempt VALUES (2, 1, '2026-12-27 12:15:31.694925+00', '2026-12-27 12:15:31.936364+00', 'synced', NULL, NULL, '1daa94c2-bb69-4a08-8927-9a5b0507f93e');
INSERT INTO public.video_style_attempt VALUES (1, 1, '2026-12-27 12:15:31.683902+00', '2026-12-27 12:15:32.346427+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (5, 1, '2026-12-27 12:15:33.326733+00', '2026-12-27 12:15:33.396702+00', 'synced', NULL, NULL, '0f767dfc-2b02-497b-8682-dc2578cbe21d');
INSERT INTO public.video_style_attempt VALUES (3, 1, '2026-12-27 12:15:33.285131+00', '2026-12-27 12:15:33.922264+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (4, 1, '2026-12-27 12:15:33.930376+00', '2026-12-27 12:15:34.62872+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (6, 1, '2026-12-27 12:15:34.633789+00', '2026-12-27 12:15:34.956725+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (7, 1, '2026-12-27 12:15:34.958512+00', '2026-12-27 12:15:35.239425+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (8, 1, '2026-12-27 12:15:35.245382+00', '2026-12-27 12:15:35.663908+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (9, 1, '2026-12-27 12:15:36.326763+00', '2026-12-27 12:15:36.751454+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (10, 1, '2026-12-27 12:15:36.763071+00', '2026-12-27 12:15:37.119528+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (13, 1, '2026-12-27 12:15:37.553517+00', '2026-12-27 12:15:37.656752+00', 'synced', NULL, NULL, '8a316915-e29e-4f30-b890-078ce3bd843d');
INSERT INTO public.video_style_attempt VALUES (11, 1, '2026-12-27 12:15:37.520233+00', '2026-12-27 12:15:37.960031+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (12, 1, '2026-12-27 12:15:37.969252+00', '2026-12-27 12:15:38.399609+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (16, 1, '2026-12-27 12:15:38.735031+00', '2026-12-27 12:15:38.836725+00', 'failed', 'rejected', 'ImageKit answered the upload with 400: The file size exceeds the limit.', '5145588a-a2b6-4c67-920d-b15e46d98ba4');
INSERT INTO public.video_style_attempt VALUES (14, 1, '2026-12-27 12:15:38.738597+00', '2026-12-27 12:15:39.22389+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (15, 1, '2026-12-27 12:15:39.229157+00', '2026-12-27 12:15:39.787509+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (19, 1, '2026-12-27 12:15:40.192854+00', '2026-12-27 12:15:40.248622+00', 'retry', 'provider', 'ImageKit answered the upload with 500: Something went wrong on our side.', 'f622d3c8-4363-4154-8c22-2ac0bbafbe8a');
INSERT INTO public.video_style_attempt VALUES (17, 1, '2026-12-27 12:15:40.105423+00', '2026-12-27 12:15:40.519411+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (18, 1, '2026-12-27 12:15:40.52694+00', '2026-12-27 12:15:41.067423+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt_hour VALUES ('sample', 'imagekit', '2026-12-27 12:00:00+00', 3, 2, '2026-12-27 12:15:37.664888+00');
INSERT INTO public.video_style_attempt_hour VALUES ('sample', 'ffmpeg', '2026-12-27 12:00:00+00', 14, 0, '2026-12-27 12:15:41.070916+00');
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'synced', 3);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'failed', 1);
INSERT INTO public.video_style_attempt_total VALUES ('ffmpeg', 'synced', 14);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'retry', 1);
INSERT INTO public.video_style_cron VALUES ('sample/*', '2026-12-27 12:15:40.052833+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('sample/ffmpeg', '2026-12-27 12:15:40.052833+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('sample/imagekit', '2026-12-27 12:15:40.052833+00', '00:00:10');
INSERT INTO public.video_style_environment VALUES ('sample', '7723956355913834110/5', NULL, '39d4fe13-70e7-4916-a645-4df72b25c9fd', true);
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (1, 1798373731543460, '2026-12-27 12:15:31.123061+00', 'video.added', '{"ref": "synced", "name": "clip.mp4", "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (4, 1798373733281344, '2026-12-27 12:15:32.348098+00', 'video.ready', '{"ref": "synced", "name": "clip.mp4", "style": "default", "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (5, 1798373733281345, '2026-12-27 12:15:32.348098+00', 'video.ready', '{"ref": "synced", "name": "clip.mp4", "style": "local", "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (2, 1798373733281346, '2026-12-27 12:15:32.830077+00', 'video.updated', '{"ref": "synced", "name": "clip.mp4", "changed": ["title", "posterTime"], "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (3, 1798373733281347, '2026-12-27 12:15:32.892305+00', 'video.updated', '{"ref": "synced", "name": "clip.mp4", "changed": ["captions"], "videoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (6, 1798373736000749, '2026-12-27 12:15:35.971886+00', 'video.replaced', '{"ref": "synced", "name": "second.mp4", "videoId": "2967624a-6e81-4aa0-be17-84dfe1675594", "reverted": false, "warnings": [], "previousVideoId": "4b72b2f4-bbfd-41ed-ab97-9920127a8a16"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (7, 1798373737515138, '2026-12-27 12:15:37.26397+00', 'video.added', '{"ref": "removed", "name": "clip.mp4", "videoId": "043e23b4-5e8e-49d2-bfe7-6b5327508e21"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (9, 1798373738723118, '2026-12-27 12:15:38.401458+00', 'video.ready', '{"ref": "removed", "name": "clip.mp4", "style": "default", "videoId": "043e23b4-5e8e-49d2-bfe7-6b5327508e21"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (10, 1798373738723119, '2026-12-27 12:15:38.401458+00', 'video.ready', '{"ref": "removed", "name": "clip.mp4", "style": "local", "videoId": "043e23b4-5e8e-49d2-bfe7-6b5327508e21"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (11, 1798373738723120, '2026-12-27 12:15:38.401458+00', 'video.ready', '{"ref": "removed", "name": "clip.mp4", "style": "stream", "videoId": "043e23b4-5e8e-49d2-bfe7-6b5327508e21"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (8, 1798373738723121, '2026-12-27 12:15:38.478631+00', 'video.added', '{"ref": "failed", "name": "clip.mp4", "videoId": "ba3e334a-e630-4d96-a3ba-00c5718023e0"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (12, 1798373740091952, '2026-12-27 12:15:38.839002+00', 'asset.failed', '{"ref": "failed", "name": "clip.mp4", "cause": "rejected", "error": "ImageKit answered the upload with 400: The file size exceeds the limit.", "assetId": "16", "videoId": "ba3e334a-e630-4d96-a3ba-00c5718023e0", "provider": "imagekit"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (14, 1798373740091953, '2026-12-27 12:15:39.789347+00', 'video.ready', '{"ref": "failed", "name": "clip.mp4", "style": "local", "videoId": "ba3e334a-e630-4d96-a3ba-00c5718023e0"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (15, 1798373740091954, '2026-12-27 12:15:39.789347+00', 'video.ready', '{"ref": "failed", "name": "clip.mp4", "style": "stream", "videoId": "ba3e334a-e630-4d96-a3ba-00c5718023e0"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (13, 1798373740091955, '2026-12-27 12:15:39.926717+00', 'video.added', '{"ref": "waiting", "name": "clip.mp4", "videoId": "ada32d1f-8893-41d7-b3a9-1884a550fd2c"}');
INSERT INTO public.video_style_event OVERRIDING SYSTEM VALUE VALUES (16, NULL, '2026-12-27 12:15:41.33486+00', 'video.removed', '{"ref": "removed", "name": "clip.mp4", "videoId": "043e23b4-5e8e-49d2-bfe7-6b5327508e21"}');
INSERT INTO public.video_style_fact_change VALUES ('043e23b4-5e8e-49d2-bfe7-6b5327508e21', 'db65ed86-e3eb-4641-92d6-c07d61f7e11d', 'live', -1);
INSERT INTO public.video_style_fresh_sync OVERRIDING SYSTEM VALUE VALUES (14, '2026-12-27 12:15:40.52053+00', 'ada32d1f-8893-41d7-b3a9-1884a550fd2c', 17);
INSERT INTO public.video_style_fresh_sync OVERRIDING SYSTEM VALUE VALUES (15, '2026-12-27 12:15:41.069508+00', 'ada32d1f-8893-41d7-b3a9-1884a550fd2c', 18);
INSERT INTO public.video_style_import VALUES ('17a365be-ea40-41ae-8f63-b0c21235cf10', 'sample', 'sheet.csv', '{"actor": "sample", "reason": "Sample data"}', false, false, false, 7, 'finished', '2026-12-27 12:15:32.899649+00', '0a3c098e-37de-4963-87d5-ffdf5fcebfc9', '2026-12-27 12:16:32.946013+00', 1, 0, 0, 1, 0);
INSERT INTO public.video_style_import_row VALUES ('17a365be-ea40-41ae-8f63-b0c21235cf10', 2, 'synced', NULL, 'https://videos.example/a.mp4', NULL, 'skipped', '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', NULL, 'A video has this ref already.');
INSERT INTO public.video_style_migration VALUES ('video_style_0001_initial', true, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0002_ownership', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0003_probed_by', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0004_processing', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0005_remote_id_index', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0006_events', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0007_turns', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0008_recovery', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0009_failing_index', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0010_playback', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0011_history_filters', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0012_captions', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0013_submissions', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0014_stored_styles', true, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0015_cuts', true, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0016_cut_indexes', true, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0017_uploads', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0018_released_variants', true, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0019_access', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0020_imports', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0021_counts', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0022_first_counts', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_migration VALUES ('video_style_0023_search', false, '2026-12-27 12:15:30.701819+00');
INSERT INTO public.video_style_provider VALUES ('imagekit', '{"urlEndpoint": "https://videos.example"}', 1, NULL, NULL, NULL);
INSERT INTO public.video_style_recovery VALUES ('sample', 'ffmpeg', 1, '{"check": null, "trials": {"gap": 6, "recent": [], "running": [], "triedAt": 0, "isPrompted": false, "roundSince": 0, "budgetFullAt": 0}, "incident": {"open": null, "failure": null, "closedAt": 0, "provenAt": 0, "failingSince": 0, "workingSince": 0}, "settings": ""}', false, NULL);
INSERT INTO public.video_style_recovery VALUES ('sample', 'imagekit', 2, '{"check": null, "trials": {"gap": 6, "recent": [], "running": [], "triedAt": 0, "isPrompted": false, "roundSince": 0, "budgetFullAt": 0}, "incident": {"open": null, "failure": {"at": 1798373740192.854, "cause": "provider"}, "closedAt": 0, "provenAt": 0, "failingSince": 1798373740290.096, "workingSince": 0}, "settings": ""}', false, NULL);
INSERT INTO public.video_style_style VALUES ('stream', '{"hls": {"ladder": [48]}, "provider": "ffmpeg"}', '[{"spec": {"fit": "contain", "hls": {"ladder": [48]}, "audio": true, "codecs": ["h264"], "poster": {"time": 0}}, "poster": "poster-f29a261c604d4fc5", "variant": "81942a19f0968fef", "provider": "ffmpeg"}]', '1f0c0746-ba85-45bb-bbc2-7dac6cd279bc', '2026-12-27 12:15:32.631969+00', 'sample');
INSERT INTO public.video_style_style_need OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-27 12:15:31.126106+00', 'sample', 'default', '[[{"provider": "imagekit", "variants": ["source"]}]]', '8efb7713-9230-4cea-9f57-51dff70efb67');
INSERT INTO public.video_style_style_need OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-27 12:15:31.126106+00', 'sample', 'local', '[[{"poster": "poster-427ba9112fd9610b", "provider": "ffmpeg", "variants": ["4fd7fdd41ba10b8f"]}]]', '8efb7713-9230-4cea-9f57-51dff70efb67');
INSERT INTO public.video_style_style_need OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-27 12:15:32.65365+00', 'sample', 'stream', '[[{"poster": "poster-f29a261c604d4fc5", "provider": "ffmpeg", "variants": ["81942a19f0968fef"]}]]', '8efb7713-9230-4cea-9f57-51dff70efb67');
INSERT INTO public.video_style_synced_count VALUES ('b496f763-6f0e-4db9-ac91-8082cd748a00', 'ffmpeg', 'poster-427ba9112fd9610b', 'synced sample', 2);
INSERT INTO public.video_style_synced_count VALUES ('f12d135c-03b9-4cc5-98a9-8310d4da700e', 'ffmpeg', 'poster-f29a261c604d4fc5', 'synced sample', 2);
INSERT INTO public.video_style_synced_count VALUES ('1e71d508-d4c3-4246-877d-dbb745ed8a41', 'imagekit', 'source', 'synced sample', 3);
INSERT INTO public.video_style_synced_count VALUES ('acbb6047-75a5-4f9f-a721-a5763b6eccbd', 'ffmpeg', '81942a19f0968fef', 'synced sample', 4);
INSERT INTO public.video_style_synced_count VALUES ('b93dad0a-b554-47f3-9c52-c0d1fc947cf8', 'ffmpeg', '4fd7fdd41ba10b8f', 'synced sample', 4);
INSERT INTO public.video_style_token VALUES ('monitoring', 'viewer', 'f461125213da59084cf1636f761821ba22ef83d0ce122e7119e14fda4c3ce5ae', '2026-12-27 12:15:32.972114+00', NULL);
INSERT INTO public.video_style_track VALUES ('b373bc2e-4075-482d-bf05-d006edc064f6', '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', 'en', 'captions', 'English', 'video-style/sample/captions/68b6825ad2b14963c95999146d1d950d.vtt', 1, '2026-12-27 12:15:32.871014+00');
INSERT INTO public.video_style_track VALUES ('3ded8d88-8eec-4ea3-b0de-09f2e7539c8c', '2967624a-6e81-4aa0-be17-84dfe1675594', 'en', 'captions', 'English', 'video-style/sample/captions/68b6825ad2b14963c95999146d1d950d.vtt', 1, '2026-12-27 12:15:32.871+00');
INSERT INTO public.video_style_video VALUES ('4b72b2f4-bbfd-41ed-ab97-9920127a8a16', 'synced', 'clip.mp4', 2684, 'cdf2aae1b98eb2cee48be4b162ea06b13f45713f31301bd368dad1a6da7f10e0', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/4b72b2f4-bbfd-41ed-ab97-9920127a8a16/7e83c162776620530db7295c2f6ef53a-original.mp4', NULL, '6495db75-a742-4fb0-b547-7ea7a7f30c88', '2026-12-27 12:15:31.10838+00', NULL, 0, NULL, NULL, '7723956355913834110/5', 'sample', 'core', 'avc', 'A sample', 0.4, 'old', '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', NULL, '2026-12-27 12:15:35.928001+00', '2027-01-03 12:15:35.913389+00');
INSERT INTO public.video_style_video VALUES ('2967624a-6e81-4aa0-be17-84dfe1675594', 'synced', 'second.mp4', 1965, '88c13a21f5127027f8e9c4a259f556c8505f394011160607ca288367ae64490e', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/2967624a-6e81-4aa0-be17-84dfe1675594/4f41909e16ff249eb215b2ca68237f71-original.mp4', NULL, '422cc91d-0204-4f24-b8e4-9108a43736fb', '2026-12-27 12:15:31.10838+00', NULL, 0, NULL, NULL, '7723956355913834110/5', 'sample', 'core', 'avc', 'A sample', 0.4, NULL, '4b72b2f4-bbfd-41ed-ab97-9920127a8a16', '2026-12-27 12:15:32.757336+00', NULL, NULL);
INSERT INTO public.video_style_video VALUES ('ba3e334a-e630-4d96-a3ba-00c5718023e0', 'failed', 'clip.mp4', 2684, 'cdf2aae1b98eb2cee48be4b162ea06b13f45713f31301bd368dad1a6da7f10e0', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/ba3e334a-e630-4d96-a3ba-00c5718023e0/8d21dbdc7dcaadc22f5a3d597cbc7840-original.mp4', NULL, '2c7727a5-65be-4543-800f-07ea631649ef', '2026-12-27 12:15:38.473327+00', NULL, 0, NULL, NULL, '7723956355913834110/5', 'sample', 'core', 'avc', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('ada32d1f-8893-41d7-b3a9-1884a550fd2c', 'waiting', 'clip.mp4', 2684, 'cdf2aae1b98eb2cee48be4b162ea06b13f45713f31301bd368dad1a6da7f10e0', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/ada32d1f-8893-41d7-b3a9-1884a550fd2c/930d22945a1e5df4e8ea3531e9adbcb6-original.mp4', NULL, '059abc18-698a-4c8a-b415-7426dfa94847', '2026-12-27 12:15:39.921643+00', NULL, 0, NULL, NULL, '7723956355913834110/5', 'sample', 'core', 'avc', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('043e23b4-5e8e-49d2-bfe7-6b5327508e21', 'removed', 'clip.mp4', 2684, 'cdf2aae1b98eb2cee48be4b162ea06b13f45713f31301bd368dad1a6da7f10e0', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/043e23b4-5e8e-49d2-bfe7-6b5327508e21/55269c10abc882fc2aa70d4da1b20014-original.mp4', NULL, '8d7f0320-d2e4-4125-8cbc-f6d55a166f2d', '2026-12-27 12:15:37.256399+00', '2026-12-27 12:15:41.329694+00', 0, '2026-12-27 12:15:41.323818+00', NULL, '7723956355913834110/5', 'sample', 'core', 'avc', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.video_style_video_count VALUES ('\x24295e086cfe46e4b481b4e9d42b022ec95c424bf0e2bbb3a924d4ab44b9262a', '{"ffmpeg 4fd7fdd41ba10b8f synced","ffmpeg 81942a19f0968fef synced","ffmpeg poster-427ba9112fd9610b synced","ffmpeg poster-f29a261c604d4fc5 synced","imagekit source synced",live}', 1);
INSERT INTO public.video_style_video_count VALUES ('\xa37b79c656cb123fba6ec088550d0926826faa4090cf25c298051d71013088a3', '{"ffmpeg 4fd7fdd41ba10b8f synced","ffmpeg 81942a19f0968fef synced","imagekit source synced",live}', 1);
INSERT INTO public.video_style_video_count VALUES ('\x5229ae3c9b272730851235f782277bbd129d3b8013c21c62028c9d1ba524a737', '{"ffmpeg 4fd7fdd41ba10b8f pending_sync","ffmpeg 81942a19f0968fef pending_sync","imagekit source pending_sync",live}', 1);
INSERT INTO public.video_style_video_count VALUES ('\xc94a7cea31eba52d654638f87dd72919a54baab4967f5e5269ec6e51a5a35c7d', '{"ffmpeg 4fd7fdd41ba10b8f synced","ffmpeg 81942a19f0968fef synced","imagekit source failed",live}', 1);
SELECT pg_catalog.setval('public.video_style_action_id_seq', 13, true);
SELECT pg_catalog.setval('public.video_style_asset_id_seq', 19, true);
SELECT pg_catalog.setval('public.video_style_event_key_seq', 16, true);
SELECT pg_catalog.setval('public.video_style_fresh_sync_key_seq', 15, true);
SELECT pg_catalog.setval('public.video_style_style_need_key_seq', 3, true);
ALTER TABLE ONLY public.video_style_action
    ADD CONSTRAINT video_style_action_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_alias
    ADD CONSTRAINT video_style_alias_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_asset
    ADD CONSTRAINT video_style_asset_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_asset
    ADD CONSTRAINT video_style_asset_video_id_provider_variant_key UNIQUE (video_id, provider, variant);
ALTER TABLE ONLY public.video_style_attempt_hour
    ADD CONSTRAINT video_style_attempt_hour_pkey PRIMARY KEY (environment, provider, hour);
ALTER TABLE ONLY public.video_style_attempt
    ADD CONSTRAINT video_style_attempt_pkey PRIMARY KEY (asset_id, claim);
ALTER TABLE ONLY public.video_style_attempt_total
    ADD CONSTRAINT video_style_attempt_total_pkey PRIMARY KEY (provider, outcome);
ALTER TABLE ONLY public.video_style_cron
    ADD CONSTRAINT video_style_cron_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.video_style_delivery
    ADD CONSTRAINT video_style_delivery_pkey PRIMARY KEY (environment, provider);
ALTER TABLE ONLY public.video_style_ended_session
    ADD CONSTRAINT video_style_ended_session_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_environment
    ADD CONSTRAINT video_style_environment_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.video_style_event
    ADD CONSTRAINT video_style_event_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.video_style_event_retry
    ADD CONSTRAINT video_style_event_retry_pkey PRIMARY KEY (subscription, event_id);
ALTER TABLE ONLY public.video_style_fact_change
    ADD CONSTRAINT video_style_fact_change_pkey PRIMARY KEY (video_id, key);
ALTER TABLE ONLY public.video_style_fresh_sync
    ADD CONSTRAINT video_style_fresh_sync_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.video_style_import
    ADD CONSTRAINT video_style_import_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_import_row
    ADD CONSTRAINT video_style_import_row_pkey PRIMARY KEY (import_id, line);
ALTER TABLE ONLY public.video_style_migration
    ADD CONSTRAINT video_style_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.video_style_provider
    ADD CONSTRAINT video_style_provider_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_recovery
    ADD CONSTRAINT video_style_recovery_pkey PRIMARY KEY (environment, provider);
ALTER TABLE ONLY public.video_style_released_variant
    ADD CONSTRAINT video_style_released_variant_pkey PRIMARY KEY (provider, variant);
ALTER TABLE ONLY public.video_style_style_need
    ADD CONSTRAINT video_style_style_need_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.video_style_style
    ADD CONSTRAINT video_style_style_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.video_style_submission
    ADD CONSTRAINT video_style_submission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_subscription
    ADD CONSTRAINT video_style_subscription_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.video_style_synced_count
    ADD CONSTRAINT video_style_synced_count_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.video_style_token
    ADD CONSTRAINT video_style_token_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.video_style_token
    ADD CONSTRAINT video_style_token_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.video_style_track
    ADD CONSTRAINT video_style_track_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_track
    ADD CONSTRAINT video_style_track_video_id_language_kind_key UNIQUE (video_id, language, kind);
ALTER TABLE ONLY public.video_style_turn
    ADD CONSTRAINT video_style_turn_pkey PRIMARY KEY (provider, name);
ALTER TABLE ONLY public.video_style_upload_part
    ADD CONSTRAINT video_style_upload_part_pkey PRIMARY KEY (upload_id, start);
ALTER TABLE ONLY public.video_style_upload
    ADD CONSTRAINT video_style_upload_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_upload_ticket
    ADD CONSTRAINT video_style_upload_ticket_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.video_style_video_count
    ADD CONSTRAINT video_style_video_count_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.video_style_video
    ADD CONSTRAINT video_style_video_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_warm
    ADD CONSTRAINT video_style_warm_pkey PRIMARY KEY (style);
ALTER TABLE ONLY public.video_style_watch
    ADD CONSTRAINT video_style_watch_pkey PRIMARY KEY (action_id);
ALTER TABLE ONLY public.video_style_worker
    ADD CONSTRAINT video_style_worker_pkey PRIMARY KEY (id);
CREATE INDEX video_style_action_action ON public.video_style_action USING btree (action, id);
CREATE INDEX video_style_action_actor ON public.video_style_action USING btree (lower(actor), id);
CREATE INDEX video_style_action_outcome ON public.video_style_action USING gin (outcome jsonb_path_ops) WHERE (outcome IS NOT NULL);
CREATE INDEX video_style_action_selection ON public.video_style_action USING gin (selection jsonb_path_ops);
CREATE INDEX video_style_alias_video ON public.video_style_alias USING btree (first_id);
CREATE INDEX video_style_asset_failing ON public.video_style_asset USING btree (provider) WHERE ((status = ANY (ARRAY['pending_sync'::text, 'failed'::text])) AND (last_error_cause = ANY (ARRAY['auth'::text, 'config'::text, 'quota'::text, 'network'::text, 'provider'::text])));
CREATE INDEX video_style_asset_miscounted ON public.video_style_asset USING btree (status) WHERE (((counted_as IS DISTINCT FROM public.video_style_stage(status, environment)))::integer = 1);
CREATE INDEX video_style_asset_open ON public.video_style_asset USING btree (status, provider, id) WHERE (status <> 'synced'::text);
CREATE INDEX video_style_asset_remote_id ON public.video_style_asset USING btree (remote_id) WHERE (status = 'processing'::text);
CREATE INDEX video_style_asset_untried ON public.video_style_asset USING btree (provider, id) WHERE ((status = ANY (ARRAY['pending_sync'::text, 'pending_delete'::text])) AND (sync_attempts = 0));
CREATE UNIQUE INDEX video_style_event_id ON public.video_style_event USING btree (id) WHERE (id IS NOT NULL);
CREATE INDEX video_style_event_unnumbered ON public.video_style_event USING btree (at, key) WHERE (id IS NULL);
CREATE INDEX video_style_submission_age ON public.video_style_submission USING btree (created_at);
CREATE INDEX video_style_track_file ON public.video_style_track USING btree (storage_key);
CREATE INDEX video_style_upload_by_ticket ON public.video_style_upload USING btree (ticket);
CREATE INDEX video_style_upload_expiry ON public.video_style_upload USING btree (expires_at);
CREATE INDEX video_style_upload_ticket_expiry ON public.video_style_upload_ticket USING btree (expires_at);
CREATE INDEX video_style_upload_unfinished ON public.video_style_upload USING btree (locked_until) WHERE ((received = size) AND (result IS NULL));
CREATE INDEX video_style_video_added_in ON public.video_style_video USING btree (added_in);
CREATE INDEX video_style_video_cuts ON public.video_style_video USING btree (first_id) WHERE (first_id IS NOT NULL);
CREATE INDEX video_style_video_expiring ON public.video_style_video USING btree (kept_until) WHERE ((removed_at IS NULL) AND (cut = 'old'::text));
CREATE UNIQUE INDEX video_style_video_live_adopted ON public.video_style_video USING btree (storage_key, COALESCE(first_id, '00000000-0000-0000-0000-000000000000'::uuid)) WHERE ((removed_at IS NULL) AND (cut IS NULL) AND (ref IS NULL) AND (checksum IS NULL));
CREATE UNIQUE INDEX video_style_video_live_bytes ON public.video_style_video USING btree (checksum, COALESCE(first_id, '00000000-0000-0000-0000-000000000000'::uuid)) WHERE ((removed_at IS NULL) AND (cut IS NULL) AND (ref IS NULL) AND (checksum IS NOT NULL));
CREATE UNIQUE INDEX video_style_video_live_ref ON public.video_style_video USING btree (ref) WHERE ((removed_at IS NULL) AND (cut IS NULL) AND (ref IS NOT NULL));
CREATE INDEX video_style_video_newest ON public.video_style_video USING btree (created_at, COALESCE(first_id, id)) WHERE ((removed_at IS NULL) AND (cut IS NULL));
CREATE INDEX video_style_video_removed ON public.video_style_video USING btree (cleanup_after) WHERE (removed_at IS NOT NULL);
CREATE INDEX video_style_video_search ON public.video_style_video USING gin (name public.gin_trgm_ops, ref public.gin_trgm_ops, title public.gin_trgm_ops);
CREATE UNIQUE INDEX video_style_video_waiting ON public.video_style_video USING btree (first_id) WHERE ((removed_at IS NULL) AND (cut = 'waiting'::text));
CREATE TRIGGER count_changes AFTER INSERT OR DELETE OR UPDATE OF removed_at, cut ON public.video_style_video FOR EACH ROW EXECUTE FUNCTION public.video_style_count_video();
CREATE TRIGGER count_deletes AFTER DELETE ON public.video_style_asset REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.video_style_count_assets();
CREATE TRIGGER count_inserts AFTER INSERT ON public.video_style_asset REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.video_style_count_assets();
CREATE TRIGGER count_truncation BEFORE TRUNCATE ON public.video_style_asset FOR EACH STATEMENT EXECUTE FUNCTION public.video_style_delete_all();
CREATE TRIGGER count_truncation BEFORE TRUNCATE ON public.video_style_video FOR EACH STATEMENT EXECUTE FUNCTION public.video_style_delete_all();
CREATE TRIGGER skip_restored BEFORE INSERT ON public.video_style_fact_change FOR EACH ROW WHEN ((current_setting('search_path'::text) = ''::text)) EXECUTE FUNCTION public.video_style_skip_row();
CREATE TRIGGER skip_restored BEFORE INSERT ON public.video_style_synced_count FOR EACH ROW WHEN ((current_setting('search_path'::text) = ''::text)) EXECUTE FUNCTION public.video_style_skip_row();
CREATE TRIGGER skip_restored BEFORE INSERT ON public.video_style_video_count FOR EACH ROW WHEN ((current_setting('search_path'::text) = ''::text)) EXECUTE FUNCTION public.video_style_skip_row();
CREATE TRIGGER stage_new_asset BEFORE INSERT ON public.video_style_asset FOR EACH ROW WHEN ((new.counted_as IS DISTINCT FROM public.video_style_stage(new.status, new.environment))) EXECUTE FUNCTION public.video_style_stage_new_asset();
ALTER TABLE ONLY public.video_style_event_retry
    ADD CONSTRAINT video_style_event_retry_subscription_fkey FOREIGN KEY (subscription) REFERENCES public.video_style_subscription(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.video_style_track
    ADD CONSTRAINT video_style_track_video_id_fkey FOREIGN KEY (video_id) REFERENCES public.video_style_video(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.video_style_upload_part
    ADD CONSTRAINT video_style_upload_part_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.video_style_upload(id) ON DELETE CASCADE;
