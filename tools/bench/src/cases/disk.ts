import type { Lab, LabDatabase } from '../lab.js';
import { medians, ms, report, times } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';
import { prepareReset } from './reset.js';

const count = 100_000;
const shippedFill = 20;
const fills = [shippedFill, 45, 100];

async function sizeOfMillion({ pool }: LabDatabase): Promise<string> {
  const { rows } = await pool.query<{ total: string; indexes: string }>(
    `select pg_total_relation_size('video_style_asset') as total,
      pg_indexes_size('video_style_asset') as indexes`,
  );
  const gigabytes = (bytes?: string) => (Number(bytes) / count / 1000).toFixed(2);
  return `${gigabytes(rows[0]?.total)} GB a million, ${gigabytes(rows[0]?.indexes)} of it indexes`;
}

async function withFill(lab: Lab, percent: number): Promise<LabDatabase> {
  const database = await lab.database();
  await database.pool.query(`alter table video_style_asset set (fillfactor = ${percent})`);
  return database;
}

async function syncedWithFill(lab: Lab, percent: number): Promise<LabDatabase> {
  const database = await withFill(lab, percent);
  await seedNew(database, 'imagekit', count);
  await seedAttempt(database, count, 'synced');
  return database;
}

/** Measures how fuller pages trade the size of synced assets against the time of a reset. */
export async function disk(lab: Lab): Promise<void> {
  const resets: Record<string, () => Promise<number>> = {};
  for (const fill of fills)
    resets[fill] = (await prepareReset(await withFill(lab, fill), count)).measure;
  const time = await medians(9, resets);
  for (const fill of fills) {
    const size = await sizeOfMillion(await syncedWithFill(lab, fill));
    const [taken = NaN, shipped = NaN] = [time[fill], time[shippedFill]];
    report(`Fillfactor ${fill}: ${size}. Reset: ${ms(taken)}, ${times(taken / shipped)}`);
  }
  const compacted = await syncedWithFill(lab, shippedFill);
  await compacted.pool.query('alter table video_style_asset set (fillfactor = 100)');
  await compacted.pool.query('vacuum full video_style_asset');
  report(`Compacted once synced: ${await sizeOfMillion(compacted)}`);
}
