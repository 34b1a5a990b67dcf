CREATE TABLE public.video_style_action (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    action text NOT NULL,
    actor text NOT NULL,
    via text NOT NULL,
    reason text,
    selection jsonb NOT NULL,
    result jsonb
);
ALTER TABLE public.video_style_action ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.video_style_action_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    remote jsonb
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
CREATE TABLE public.video_style_migration (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.video_style_provider (
    id text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    failure_streak integer DEFAULT 0 NOT NULL,
    probe_asset_id bigint,
    throttled_until timestamp with time zone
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
    CONSTRAINT video_style_video_check CHECK (((checksum IS NULL) = (adopted_version IS NOT NULL)))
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
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-25 13:54:40.606566+00', 'set-setting', 'sample', 'library', 'Sample data', '{"to": "https://videos.example", "key": "imagekit.urlEndpoint", "from": null}', NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-25 13:54:44.346406+00', 'retry-due-now', 'sample', 'library', 'Sample data', '{}', '{"total": 1, "providers": [{"id": "imagekit", "count": 1, "label": "ImageKit", "outcome": "done"}, {"id": "ffmpeg", "count": 0, "label": "ffmpeg", "outcome": "done"}]}');
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-25 13:54:44.358932+00', 'remove-video', 'sample', 'library', 'Sample data', '{"name": "clip.mp4", "videoId": "789afa18-14d6-4e43-a74b-69104beae296"}', NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (1, 'be664efd-b825-4a36-8dfb-1e7c84747ebf', '2026-12-25 13:54:40.836897+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 13:54:41.107844+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (2, 'be664efd-b825-4a36-8dfb-1e7c84747ebf', '2026-12-25 13:54:40.836897+00', 1, 1, NULL, 'imagekit', 'synced', NULL, 'sample', 'source', '2026-12-25 13:54:41.101614+00', NULL, NULL, NULL, NULL, NULL, '{"id": "ac8296086644ce863ecf8604", "path": "/video-style/sample/be664efd-b825-4a36-8dfb-1e7c84747ebf.mp4", "endpoint": "http://127.0.0.1:41257/emulator"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (3, '789afa18-14d6-4e43-a74b-69104beae296', '2026-12-25 13:54:41.814553+00', 0, 1, '2026-12-25 13:54:44.358932+00', 'ffmpeg', 'pending_delete', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 13:54:41.941807+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (5, '0f003880-a510-4bf8-8923-b696943cac0a', '2026-12-25 13:54:42.589008+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 13:54:42.685884+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (4, '789afa18-14d6-4e43-a74b-69104beae296', '2026-12-25 13:54:41.814553+00', 0, 1, '2026-12-25 13:54:44.358932+00', 'imagekit', 'pending_delete', NULL, 'sample', 'source', '2026-12-25 13:54:41.95255+00', NULL, NULL, NULL, NULL, NULL, '{"id": "f06931b52ba762098706fa7d", "path": "/video-style/sample/789afa18-14d6-4e43-a74b-69104beae296.mp4", "endpoint": "http://127.0.0.1:41257/emulator"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (7, 'da968bd3-f80d-4ff5-9340-cb92cf1a08ff', '2026-12-25 13:54:43.322639+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 13:54:43.441961+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (8, 'da968bd3-f80d-4ff5-9340-cb92cf1a08ff', '2026-12-25 13:54:43.322639+00', 1, 1, '2026-12-25 13:54:44.353481+00', 'imagekit', 'pending_sync', 'provider', 'sample', 'source', '2026-12-25 13:54:43.443061+00', NULL, NULL, NULL, 'ImageKit answered the upload with 500: Something went wrong on our side.', NULL, NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (6, '0f003880-a510-4bf8-8923-b696943cac0a', '2026-12-25 13:54:42.589008+00', 1, 1, NULL, 'imagekit', 'failed', 'rejected', 'sample', 'source', '2026-12-25 13:54:42.709187+00', NULL, NULL, NULL, 'ImageKit answered the upload with 400: The file size exceeds the limit.', NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (2, 1, '2026-12-25 13:54:41.101614+00', '2026-12-25 13:54:41.406319+00', 'synced', NULL, NULL, '31d1d329-d324-427c-8748-93d01960060d');
INSERT INTO public.video_style_attempt VALUES (1, 1, '2026-12-25 13:54:41.107844+00', '2026-12-25 13:54:41.714765+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (4, 1, '2026-12-25 13:54:41.95255+00', '2026-12-25 13:54:41.997482+00', 'synced', NULL, NULL, 'bd47c5fe-e09d-4b4a-88ca-f8e68cebddc7');
INSERT INTO public.video_style_attempt VALUES (3, 1, '2026-12-25 13:54:41.941807+00', '2026-12-25 13:54:42.509123+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (6, 1, '2026-12-25 13:54:42.709187+00', '2026-12-25 13:54:42.740546+00', 'failed', 'rejected', 'ImageKit answered the upload with 400: The file size exceeds the limit.', '6bc0e84d-dcf9-4dc7-9c30-74f23cee381f');
INSERT INTO public.video_style_attempt VALUES (5, 1, '2026-12-25 13:54:42.685884+00', '2026-12-25 13:54:43.218598+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (8, 1, '2026-12-25 13:54:43.443061+00', '2026-12-25 13:54:43.493429+00', 'retry', 'provider', 'ImageKit answered the upload with 500: Something went wrong on our side.', '943390df-4f5d-4df9-b523-b81023ed70ed');
INSERT INTO public.video_style_attempt VALUES (7, 1, '2026-12-25 13:54:43.441961+00', '2026-12-25 13:54:44.100947+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'synced', 2);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'failed', 1);
INSERT INTO public.video_style_attempt_total VALUES ('ffmpeg', 'synced', 4);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'retry', 1);
INSERT INTO public.video_style_cron VALUES ('*', '2026-12-25 13:54:43.388992+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('ffmpeg', '2026-12-25 13:54:43.388992+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('imagekit', '2026-12-25 13:54:43.388992+00', '00:00:10');
INSERT INTO public.video_style_migration VALUES ('video_style_0001_initial', '2026-12-25 13:54:40.573756+00');
INSERT INTO public.video_style_provider VALUES ('imagekit', '{"urlEndpoint": "https://videos.example"}', 1, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('be664efd-b825-4a36-8dfb-1e7c84747ebf', 'synced', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/be664efd-b825-4a36-8dfb-1e7c84747ebf/original.mp4', NULL, 'e56076ef-49e3-4226-9236-c732b6b317d8', '2026-12-25 13:54:40.836897+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('0f003880-a510-4bf8-8923-b696943cac0a', 'failed', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/0f003880-a510-4bf8-8923-b696943cac0a/original.mp4', NULL, 'd436768e-ea68-4012-80e4-64550619c94b', '2026-12-25 13:54:42.589008+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('da968bd3-f80d-4ff5-9340-cb92cf1a08ff', 'waiting', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/da968bd3-f80d-4ff5-9340-cb92cf1a08ff/original.mp4', NULL, '2ab3f281-5278-42a6-911d-0b9c09c1f88c', '2026-12-25 13:54:43.322639+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('789afa18-14d6-4e43-a74b-69104beae296', 'removed', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/789afa18-14d6-4e43-a74b-69104beae296/original.mp4', NULL, '185c845d-9fa3-46e6-8240-ca41790e4152', '2026-12-25 13:54:41.814553+00', '2026-12-25 13:54:44.359972+00', 0, '2026-12-25 13:54:44.358932+00', NULL);
SELECT pg_catalog.setval('public.video_style_action_id_seq', 3, true);
SELECT pg_catalog.setval('public.video_style_asset_id_seq', 8, true);
ALTER TABLE ONLY public.video_style_action
    ADD CONSTRAINT video_style_action_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_asset
    ADD CONSTRAINT video_style_asset_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_asset
    ADD CONSTRAINT video_style_asset_video_id_provider_variant_key UNIQUE (video_id, provider, variant);
ALTER TABLE ONLY public.video_style_attempt
    ADD CONSTRAINT video_style_attempt_pkey PRIMARY KEY (asset_id, claim);
ALTER TABLE ONLY public.video_style_attempt_total
    ADD CONSTRAINT video_style_attempt_total_pkey PRIMARY KEY (provider, outcome);
ALTER TABLE ONLY public.video_style_cron
    ADD CONSTRAINT video_style_cron_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.video_style_migration
    ADD CONSTRAINT video_style_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.video_style_provider
    ADD CONSTRAINT video_style_provider_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_video
    ADD CONSTRAINT video_style_video_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.video_style_worker
    ADD CONSTRAINT video_style_worker_pkey PRIMARY KEY (id);
CREATE INDEX video_style_asset_open ON public.video_style_asset USING btree (status, provider, id) WHERE (status <> 'synced'::text);
CREATE INDEX video_style_asset_untried ON public.video_style_asset USING btree (provider, id) WHERE ((status = ANY (ARRAY['pending_sync'::text, 'pending_delete'::text])) AND (sync_attempts = 0));
CREATE UNIQUE INDEX video_style_video_adopted ON public.video_style_video USING btree (storage_key) WHERE ((removed_at IS NULL) AND (ref IS NULL) AND (checksum IS NULL));
CREATE UNIQUE INDEX video_style_video_bytes ON public.video_style_video USING btree (checksum) WHERE ((removed_at IS NULL) AND (ref IS NULL) AND (checksum IS NOT NULL));
CREATE UNIQUE INDEX video_style_video_ref ON public.video_style_video USING btree (ref) WHERE ((removed_at IS NULL) AND (ref IS NOT NULL));
CREATE INDEX video_style_video_removed ON public.video_style_video USING btree (cleanup_after) WHERE (removed_at IS NOT NULL);
