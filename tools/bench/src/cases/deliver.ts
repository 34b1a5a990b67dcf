import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import type { Lab, LabDatabase } from '../lab.js';
import { expectCount, medians, ms, report, timed } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';

const videos = 100_000;

async function syncedVideos(lab: Lab): Promise<LabDatabase> {
  const database = await lab.database();
  await seedNew(database, 'imagekit', videos);
  await seedAttempt(database, videos, 'synced');
  return database;
}

/** Measures the delivery of 100 videos, and counts its queries. */
export async function deliverMany(lab: Lab): Promise<void> {
  const { pool } = await syncedVideos(lab);
  const queries: CompiledQuery[] = [];
  const db = new Kysely({
    dialect: new PostgresDialect({ pool }),
    log: ({ query }) => void queries.push(query),
  });
  const videoStyle = createVideoStyle({
    db,
    plugins: [imagekit({ urlEndpoint: 'https://videos.example' })],
  });
  const refs = Array.from({ length: 100 }, (_, index) => `video-${1 + index * 997}`);
  const deliveries = await videoStyle.deliverMany(refs, 'default');
  expectCount('Ready', deliveries.filter((delivery) => delivery?.ready).length, refs.length);
  queries.length = 0;
  await videoStyle.deliverMany(refs, 'default');
  const count = queries.length;
  const { sql, parameters } = queries[0] ?? CompiledQuery.raw('');
  const time = await medians(101, {
    ours: () => timed(() => videoStyle.deliverMany(refs, 'default')),
    query: () => timed(() => pool.query(sql, [...parameters])),
  });
  report(
    `deliverMany, 100 videos: ${count} query, ${ms(time.ours)}; the query alone: ${ms(time.query)}`,
    count === 1,
  );
}
