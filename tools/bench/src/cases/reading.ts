import { createVideoStyle, type VideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { openAdmin } from '../admin-client.js';
import type { Lab, LabDatabase } from '../lab.js';
import { expectCount, medians, ms, report, timed, times } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';
import { resetMillion } from './reset-million.js';
import { readiness, searches } from './searching.js';

const million = 1_000_000;

const open = ({ url }: LabDatabase) =>
  createVideoStyle({ databaseUrl: url, plugins: [imagekit()] });

async function syncedAssets(lab: Lab, count: number): Promise<LabDatabase> {
  const database = await lab.database();
  await seedNew(database, 'imagekit', count);
  await seedAttempt(database, count, 'synced');
  // A deployment marks its storage at its first add, which the seeded videos have skipped.
  const videoStyle = open(database);
  await idleRun(videoStyle).finally(() => videoStyle.close());
  await database.pool.query('update video_style_environment set is_storage_marked = true');
  return database;
}

async function allScheduled(lab: Lab, database: LabDatabase): Promise<void> {
  await seedAttempt(database, million, 'failed');
  const videoStyle = open(database);
  expectCount('Scheduled', (await videoStyle.status()).totals.scheduled, million);
  const admin = await openAdmin(lab, database.url);
  const cold = await timed(() => admin.assetPage());
  const time = await medians(15, {
    bare: () =>
      timed(() =>
        database.pool.query(
          'select provider, status, count(*) from video_style_asset group by 1, 2',
        ),
      ),
    status: () => timed(() => videoStyle.status()),
    first: () => timed(() => admin.assetPage()),
    last: () => timed(() => admin.assetPage('?after=51')),
  });
  const figure = (name: string, taken: number) =>
    `${name}: ${ms(taken)}, ${times(taken / time.bare)}`;
  report(`1,000,000 scheduled. Bare count: ${ms(time.bare)}`);
  report(figure('status', time.status), time.status <= 2 * time.bare);
  report(figure('First page', time.first), time.first < time.bare / 4);
  report(figure('Last page', time.last), time.last < time.bare / 4);
  report(figure('The one load that takes the snapshot', cold));
  await Promise.all([admin.stop(), videoStyle.close()]);
}

async function idleRun(videoStyle: VideoStyle): Promise<void> {
  const cron = await videoStyle.engine.startCronRun({ force: true });
  for (const feed of cron.feeds)
    for await (const page of feed.pages()) expectCount('Due', page.length, 0);
  await videoStyle.engine.runTasksOnce(cron);
}

/** Measures an idle cron run, searches, readiness, `status`, the asset page and a reset with a million assets. */
export async function millionAssets(lab: Lab): Promise<void> {
  const database = await syncedAssets(lab, million);
  const [few, many] = [open(await syncedAssets(lab, 1000)), open(database)];
  const time = await medians(51, {
    few: () => timed(() => idleRun(few)),
    many: () => timed(() => idleRun(many)),
  });
  report(
    `Idle cron run, 1,000,000 synced: ${ms(time.many)}, ${times(time.many / time.few)} the ${ms(time.few)} with 1,000`,
    time.many <= 2 * time.few,
  );
  await searches(database, many);
  await readiness(database, many, million);
  await Promise.all([few.close(), many.close()]);
  await allScheduled(lab, database);
  await resetMillion(lab, database);
}
