import { pino } from 'pino';
import { messageOf, VideoStyleError, type ErrorCode, type VideoStyle } from 'video-style-core';
import { atMost, codeOf, within } from 'video-style-core/internal';
import { syncEngineOf } from 'video-style-core/worker';
import { logAttempt, outageLog, type WorkerLogger } from './log.js';
import { Queues } from './queues.js';

/** Options of `startWorker`. */
export interface StartWorkerOptions {
  /** Default: pino, writing JSON to standard output. */
  logger?: WorkerLogger;
}

/** A worker in this process. */
export interface RunningWorker {
  readonly queue: 'redis' | 'postgres';
  /** Rejects, saying why, unless database and queue answer. It never asks a provider. */
  checkReady(): Promise<void>;
  /** Lets attempts finish within the grace period, and gives the rest back. Close the instance after it. */
  stop(): Promise<void>;
}

/** A step that hangs on a dead connection must not block the ones after it for ever. */
const stepTimeoutMs = 30_000;
const readyTimeoutMs = 2000;

/** Skips a call while the one before is still running. */
function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  return () => (running ??= work().finally(() => (running = undefined)));
}

async function expectAnswer(server: string, code: ErrorCode, question: Promise<unknown>) {
  await within(readyTimeoutMs, question).catch((error: unknown) => {
    if (error instanceof VideoStyleError) throw error;
    throw new VideoStyleError(code, `Cannot reach the ${server}: ${messageOf(error)}.`);
  });
}

/**
 * Migrates, then starts cron runs and works on the queues until stopped. A database or queue that
 * is down, now or later, is logged and waited for.
 */
export async function startWorker(
  videoStyle: VideoStyle,
  { logger = pino({ name: 'video-style-worker' }) }: StartWorkerOptions = {},
): Promise<RunningWorker> {
  const sync = syncEngineOf(videoStyle);
  const logged = outageLog(logger);
  let migrating: Promise<unknown> | undefined;
  const migrated = () =>
    (migrating ??= videoStyle.migrate().catch((error: unknown) => {
      migrating = undefined;
      throw error;
    }));
  await migrated().catch((error: unknown) => {
    if (codeOf(error) !== 'database_unreachable') throw error;
  });

  const queues = new Queues(videoStyle, {
    onAttempt: (report) => logAttempt(logger, report),
    onError: (error, assetId) =>
      logger.error({ assetId, error: messageOf(error) }, 'Attempt was cut short'),
  });
  let stopped: Promise<void> | undefined;
  const feeding = new Map<string, AbortController>();
  let tidying: Promise<void> | undefined;

  async function startRun(): Promise<void> {
    await migrated();
    // A worker without its queue must not take the run from one that has it.
    await queues.check();
    const run = await sync.startCronRun();
    if (stopped) return;
    if (run.recovered > 0) logger.warn({ count: run.recovered }, 'Recovered expired leases');
    for (const feed of run.feeds) {
      // Only a win replaces a feed: a tick that came early is lost with no other worker taking over.
      const replaced = new AbortController();
      feeding.get(feed.provider)?.abort();
      feeding.set(feed.provider, replaced);
      void logged(`enqueue ${feed.provider}`, () => queues.feed(feed, replaced.signal));
    }
    tidying ??= logged('tidy', () => run.tidy()).finally(() => (tidying = undefined));
  }

  const tick = oneAtATime(() => logged('cron', () => within(stepTimeoutMs, startRun())));
  const beat = oneAtATime(() =>
    logged('heartbeat', () =>
      within(
        stepTimeoutMs,
        migrated().then(() => queues.presence.beat()),
      ),
    ),
  );
  const timers = [
    setInterval(() => void tick(), sync.cronIntervalMs),
    setInterval(() => void beat(), queues.presence.intervalMs),
  ];
  logger.info(
    { queue: queues.kind, providers: sync.providers },
    `Worker started, with its queue on ${queues.kind}`,
  );
  await atMost(readyTimeoutMs, Promise.all([beat(), tick()]));

  async function stop(): Promise<void> {
    logger.info({ graceMs: sync.shutdownGraceMs }, 'Worker stopping');
    for (const feed of feeding.values()) feed.abort();
    timers.forEach(clearInterval);
    await queues.stop();
    logger.info({}, 'Worker stopped');
  }

  return {
    queue: queues.kind,
    stop: () => (stopped ??= stop()),
    async checkReady() {
      if (stopped) throw new VideoStyleError('queue_unreachable', 'The worker is stopping.');
      await expectAnswer('database', 'database_unreachable', videoStyle.ping());
      await expectAnswer('queue', 'queue_unreachable', queues.check());
    },
  };
}
