import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { concurrency, providerId, startQuietWorker, syncMs, timerPlugin } from '../in-process.js';
import type { Lab } from '../lab.js';
import { median, medians, ms, report, timed, until } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';

const backlog = 20_000;
const limit = (concurrency * 1000) / syncMs;

async function dueRetries(lab: Lab, count: number): Promise<string> {
  const database = await lab.database();
  await seedNew(database, providerId, count);
  await seedAttempt(database, count, 'failed');
  await database.pool.query('update video_style_asset set sync_retry_after = now()');
  return database.url;
}

/** Returns the time from the start of the first sync until the last one is saved. */
async function drainBacklog(lab: Lab, redisUrl?: string): Promise<number> {
  let started: number | undefined;
  const plugins = [timerPlugin(() => (started ??= performance.now()))];
  const worker = await startQuietWorker({
    databaseUrl: await dueRetries(lab, backlog),
    redisUrl,
    plugins,
  });
  await until(() => worker.finished.count === backlog);
  await worker.stop();
  return worker.finished.at - (started ?? NaN);
}

async function bareBullMq(lab: Lab): Promise<number> {
  const connection = new Redis(lab.redis.url, { maxRetriesPerRequest: null });
  const queue = new Queue('bare', { connection });
  await queue.addBulk(
    Array.from({ length: backlog }, () => ({
      name: 'asset',
      data: {},
      opts: { removeOnComplete: true },
    })),
  );
  let completed = 0;
  const worker = new Worker('bare', () => sleep(syncMs), { connection, concurrency });
  worker.on('completed', () => (completed += 1));
  const time = await timed(() => until(() => completed === backlog));
  await Promise.all([worker.close(), queue.close()]);
  connection.disconnect();
  return time;
}

/** Measures syncs a second on both queues, beside BullMQ alone. */
export async function throughput(lab: Lab): Promise<void> {
  const time = await medians(3, {
    redis: () => drainBacklog(lab, lab.redis.url),
    postgres: () => drainBacklog(lab),
    bare: () => bareBullMq(lab),
  });
  const rate = (totalMs: number) => (backlog * 1000) / totalMs;
  const describe = (totalMs: number) =>
    `${rate(totalMs).toFixed(0)} a second, ${((100 * rate(totalMs)) / limit).toFixed(0)}% of the limit`;
  report(`Work off 20,000 on Redis: ${describe(time.redis)}`, rate(time.redis) >= 0.8 * limit);
  report(`On the Postgres backend: ${describe(time.postgres)}`);
  report(`Bare BullMQ on Redis: ${describe(time.bare)}`);
}

/** Measures how long a new video waits behind a large backlog. */
export async function newVideo(lab: Lab): Promise<void> {
  const cronInterval = 10_000;
  const clip = await lab.clip();
  const started = new Set<string | null>();
  const worker = await startQuietWorker({
    databaseUrl: await dueRetries(lab, 100_000),
    redisUrl: lab.redis.url,
    cronInterval,
    plugins: [timerPlugin(({ ref }) => started.add(ref))],
  });
  await until(() => worker.finished.count > 0);
  // Each video is added just after a cron run began, which gives the longest wait.
  const waits: number[] = [];
  for (const ref of ['first', 'second', 'third']) {
    await worker.videoStyle.videos.add({ stream: Readable.from([clip]), ref });
    waits.push(await timed(() => until(() => started.has(ref))));
  }
  await worker.stop();
  const wait = median(waits);
  report(
    `A new video behind 100,000 due retries starts after ${ms(wait)}, ${(wait / cronInterval).toFixed(2)} cron intervals`,
    wait <= 2 * cronInterval,
  );
}
