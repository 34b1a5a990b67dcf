import type { Lab, LabDatabase } from '../lab.js';
import { medians, ms, report, times } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';
import { prepareReset } from './reset.js';

const count = 100_000;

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

/** Measures how fuller pages trade the size of synced assets against the time of a reset. */
export async function disk(lab: Lab): Promise<void> {
  const ours = await prepareReset(await lab.database(), count);
  const fuller = await prepareReset(await withFill(lab, 45), count);
  const time = await medians(9, { ours: ours.measure, fuller: fuller.measure });
  const databases = { ours: await lab.database(), fuller: await withFill(lab, 45) };
  for (const database of Object.values(databases)) {
    await seedNew(database, 'imagekit', count);
    await seedAttempt(database, count, 'synced');
  }
  report(`As shipped: ${await sizeOfMillion(databases.ours)}. Reset: ${ms(time.ours)}`);
  report(
    `Fillfactor 45: ${await sizeOfMillion(databases.fuller)}. Reset: ${ms(time.fuller)}, ${times(time.fuller / time.ours)}`,
  );
  const { pool } = databases.ours;
  await pool.query('alter table video_style_asset set (fillfactor = 100)');
  await pool.query('vacuum full video_style_asset');
  report(`Compacted once synced: ${await sizeOfMillion(databases.ours)}`);
}
