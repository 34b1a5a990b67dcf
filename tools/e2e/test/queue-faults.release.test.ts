import { redisUrl, startTcpProxy } from 'video-style-test-kit';
import { createDatabase, startRedisCluster, startReplicatedRedis } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { deploy, eventually, statusOf } from './deployment.js';

it('outlives connections that are cut while it opens the PostgreSQL queue', async () => {
  const database = await createDatabase();
  const deployment = await deploy({ databaseUrl: database.url });
  await deployment.add(1);
  // BullMQ's migration takes this lock, so holding it keeps the worker in the middle of opening.
  const lock = `x'42554c4c'::int, hashtext('video_style_queue')`;
  const operator = await deployment.connect();
  await operator.query(`select pg_advisory_lock(${lock})`);
  const worker = await deployment.worker();
  for (let cut = 0; cut < 3; cut += 1) {
    await eventually(async () => {
      const { rows } = await operator.query(`select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and wait_event = 'advisory'`);
      expect(rows).not.toEqual([]);
    });
  }
  await operator.query(`select pg_advisory_unlock(${lock})`);
  await deployment.expectOneRemoteFileEach();
  await worker.expectReadiness(200);
});

it('replaces Redis connections that have gone silent, and is not ready meanwhile', async () => {
  const proxy = await startTcpProxy(redisUrl());
  const deployment = await deploy({ env: { REDIS_URL: proxy.url, VIDEO_STYLE_CONCURRENCY: '1' } });
  await deployment.add(2);
  const held = deployment.emulator.fault({ type: 'hold' });
  const worker = await deployment.worker();
  await held.reached;

  proxy.freeze();
  await worker.expectReadiness(503);
  await worker.expectReadiness(200);
  // The upload from before the reconnect still takes the worker's only slot.
  expect(deployment.uploads()).toHaveLength(1);
  held.clear();
  await deployment.expectOneRemoteFileEach();
});

it('follows a Redis failover that leaves the old primary connected', async () => {
  const redis = await startReplicatedRedis();
  const deployment = await deploy({ env: { REDIS_URL: redis.url } });
  await deployment.add(1);
  const worker = await deployment.worker();
  await deployment.expectOneRemoteFileEach();

  await redis.failOver();
  await deployment.add(2);
  await deployment.expectOneRemoteFileEach();
  await worker.expectReadiness(200);
});

it.each([
  ['a replica', async () => (await startReplicatedRedis()).replica().url, 'It is read-only'],
  ['Redis Cluster', async () => (await startRedisCluster()).url, 'Redis Cluster is not supported'],
])('is not ready on %s, and says why', async (_, start, reason) => {
  const deployment = await deploy({ env: { REDIS_URL: await start() } });
  await deployment.add(0);
  const [worker, cron] = await Promise.all([
    deployment.worker(),
    deployment.cli(['cron', '--json']),
  ]);
  await eventually(() => expect(worker.output()).toContain(reason));
  expect(await statusOf(`${worker.address}/readyz`)).toBe(503);
  expect(JSON.parse(cron.stdout).error).toEqual({
    code: 'invalid_config',
    message: expect.stringContaining(reason),
  });
});
