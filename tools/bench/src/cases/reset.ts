import { fileURLToPath } from 'node:url';
import { Queue } from 'bullmq';
import { makeWorkerUtils } from 'graphile-worker';
import { Redis } from 'ioredis';
import { openAdmin } from '../admin-client.js';
import { providerId, startQuietWorker, timerPlugin } from '../in-process.js';
import { run, type Lab, type LabDatabase } from '../lab.js';
import { expectCount, median, medians, ms, report, timed, times, until } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';

const small = 100_000;
const large = 1_000_000;
const hourMs = 3_600_000;

async function resetInChildProcess({ url }: LabDatabase, count: number) {
  const script = fileURLToPath(new URL('../reset-process.js', import.meta.url));
  const { stdout } = await run(process.execPath, [script], {
    env: { ...process.env, DATABASE_URL: url },
  });
  const result = JSON.parse(stdout) as { ms: number; total: number; memory: number };
  expectCount('Retries reset', result.total, count);
  return result;
}

/** Prepares the reset benchmark. Each `measure()` first fails every asset once more. */
export async function prepareReset(database: LabDatabase, count: number) {
  await seedNew(database, 'imagekit', count);
  const memory: number[] = [];
  async function measure(): Promise<number> {
    await seedAttempt(database, count, 'failed');
    const result = await resetInChildProcess(database, count);
    memory.push(result.memory);
    return result.ms;
  }
  return { database, memory, measure };
}

/** The least that PostgreSQL can do for a reset, on a warm connection. */
async function bareUpdate(database: LabDatabase): Promise<number> {
  await seedAttempt(database, small, 'failed');
  return timed(() => database.pool.query('update video_style_asset set sync_retry_after = now()'));
}

async function promoteJobs(lab: Lab): Promise<number> {
  const connection = new Redis(lab.redis.url);
  const queue = new Queue('peer', { connection });
  const batch = Array.from({ length: 1000 }, (_, id) => ({
    name: 'asset',
    data: { id },
    opts: { delay: hourMs },
  }));
  for (let added = 0; added < small; added += batch.length) await queue.addBulk(batch);
  const time = await timed(() => queue.promoteJobs());
  expectCount('Jobs promoted', await queue.getWaitingCount(), small);
  await queue.close();
  await connection.flushall();
  connection.disconnect();
  return time;
}

async function rescheduleJobs(lab: Lab): Promise<number> {
  const { url, pool } = await lab.database();
  const utils = await makeWorkerUtils({ connectionString: url });
  await utils.migrate();
  const runAt = new Date(Date.now() + hourMs);
  const batch = Array.from({ length: 1000 }, (_, id) => ({
    identifier: 'asset',
    payload: { id },
    runAt,
  }));
  const ids: string[] = [];
  while (ids.length < small) ids.push(...(await utils.addJobs(batch)).map(({ id }) => id));
  await pool.query('vacuum analyze');
  await pool.query('checkpoint');
  const time = await timed(async () => {
    expectCount(
      'Jobs rescheduled',
      (await utils.rescheduleJobs(ids, { runAt: new Date() })).length,
      small,
    );
  });
  await utils.release();
  return time;
}

async function measureDuringReset(lab: Lab, database: LabDatabase): Promise<void> {
  await seedAttempt(database, large, 'failed');
  await database.pool.query(`insert into video_style_asset (video_id, provider, variant)
    select id, '${providerId}', 'source' from video_style_video limit ${small}`);
  const admin = await openAdmin(lab, database.url);
  const worker = await startQuietWorker({
    databaseUrl: database.url,
    redisUrl: lab.redis.url,
    plugins: [timerPlugin()],
  });
  await until(() => worker.finished.count > 0);
  const before = worker.finished.count;
  const reset = { isDone: false };
  const resetting = resetInChildProcess(database, large).finally(() => (reset.isDone = true));
  const pages: number[] = [];
  while (!reset.isDone) pages.push(await timed(() => admin.assetPage()));
  const synced = worker.finished.count - before;
  report(
    `During a further reset of 1,000,000 (${ms((await resetting).ms)}), a worker synced ${synced} other assets and the page loaded ${pages.length} times (median ${ms(median(pages))})`,
    synced > 0 && pages.length > 1,
  );
  await Promise.all([worker.stop(), admin.stop()]);
}

/** Compares a reset of 100,000 retries with the same job in BullMQ and graphile-worker. */
export async function reset(lab: Lab): Promise<void> {
  const ours = await prepareReset(await lab.database(), small);
  const time = await medians(7, {
    ours: ours.measure,
    bare: () => bareUpdate(ours.database),
    bullmq: () => promoteJobs(lab),
    graphile: () => rescheduleJobs(lab),
  });
  report(`Reset 100,000: ${ms(time.ours)}`);
  report(`A bare update: ${ms(time.bare)}, so ours takes ${times(time.ours / time.bare)}`);
  report(
    `BullMQ promoteJobs: ${ms(time.bullmq)}, so ours takes ${times(time.ours / time.bullmq)}`,
    time.ours <= time.bullmq / 2,
  );
  report(
    `graphile-worker rescheduleJobs: ${ms(time.graphile)}, ${times(time.graphile / time.ours)} ours`,
    time.graphile >= 4 * time.ours,
  );
}

/** Measures how a reset's time and memory grow from 100,000 retries to a million. */
export async function resetMillion(lab: Lab): Promise<void> {
  const few = await prepareReset(await lab.database(), small);
  const many = await prepareReset(await lab.database(), large);
  const time = await medians(3, { few: few.measure, many: many.measure });
  report(
    `Reset 1,000,000: ${ms(time.many)}, ${times(time.many / time.few)} the ${ms(time.few)} of 100,000`,
    time.many <= 12 * time.few,
  );
  const [fewMemory, manyMemory] = [median(few.memory), median(many.memory)];
  report(
    `Peak memory: ${manyMemory.toFixed(0)} MiB, and ${fewMemory.toFixed(0)} MiB for 100,000`,
    manyMemory < 1.1 * fewMemory,
  );
  await measureDuringReset(lab, many.database);
}
