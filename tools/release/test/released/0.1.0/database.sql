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
    breaking boolean DEFAULT true NOT NULL,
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
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-25 16:01:58.890258+00', 'set-setting', 'sample', 'library', 'Sample data', '{"to": "https://videos.example", "key": "imagekit.urlEndpoint", "from": null}', NULL);
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-25 16:02:03.266853+00', 'retry-due-now', 'sample', 'library', 'Sample data', '{}', '{"total": 1, "providers": [{"id": "imagekit", "count": 1, "label": "ImageKit", "outcome": "done"}, {"id": "ffmpeg", "count": 0, "label": "ffmpeg", "outcome": "done"}]}');
INSERT INTO public.video_style_action OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-25 16:02:03.283259+00', 'remove-video', 'sample', 'library', 'Sample data', '{"name": "clip.mp4", "videoId": "842471b2-e570-4c04-9527-d71cc30658b8"}', NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (1, '9f673542-0654-46db-a6c0-d4dd7f7c9ee0', '2026-12-25 16:01:59.10452+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 16:01:59.398241+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (2, '9f673542-0654-46db-a6c0-d4dd7f7c9ee0', '2026-12-25 16:01:59.10452+00', 1, 1, NULL, 'imagekit', 'synced', NULL, 'sample', 'source', '2026-12-25 16:01:59.395517+00', NULL, NULL, NULL, NULL, NULL, '{"id": "109bcc1288b2f9bdedf46d22", "path": "/video-style/sample/9f673542-0654-46db-a6c0-d4dd7f7c9ee0.mp4", "endpoint": "http://127.0.0.1:38785/emulator"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (3, '842471b2-e570-4c04-9527-d71cc30658b8', '2026-12-25 16:02:00.374331+00', 0, 1, '2026-12-25 16:02:03.283259+00', 'ffmpeg', 'pending_delete', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 16:02:00.501507+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (5, 'f6bf4314-d464-489e-9b9d-e1c38195caa0', '2026-12-25 16:02:01.18595+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 16:02:01.310378+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (4, '842471b2-e570-4c04-9527-d71cc30658b8', '2026-12-25 16:02:00.374331+00', 0, 1, '2026-12-25 16:02:03.283259+00', 'imagekit', 'pending_delete', NULL, 'sample', 'source', '2026-12-25 16:02:00.520549+00', NULL, NULL, NULL, NULL, NULL, '{"id": "511aa89f457acf248814d038", "path": "/video-style/sample/842471b2-e570-4c04-9527-d71cc30658b8.mp4", "endpoint": "http://127.0.0.1:38785/emulator"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (7, 'defbc13d-e1a2-45d2-a068-1508eb054d44', '2026-12-25 16:02:02.221706+00', 1, 1, NULL, 'ffmpeg', 'synced', NULL, 'sample', '4fd7fdd41ba10b8f', '2026-12-25 16:02:02.366905+00', NULL, NULL, NULL, NULL, '{"fit": "contain", "audio": true, "width": 32, "codecs": ["h264"], "poster": {"time": 0}}', '{"files": [{"name": "h264.mp4", "type": "video/mp4"}], "poster": "poster.jpg"}');
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (8, 'defbc13d-e1a2-45d2-a068-1508eb054d44', '2026-12-25 16:02:02.221706+00', 1, 1, '2026-12-25 16:02:03.270703+00', 'imagekit', 'pending_sync', 'provider', 'sample', 'source', '2026-12-25 16:02:02.371447+00', NULL, NULL, NULL, 'ImageKit answered the upload with 500: Something went wrong on our side.', NULL, NULL);
INSERT INTO public.video_style_asset OVERRIDING SYSTEM VALUE VALUES (6, 'f6bf4314-d464-489e-9b9d-e1c38195caa0', '2026-12-25 16:02:01.18595+00', 1, 1, NULL, 'imagekit', 'failed', 'rejected', 'sample', 'source', '2026-12-25 16:02:01.336257+00', NULL, NULL, NULL, 'ImageKit answered the upload with 400: The file size exceeds the limit.', NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (2, 1, '2026-12-25 16:01:59.395517+00', '2026-12-25 16:01:59.70684+00', 'synced', NULL, NULL, 'ed4502e0-eedd-4072-ac0b-c3b6ddfbb78e');
INSERT INTO public.video_style_attempt VALUES (1, 1, '2026-12-25 16:01:59.398241+00', '2026-12-25 16:02:00.085587+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (4, 1, '2026-12-25 16:02:00.520549+00', '2026-12-25 16:02:00.580122+00', 'synced', NULL, NULL, '39848e3a-b682-4930-a566-dfb6c8592261');
INSERT INTO public.video_style_attempt VALUES (3, 1, '2026-12-25 16:02:00.501507+00', '2026-12-25 16:02:01.141187+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (6, 1, '2026-12-25 16:02:01.336257+00', '2026-12-25 16:02:01.384984+00', 'failed', 'rejected', 'ImageKit answered the upload with 400: The file size exceeds the limit.', '461abbe6-b3c9-406e-9b33-8e32451bf160');
INSERT INTO public.video_style_attempt VALUES (5, 1, '2026-12-25 16:02:01.310378+00', '2026-12-25 16:02:01.94994+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt VALUES (8, 1, '2026-12-25 16:02:02.371447+00', '2026-12-25 16:02:02.425309+00', 'retry', 'provider', 'ImageKit answered the upload with 500: Something went wrong on our side.', '1b6b013d-b2b4-4242-a3d3-5a5d938ef9e9');
INSERT INTO public.video_style_attempt VALUES (7, 1, '2026-12-25 16:02:02.366905+00', '2026-12-25 16:02:03.027308+00', 'synced', NULL, NULL, NULL);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'synced', 2);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'failed', 1);
INSERT INTO public.video_style_attempt_total VALUES ('ffmpeg', 'synced', 4);
INSERT INTO public.video_style_attempt_total VALUES ('imagekit', 'retry', 1);
INSERT INTO public.video_style_cron VALUES ('*', '2026-12-25 16:02:02.322175+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('ffmpeg', '2026-12-25 16:02:02.322175+00', '00:00:10');
INSERT INTO public.video_style_cron VALUES ('imagekit', '2026-12-25 16:02:02.322175+00', '00:00:10');
INSERT INTO public.video_style_migration VALUES ('video_style_0001_initial', true, '2026-12-25 16:01:58.855379+00');
INSERT INTO public.video_style_provider VALUES ('imagekit', '{"urlEndpoint": "https://videos.example"}', 1, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('9f673542-0654-46db-a6c0-d4dd7f7c9ee0', 'synced', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/9f673542-0654-46db-a6c0-d4dd7f7c9ee0/067ba85168e1f257845e6f39a2e73fd4-original.mp4', NULL, '3660acab-db36-489d-8497-2c62ee08e68d', '2026-12-25 16:01:59.10452+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('f6bf4314-d464-489e-9b9d-e1c38195caa0', 'failed', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/f6bf4314-d464-489e-9b9d-e1c38195caa0/116ef72070ee27d647c92878b69642c7-original.mp4', NULL, '64182008-7729-4d47-92ef-61630f94b08d', '2026-12-25 16:02:01.18595+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('defbc13d-e1a2-45d2-a068-1508eb054d44', 'waiting', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/defbc13d-e1a2-45d2-a068-1508eb054d44/8924d463e84d66bcde25387d4086de13-original.mp4', NULL, '73538197-e1c1-499b-b5ad-1014e42cf049', '2026-12-25 16:02:02.221706+00', NULL, 0, NULL, NULL);
INSERT INTO public.video_style_video VALUES ('842471b2-e570-4c04-9527-d71cc30658b8', 'removed', 'clip.mp4', 2685, '51a1b64ed56bfc0215c5944d38b7f63ca34c731e61a79d04ea998c7fb9584684', 'video/mp4', 'mp4', 64, 48, 1, false, 'video-style/sample/842471b2-e570-4c04-9527-d71cc30658b8/43d854f725cbb7ddfaddf38c2eaac8db-original.mp4', NULL, '06996294-14eb-414c-bda5-10dccbff65c2', '2026-12-25 16:02:00.374331+00', '2026-12-25 16:02:03.284653+00', 0, '2026-12-25 16:02:03.283259+00', NULL);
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
