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
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-25 14:06:25.174858+00', 'set-setting', 'sample', 'library', 'Sample data', '{"to": "https://videos.example", "key": "imagekit.urlEndpoint", "from": null}', NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-25 14:06:30.241846+00', 'retry-due-now', 'sample', 'library', 'Sample data', '{}', '{"total": 1, "providers": [{"id": "imagekit", "count": 1, "label": "ImageKit", "outcome": "done"}, {"id": "ffmpeg", "count": 0, "label": "ffmpeg", "outcome": "done"}]}');
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-25 14:06:30.252664+00', 'remove-video', 'sample', 'library', 'Sample data', '{"name": "clip.mp4", "videoId": "60067859-d420-4bea-99ee-aa2ff193d2ce"}', NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (1, '6df94b50-4292-4bba-bd5f-0d92a453a289', '2026-12-25 14:06:25.574284+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 14:06:26.04736+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (2, '6df94b50-4292-4bba-bd5f-0d92a453a289', '2026-12-25 14:06:25.574284+00', 1, 1, NULL, 'imagekit', 'synced', NULL, 'sample', 'source', '2026-12-25 14:06:26.032564+00', NULL, NULL, NULL, NULL, NULL, '{"id": "521eb4942d44235c4c19e1dd", "path": "/video-style/sample/6df94b50-4292-4bba-bd5f-0d92a453a289.mp4", "endpoint": "http://127.0.0.1:37439/emulator"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (3, '60067859-d420-4bea-99ee-aa2ff193d2ce', '2026-12-25 14:06:27.02941+00', 0, 1, '2026-12-25 14:06:30.252664+00', 'ffmpeg', 'pending_delete', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 14:06:27.235887+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (5, 'd3c7b15e-76f5-4c27-a487-ac6a94f99880', '2026-12-25 14:06:27.944111+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 14:06:28.112846+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (4, '60067859-d420-4bea-99ee-aa2ff193d2ce', '2026-12-25 14:06:27.02941+00', 0, 1, '2026-12-25 14:06:30.252664+00', 'imagekit', 'pending_delete', NULL, 'sample', 'source', '2026-12-25 14:06:27.233764+00', NULL, NULL, NULL, NULL, NULL, '{"id": "219aea06679df71efaa66da3", "path": "/video-style/sample/60067859-d420-4bea-99ee-aa2ff193d2ce.mp4", "endpoint": "http://127.0.0.1:37439/emulator"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (6, 'd3c7b15e-76f5-4c27-a487-ac6a94f99880', '2026-12-25 14:06:27.944111+00', 1, 1, NULL, 'imagekit', 'failed', 'rejected', 'sample', 'source', '2026-12-25 14:06:28.10834+00', NULL, NULL, NULL, 'ImageKit answered the upload with 400: The file size exceeds the limit.', NULL, NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (7, 'fdcd3e09-4981-4391-83dc-d377835707f3', '2026-12-25 14:06:29.018394+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 14:06:29.262961+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (8, 'fdcd3e09-4981-4391-83dc-d377835707f3', '2026-12-25 14:06:29.018394+00', 1, 1, '2026-12-25 14:06:30.245763+00', 'imagekit', 'pending_sync', 'provider', 'sample', 'source', '2026-12-25 14:06:29.262961+00', NULL, NULL, NULL, 'ImageKit answered the upload with 500: Something went wrong on our side.', NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (2, 1, '2026-12-25 14:06:26.032564+00', '2026-12-25 14:06:26.521253+00', 'synced', NULL, NULL, '57fe2a55-7597-4cb2-a150-7c25ed542fa3');
INSERT INTO public.video_style_attempt VALUES (1, 1, '2026-12-25 14:06:26.04736+00', '2026-12-25 14:06:26.877157+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (4, 1, '2026-12-25 14:06:27.233764+00', '2026-12-25 14:06:27.380572+00', 'synced', NULL, NULL, 'eed2fdfb-18a2-47c0-85df-d55aabe9121b');
INSERT INTO public.video_style_attempt VALUES (3, 1, '2026-12-25 14:06:27.235887+00', '2026-12-25 14:06:27.902347+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (6, 1, '2026-12-25 14:06:28.10834+00', '2026-12-25 14:06:28.176427+00', 'failed', 'rejected', 'ImageKit answered the upload with 400: The file size exceeds the limit.', '8674741f-b25e-4e5b-b410-f71a0aeb4141');
INSERT INTO public.video_style_attempt VALUES (5, 1, '2026-12-25 14:06:28.112846+00', '2026-12-25 14:06:28.856251+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (8, 1, '2026-12-25 14:06:29.262961+00', '2026-12-25 14:06:29.361328+00', 'retry', 'provider', 'ImageKit answered the upload with 500: Something went wrong on our side.', '968462ae-368c-437b-a190-bcf55844af3a');
INSERT INTO public.video_style_attempt VALUES (7, 1, '2026-12-25 14:06:29.262961+00', '2026-12-25 14:06:30.148054+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'synced', 2);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'failed', 1);
INSERT INTO public.video_style_attempt_total VALUES ('ffmpeg', 'synced', 4);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'retry', 1);
INSERT INTO public.video_style_cron VALUES ('*', '2026-12-25 14:06:29.168581+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('ffmpeg', '2026-12-25 14:06:29.168581+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('imagekit', '2026-12-25 14:06:29.168581+00', '00:00:10');
INSERT INTO public.video_style_migration VALUES ('video_style_0001_initial', '2026-12-25 14:06:25.117062+00');
INSERT INTO public.video_style_provider VALUES ('imagekit', '{"urlEndpoint": "https://videos.example"}', 1, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('6df94b50-4292-4bba-bd5f-0d92a453a289', 'synced', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/6df94b50-4292-4bba-bd5f-0d92a453a289/0ccff46b0b1c44bcdf8dbce3d8dfce68-original.mp4', NULL, 'c0691ddb-c415-4a82-8eca-5ad58a63c6e8', '2026-12-25 14:06:25.574284+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('d3c7b15e-76f5-4c27-a487-ac6a94f99880', 'failed', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/d3c7b15e-76f5-4c27-a487-ac6a94f99880/bd1685a87b6787f4cc6b5af8779dadc5-original.mp4', NULL, '5ab8344c-a0d6-4566-88e8-2efcf81ef01f', '2026-12-25 14:06:27.944111+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('fdcd3e09-4981-4391-83dc-d377835707f3', 'waiting', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/fdcd3e09-4981-4391-83dc-d377835707f3/a3ff9b5fcd893b99ac10fa4ade718638-original.mp4', NULL, 'befb7041-5e4e-4e35-8c74-e12509d4ccf5', '2026-12-25 14:06:29.018394+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('60067859-d420-4bea-99ee-aa2ff193d2ce', 'removed', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/60067859-d420-4bea-99ee-aa2ff193d2ce/6d2e5375937418b23629bef4f642cc92-original.mp4', NULL, '3cb5796b-9285-4eb8-b398-0d46c78d2c01', '2026-12-25 14:06:27.02941+00', '2026-12-25 14:06:30.2538+00', 0, '2026-12-25 14:06:30.252664+00', NULL);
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
