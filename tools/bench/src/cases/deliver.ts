import { rm, writeFile } from 'node:fs/promises';
import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import { createVideoStyle, type VideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { environment } from '../in-process.js';
import type { Lab, LabDatabase } from '../lab.js';
import { expectCount, medians, ms, report, timed, times } from '../measure.js';
import { seedAttempt, seedNew } from '../seed.js';

const callers = 32;

async function syncedVideos(lab: Lab, videos: number): Promise<LabDatabase> {
  const database = await lab.database();
  await seedNew(database, 'imagekit', videos);
  await seedAttempt(database, videos, 'synced');
  return database;
}

const plugins = [imagekit({ urlEndpoint: 'https://videos.example' })];

/** Returns the queries that some work sends, once an instance has done it before. */
async function queriesOf(
  { pool }: LabDatabase,
  work: (videoStyle: VideoStyle) => Promise<unknown>,
) {
  const queries: CompiledQuery[] = [];
  const db = new Kysely({
    dialect: new PostgresDialect({ pool }),
    log: ({ query }) => void queries.push(query),
  });
  const videoStyle = createVideoStyle({ db, environment, plugins });
  await work(videoStyle);
  queries.length = 0;
  await work(videoStyle);
  const { sql, parameters } = queries[0] ?? CompiledQuery.raw('');
  const count = queries.length;
  await videoStyle.close();
  return { count, runFirst: () => pool.query(sql, [...parameters]) };
}

/** Returns the calls a second, when each caller starts its next as soon as its last has ended. */
async function rateOf(call: () => Promise<unknown>): Promise<number> {
  const callsEach = 25;
  async function caller(): Promise<void> {
    for (let made = 0; made < callsEach; made += 1) await call();
  }
  const time = await timed(() => Promise.all(Array.from({ length: callers }, caller)));
  return (callers * callsEach * 1000) / time;
}

/** Measures single deliveries by many callers, with a `.env` that names a key file. */
export async function deliver(lab: Lab): Promise<void> {
  const database = await syncedVideos(lab, 10_000);
  await writeFile('key', 'private_0123456789abcdefghij');
  await writeFile('.env', `DATABASE_URL=${database.url}\nIMAGEKIT_PRIVATE_KEY_FILE=key\n`);
  const ref = 'video-997';
  const { runFirst } = await queriesOf(database, (logged) => logged.deliver(ref));
  const videoStyle = createVideoStyle({ environment, plugins, autoRecover: true });
  expectCount('Sources', (await videoStyle.deliver(ref)).sources.length, 2);
  const rate = await medians(9, {
    ours: () => rateOf(() => videoStyle.deliver(ref)),
    query: () => rateOf(runFirst),
  });
  await videoStyle.close();
  await rm('.env');
  report(
    `deliver, ${callers} callers: ${rate.ours.toFixed(0)} a second, ${times(rate.ours / rate.query)} the ${rate.query.toFixed(0)} of its query alone`,
    rate.ours >= (2 / 3) * rate.query,
  );
}

/** Measures the delivery of 100 videos, and counts its queries. */
export async function deliverMany(lab: Lab): Promise<void> {
  const database = await syncedVideos(lab, 100_000);
  const refs = Array.from({ length: 100 }, (_, index) => `video-${1 + index * 997}`);
  const { count, runFirst } = await queriesOf(database, (logged) => logged.deliverMany(refs));
  const videoStyle = createVideoStyle({ databaseUrl: database.url, environment, plugins });
  const deliveries = await videoStyle.deliverMany(refs);
  expectCount('Ready', deliveries.filter((delivery) => delivery?.ready).length, refs.length);
  const time = await medians(101, {
    ours: () => timed(() => videoStyle.deliverMany(refs)),
    query: () => timed(runFirst),
  });
  await videoStyle.close();
  report(
    `deliverMany, 100 videos: ${count} query, ${ms(time.ours)}; the query alone: ${ms(time.query)}`,
    count === 1,
  );
}
