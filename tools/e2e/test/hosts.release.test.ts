import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { imagekit } from 'video-style-imagekit';
import { createDatabase, redisUrl, startPgBouncer, tempDir } from 'video-style-test-kit';
import { startWorker } from 'video-style-worker';
import { createVideoStyle } from 'video-style-core';
import { expect, it, onTestFinished } from 'vitest';
import { deploy, eventually, runRecoveryLoop } from './deployment.js';

const resetByCli = (deployment) => async () =>
  JSON.parse((await deployment.cli(['retry-due-now', '--json'])).stdout).total;

it('runs the loop through PgBouncer in transaction mode', async () => {
  const bouncer = await startPgBouncer((await createDatabase()).url);
  const deployment = await deploy({ databaseUrl: bouncer.url, env: { REDIS_URL: redisUrl() } });
  await deployment.breakKey();
  await Promise.all([deployment.worker(), deployment.worker()]);
  await deployment.add(5);
  await runRecoveryLoop(deployment, resetByCli(deployment));
});

it.each([3_600_000, -3_600_000])(
  'runs the loop with the app’s clock %i ms off, in another time zone',
  async (skew) => {
    const database = await createDatabase();
    await database.query(
      `alter database "${new URL(database.url).pathname.slice(1)}" set timezone = 'Asia/Kathmandu'`,
    );
    const preload = join(await tempDir(), 'skew.mjs');
    await writeFile(
      preload,
      `const Real = Date;
    globalThis.Date = class extends Real {
      constructor(...args) { super(...(args.length ? args : [Real.now() + ${skew}])); }
      static now() { return Real.now() + ${skew}; }
    };`,
    );
    const env = { TZ: 'America/St_Johns', NODE_OPTIONS: `--import=${pathToFileURL(preload)}` };
    const deployment = await deploy({ databaseUrl: database.url, env });
    await deployment.breakKey();
    await deployment.add(2);
    await deployment.worker();
    await deployment.expectEach({ scheduled: true });

    const waits = await database.query(
      'select extract(epoch from sync_retry_after - claimed_at)::int as seconds from video_style_asset',
    );
    for (const { seconds } of waits) expect(Math.round(seconds / 60)).toBe(1);
    await eventually(async () => {
      expect(JSON.parse((await deployment.cli(['status', '--json'])).stdout).cron.stale).toBe(
        false,
      );
    });
    await runRecoveryLoop(deployment, resetByCli(deployment));
  },
);

it.each([
  ['CamelCasePlugin', { plugins: [new CamelCasePlugin()] }],
  [
    'type parsers of its own',
    { types: { getTypeParser: (oid) => (oid === 20 ? BigInt : String) } },
  ],
])('runs the loop in process on a host’s Kysely with %s', async (_, { plugins, types }) => {
  const deployment = await deploy();
  const { url, env, emulator } = deployment;
  const db = new Kysely({
    plugins,
    dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url, types }) }),
  });
  const videoStyle = createVideoStyle({
    db,
    redisUrl: redisUrl(),
    storageDir: env.VIDEO_STYLE_STORAGE_DIR,
    cronInterval: '200ms',
    plugins: [imagekit({ baseUrl: emulator.url, privateKeyFile: env.IMAGEKIT_PRIVATE_KEY_FILE })],
  });
  await deployment.breakKey();
  const errors = [];
  const worker = await startWorker(videoStyle, {
    logger: { info() {}, warn() {}, error: (_fields, message) => errors.push(message) },
  });
  onTestFinished(() => worker.stop().then(() => db.destroy()));
  await deployment.add(2);
  await runRecoveryLoop(deployment, async () => (await videoStyle.retries.makeDueNow()).total);
  // The wrong key is an incident, if a cron run sees it before the reset does away with it.
  expect(errors.filter((message) => message !== 'Provider is failing')).toEqual([]);
});
