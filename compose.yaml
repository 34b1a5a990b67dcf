# Copy .env.example to .env, set the two passwords and the ImageKit key, then: docker compose up -d
name: video-style

x-app: &app
  build: .
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://video_style@postgres/video_style
    # Outside the URL, where special characters would need encoding.
    PGPASSWORD: &postgres-password ${POSTGRES_PASSWORD:?set it in .env}
    REDIS_URL: redis://redis
    VIDEO_STYLE_ADMIN_PASSWORD: ${VIDEO_STYLE_ADMIN_PASSWORD:?set it in .env}
    VIDEO_STYLE_STORAGE_DIR: /data
    HOST: 0.0.0.0
    # Each container runs one of the two, so one health check serves both.
    PORT: 3000
    VIDEO_STYLE_WORKER_PORT: 3000
  volumes:
    - storage:/data
    # - ./video-style.config.ts:/app/video-style.config.ts:ro
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"
    interval: 10s
    timeout: 5s
    start_period: 30s
  stop_grace_period: 30s

services:
  admin:
    <<: *app
    command: [video-style-admin]
    ports:
      # This machine only: put a proxy with TLS in front.
      - 127.0.0.1:${PORT:-3000}:3000

  worker:
    <<: *app
    command: [video-style-worker]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: video_style
      POSTGRES_PASSWORD: *postgres-password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start listens on the socket before it is ready.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, video_style]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7
    restart: unless-stopped
    # A job is only a hint, so Redis keeps nothing on disk.
    command: [redis-server, --save, '', --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
  storage:
