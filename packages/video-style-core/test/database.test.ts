import { CamelCasePlugin, Kysely, Migrator, PostgresDialect, sql } from 'kysely';
import { clip, createDatabase } from 'video-style-test-kit';
import { describe, expect, it, vi } from 'vitest';
import { migrations } from '../src/index.js';
import { retry } from './support/provider.js';
import { hostKysely, open, runCron, setUp } from './support/system.js';

describe('migrations', () => {
  it('run once when several processes start together, and make only prefixed tables', async () => {
    const { url, query } = await createDatabase();
    const results = await Promise.all([1, 2, 3, 4].map(() => open({ databaseUrl: url }).migrate()));
    expect(results.flatMap(({ applied }) => applied)).toEqual(Object.keys(migrations));
    const foreign = `select relname from pg_class where relnamespace = 'public'::regnamespace and relname !~ '^video_style_'`;
    expect(await query(foreign)).toEqual([]);
  });

  it('are asked for while the schema is missing, and noticed once another process ran them', async () => {
    const { url } = await createDatabase();
    const videoStyle = open({ databaseUrl: url });
    await expect(videoStyle.retries.makeDueNow()).rejects.toMatchObject({
      code: 'schema_missing',
      message: expect.stringContaining('video-style migrate'),
    });
    await open({ databaseUrl: url }).migrate();
    expect((await videoStyle.retries.count()).total).toBe(0);
  });

  it('refuse a newer schema', async () => {
    const { videoStyle, query, another } = await setUp();
    await query(`insert into video_style_migration (name) values ('video_style_9999')`);
    for (const call of [videoStyle.ping, videoStyle.migrate, another().status]) {
      await expect(call()).rejects.toMatchObject({
        code: 'schema_newer',
        message: expect.stringContaining('Upgrade'),
      });
    }
  });

  it('go on beside a newer schema that says it breaks nothing', async () => {
    const { videoStyle, query } = await setUp();
    await query(
      `insert into video_style_migration (name, breaking) values ('video_style_9999', false)`,
    );
    expect(await videoStyle.migrate()).toEqual({ applied: [] });
    expect((await videoStyle.retries.makeDueNow()).total).toBe(0);
  });

  it('name a privilege that the user lacks', async () => {
    const { url, query } = await createDatabase();
    await query('revoke create on schema public from public');
    const databaseUrl = `${url}?options=${encodeURIComponent('-c role=pg_monitor')}`;
    await expect(open({ databaseUrl }).migrate()).rejects.toMatchObject({
      code: 'invalid_config',
      message: expect.stringContaining('permission denied for schema public'),
    });
  });

  it('run in a host’s Migrator', async () => {
    const { url } = await createDatabase();
    const db = hostKysely(url, { plugins: [new CamelCasePlugin()] });
    const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
    expect(await migrator.migrateToLatest()).toMatchObject({
      results: Object.keys(migrations).map(() => ({ status: 'Success' })),
    });
    expect(await open({ db }).migrate()).toEqual({ applied: [] });
  });
});

describe('a database that cannot be used', () => {
  const unreachable = (reason) => ({
    code: 'database_unreachable',
    message: expect.stringMatching(reason),
  });

  it('gives one line with its address and without its password', async () => {
    const { retries, migrate, status } = open();
    for (const call of [retries.makeDueNow, retries.count, migrate, status]) {
      await expect(call()).rejects.toMatchObject(
        unreachable(/^(?!.*hunter2).*127\.0\.0\.1:1.*ECONNREFUSED.*$/),
      );
    }
  });

  it('says when it does not exist, or lacks the TLS that the URL asks for', async () => {
    const { url } = await createDatabase();
    await expect(open({ databaseUrl: `${url}_x` }).ping()).rejects.toMatchObject(
      unreachable(/does not exist/),
    );
    await expect(open({ databaseUrl: `${url}?sslmode=verify-full` }).ping()).rejects.toMatchObject(
      unreachable(/SSL.*Check sslmode/),
    );
    await open({ databaseUrl: `${url}?sslmode=disable` }).migrate();
  });

  it('says when its certificate cannot be verified', async () => {
    const code = 'UNABLE_TO_VERIFY_LEAF_SIGNATURE';
    const error = Object.assign(new Error('unable to verify the first certificate'), { code });
    const pool = { connect: () => Promise.reject(error) };
    const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    await expect(open({ db }).ping()).rejects.toMatchObject(unreachable(/certificate/));
  });

  it('is the error of a whole reset, even after it had answered before', async () => {
    const { videoStyle, url } = await setUp();
    const name = new URL(url).pathname.slice(1);
    await (await createDatabase()).query(`drop database ${name} with (force)`);
    await expect(videoStyle.retries.count()).rejects.toMatchObject({
      code: 'database_unreachable',
    });
  });

  it('is given up, and can be closed, when it takes the login and then says nothing', async () => {
    const { url, another } = await setUp();
    const blocker = await hostKysely(url).startTransaction().execute();
    await sql`lock table video_style_migration`.execute(blocker);
    const videoStyle = another();
    await expect(videoStyle.status()).rejects.toMatchObject(unreachable(/no answer/));
    await videoStyle.close();
    await blocker.rollback().execute();
  });

  it('is used again after its connections were cut', async () => {
    const { videoStyle, query } = await setUp();
    await query(
      'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    await vi.waitFor(async () => expect((await videoStyle.retries.count()).total).toBe(0), 10_000);
  });
});

describe('a host’s Kysely', () => {
  const tagged = (oid) => (text) => (oid === 25 ? text : { parsedByHost: text });

  it.each([
    ['CamelCasePlugin', { plugins: [new CamelCasePlugin()] }],
    ['its own type parsers', { pool: { types: { getTypeParser: tagged } } }],
    [
      'another time zone and date style',
      { pool: { options: '-c timezone=Pacific/Chatham -c datestyle=German' } },
    ],
    ['a single connection', { pool: { max: 1 } }],
    [
      'serializable transactions',
      { pool: { options: '-c default_transaction_isolation=serializable' } },
    ],
  ])('runs the recovery loop with %s, and is never closed', async (_, config) => {
    const { url, another, provider, row } = await setUp();
    const db = hostKysely(url, config);
    const videoStyle = another({ db, databaseUrl: undefined });
    const video = await videoStyle.videos.add({ file: await clip() });
    expect(video).toMatchObject({ size: expect.any(Number), hasAudio: true });
    provider.sync.mockResolvedValueOnce(retry());
    await runCron(videoStyle);
    const [asset] = (await videoStyle.assets.list()).assets;
    expect(asset).toMatchObject({
      id: '1',
      attempts: 1,
      retryAt: (await row(1)).sync_retry_after.toISOString(),
    });
    expect((await videoStyle.status()).totals.scheduled).toBe(1);
    expect((await videoStyle.retries.makeDueNow()).total).toBe(1);
    await runCron(videoStyle);
    expect((await videoStyle.deliver(video.id, 'default')).ready).toBe(true);
    await videoStyle.close();
    expect((await sql`select 1`.execute(db)).rows).toHaveLength(1);
  });

  it('takes adding and removing into its transaction', async () => {
    const { videoStyle, url, rows } = await setUp();
    const { videos } = videoStyle;
    const db = hostKysely(url, { plugins: [new CamelCasePlugin()] });
    const file = await clip();
    async function rolledBack(work) {
      const transaction = await db.startTransaction().execute();
      await work(transaction).finally(() => transaction.rollback().execute());
    }
    await rolledBack((transaction) => videos.add({ file, ref: 'order', transaction }));
    await expect(videos.get('order')).rejects.toMatchObject({ code: 'not_found' });
    expect(await rows()).toEqual([]);

    await db.transaction().execute(async (transaction) => {
      await videos.add({ file, ref: 'order', transaction });
      const clash = videos.add({ file: await clip({ seed: 1 }), ref: 'order', transaction });
      await expect(clash).rejects.toMatchObject({ code: 'conflict' });
    });
    const before = await rows();
    await rolledBack((transaction) => videos.remove('order', { transaction }));
    expect(await videos.get('order')).toMatchObject({ ref: 'order' });
    expect(await rows()).toEqual(before);
  });
});
