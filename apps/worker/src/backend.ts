import { createPostgresBackend, Queue, Worker, type WorkerOptions } from 'bullmq';
import { Redis } from 'ioredis';
import { messageOf, VideoStyleError, type VideoStyle } from 'video-style-core';
import { syncEngineOf } from 'video-style-core/worker';

/** A job is only a hint that this asset may be due. */
export interface AssetJob {
  assetId: string;
}

type Closable = { waitUntilReady(): Promise<unknown> };
export type Producer = Closable &
  Pick<Queue<AssetJob>, 'getJobCounts' | 'close'> & {
    addBulk(jobs: Parameters<Queue<AssetJob>['addBulk']>[0]): Promise<unknown>;
  };
export type Consumer = Closable & Pick<Worker<AssetJob>, 'run' | 'pause' | 'close'>;
type ConsumerOptions = Omit<WorkerOptions, 'connection'>;
type Processor = (job: { data: AssetJob }) => Promise<void>;

/** The server that BullMQ runs on. */
export interface Backend {
  kind: 'redis' | 'postgres';
  /** Names the server, without its password. */
  description: string;
  producer(name: string): Producer;
  consumer(name: string, processor: Processor, options: ConsumerOptions): Consumer;
  /** Rejects as soon as it is known that the server is away. */
  connected(): Promise<void>;
  disconnect(): void;
}

export const queueTimeoutMs = 5000;

const hostOf = (url: string) => (URL.canParse(url) ? new URL(url).host : 'its socket');

// Errors also fail the next command, which is where they are reported, once.
const ignore = () => undefined;

function redisBackend(url: string): Backend {
  const retryStrategy = (tries: number) => Math.min(tries * 100, 1000);
  // A producer fails at once in an outage. A consumer waits it out, as BullMQ requires.
  const producing = new Redis(url, {
    retryStrategy,
    enableOfflineQueue: false,
    commandTimeout: queueTimeoutMs,
  });
  const consuming = new Redis(url, { retryStrategy, maxRetriesPerRequest: null });
  let lastError: unknown = new Error('the connection was closed');
  const firstAnswer = new Promise((resolve) =>
    producing.once('ready', resolve).once('error', resolve),
  );
  producing.on('error', (error) => (lastError = error));
  consuming.on('error', ignore);
  const prefix = 'video-style';
  return {
    kind: 'redis',
    description: `Redis at ${hostOf(url)}${/^rediss:/i.test(url) ? ' (over TLS, as rediss:// asks)' : ''}`,
    producer: (name) =>
      new Queue<AssetJob>(name, {
        connection: producing,
        prefix,
        streams: { events: { maxLen: 100 } },
      }).on('error', ignore),
    consumer: (name, processor, options) =>
      new Worker<AssetJob>(name, processor, { ...options, connection: consuming, prefix }).on(
        'error',
        ignore,
      ),
    async connected() {
      await firstAnswer;
      if (producing.status !== 'ready') throw lastError;
    },
    disconnect() {
      producing.disconnect();
      consuming.disconnect();
    },
  };
}

function postgresBackend(connectionString: string): Backend {
  const schema = 'video_style_queue';
  const shared = {
    connectionString,
    schema,
    connectionTimeoutMillis: queueTimeoutMs,
    keepAlive: true,
  };
  return {
    kind: 'postgres',
    description: `PostgreSQL at ${hostOf(connectionString)}`,
    producer: (name) =>
      new Queue(
        name,
        { connection: { ...shared, max: 1, migrate: true } },
        createPostgresBackend,
      ).on('error', ignore),
    consumer: (name, processor, options) =>
      new Worker(
        name,
        processor,
        { ...options, connection: { ...shared, max: 4 } },
        createPostgresBackend,
      ).on('error', ignore),
    connected: () => Promise.resolve(),
    disconnect: ignore,
  };
}

export function openBackend(videoStyle: VideoStyle): Backend {
  const { redisUrl, databaseUrl } = syncEngineOf(videoStyle).servers();
  if (redisUrl) return redisBackend(redisUrl);
  if (databaseUrl) return postgresBackend(databaseUrl);
  const message = 'The queue needs a connection of its own: set redisUrl or databaseUrl beside db.';
  throw new VideoStyleError('invalid_config', message);
}

export function queueFailure(backend: Backend, error: unknown): VideoStyleError {
  if (error instanceof VideoStyleError) return error;
  const message = `Cannot reach the queue on ${backend.description}: ${messageOf(error)}.`;
  return new VideoStyleError('queue_unreachable', message, { cause: error });
}
