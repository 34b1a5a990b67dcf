import { createVideoStyle, type VideoStyle } from 'video-style-core';
import { syncEngineOf } from 'video-style-core/worker';
import { imagekit } from 'video-style-imagekit';
import { openAdmin } from '../admin-client.js';
import type { Lab, LabDatabase } from '../lab.js';
import { expectCount, medians, ms, report, timed, times } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';

const million = 1_000_000;

const open = ({ url }: LabDatabase) =>
  createVideoStyle({ databaseUrl: url, plugins: [imagekit()] });

async function syncedAssets(lab: Lab, count: number): Promise<LabDatabase> {
  const database = await lab.database();
  await seedNew(database, 'imagekit', count);
  await seedAttempt(database, count, 'synced');
  return database;
}

async function pageAndStatus(lab: Lab, database: LabDatabase, scheduled: number): Promise<void> {
  await seedAttempt(database, scheduled, 'failed');
  const videoStyle = open(database);
  expectCount('Scheduled', (await videoStyle.status()).totals.scheduled, scheduled);
  const admin = await openAdmin(lab, database.url);
  const time = await medians(31, {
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
  report(
    `1,000,000 assets, ${scheduled.toLocaleString('en')} of them scheduled. Bare count: ${ms(time.bare)}`,
  );
  report(
    `status: ${ms(time.status)}, ${times(time.status / time.bare)}`,
    time.status <= 2 * time.bare,
  );
  report(
    `First page: ${ms(time.first)}, ${times(time.first / time.bare)}`,
    time.first <= 2 * time.bare,
  );
  report(
    `Last page: ${ms(time.last)}, ${times(time.last / time.first)} the first`,
    time.last <= 1.1 * time.first,
  );
  await Promise.all([admin.stop(), videoStyle.close()]);
}

async function idleRun(videoStyle: VideoStyle): Promise<void> {
  const cron = await syncEngineOf(videoStyle).startCronRun({ force: true });
  for (const feed of cron.feeds)
    for await (const page of feed.pages()) expectCount('Due', page.length, 0);
  await cron.tidy();
}

/** Measures an idle cron run, `status` and the asset page with a million assets. */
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
  await Promise.all([few.close(), many.close()]);
  await pageAndStatus(lab, database, 100_000);
  await pageAndStatus(lab, database, million);
}
