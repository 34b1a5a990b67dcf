import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { openAdmin } from '../admin-client.js';
import type { Lab } from '../lab.js';
import { expectCount, medians, ms, report, timed, times } from '../measure.js';
import { seedAttempt, seedNew, seedSynced } from '../seed.js';

const open = 1000;
const assetsEach = 10;

async function prepare(lab: Lab, syncedVideos: number) {
  const database = await lab.database();
  await seedNew(database, 'imagekit', open);
  await seedAttempt(database, open, 'failed');
  await seedSynced(database, syncedVideos, assetsEach);
  const videoStyle = createVideoStyle({ databaseUrl: database.url, plugins: [imagekit()] });
  const { totals } = await videoStyle.status();
  expectCount('Scheduled', totals.scheduled, open);
  expectCount('Synced', totals.synced, syncedVideos * assetsEach);
  const admin = await openAdmin(lab, database.url);
  return {
    reads: { status: () => videoStyle.status(), '/metrics': admin.metrics, Page: admin.assetPage },
    close: () => videoStyle.close(),
  };
}

/** Measures what ten million synced assets add to the cost of reading about 1,000 open ones. */
export async function tenMillion(lab: Lab): Promise<void> {
  const [none, many] = [await prepare(lab, 0), await prepare(lab, 1_000_000)];
  for (const name of ['status', '/metrics', 'Page'] as const) {
    const time = await medians(51, {
      none: () => timed(() => none.reads[name]()),
      many: () => timed(() => many.reads[name]()),
    });
    report(
      `${name}: ${ms(time.many)}, ${times(time.many / time.none)} the ${ms(time.none)} with none synced`,
      time.many < 2 * time.none,
    );
  }
  await Promise.all([none.close(), many.close()]);
}
