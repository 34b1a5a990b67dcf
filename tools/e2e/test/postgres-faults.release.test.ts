import { redisUrl, startPrivatePostgres } from 'video-style-test-kit';
import { describe, expect, it } from 'vitest';
import { deploy, eventually } from './deployment.js';

const cutOthers = (client) =>
  client.query(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'`);

describe.each([
  ['postgres', () => ''],
  ['redis', redisUrl],
])('with the queue on %s', (_, queueUrl) => {
  it('waits for a Postgres that is down at the start, and survives its restart', async () => {
    const postgres = await startPrivatePostgres();
    await postgres.stop();
    const deployment = await deploy({
      databaseUrl: postgres.url,
      env: { REDIS_URL: queueUrl(), VIDEO_STYLE_LEASE: '10s' },
    });
    const [worker, admin] = await Promise.all([deployment.worker(), deployment.admin()]);
    const expectReadiness = (status) =>
      Promise.all([worker.expectReadiness(status), admin.expectReadiness(status)]);
    await expectReadiness(503);

    await postgres.start();
    await expectReadiness(200);
    const held = deployment.emulator.fault({ type: 'hold' });
    await deployment.add(2);
    await eventually(() => expect(deployment.uploads()).toHaveLength(2));
    await postgres.stop();
    held.clear();
    await expectReadiness(503);

    await postgres.start();
    await expectReadiness(200);
    await deployment.add(2);
    await deployment.expectRecovery();
  });

  it('survives connections that are cut while idle and in a transaction', async () => {
    const deployment = await deploy({ env: { REDIS_URL: queueUrl(), VIDEO_STYLE_LEASE: '10s' } });
    await deployment.breakKey();
    await deployment.add(3);
    const worker = await deployment.worker();
    await deployment.expectEach({ scheduled: true });
    const operator = await deployment.connect();
    await cutOthers(operator);

    // With these locks taken, a reset and the worker's cron run are both stuck in mid-statement.
    await eventually(() => deployment.videoStyle.ping());
    await operator.query(`begin; lock table video_style_cron in exclusive mode;
      select pg_advisory_xact_lock(hashtextextended('video_style:reset:imagekit', 0))`);
    const reset = deployment.videoStyle.retries.makeDueNow().catch((error) => error);
    await eventually(async () => {
      const { rows } =
        await operator.query(`select distinct locktype from pg_locks where not granted
        and (locktype = 'advisory' or relation = 'video_style_cron'::regclass)
        and database = (select oid from pg_database where datname = current_database())`);
      expect(rows).toHaveLength(2);
    });
    await cutOthers(operator);
    await operator.query('rollback');
    expect(JSON.stringify(await reset)).toMatch(/Cannot reach the database|database_unreachable/);
    await deployment.expectEach({ scheduled: true, attempts: 1 });

    await deployment.fixKey();
    await deployment.expectRecovery();
    await worker.expectReadiness(200);
  });
});
