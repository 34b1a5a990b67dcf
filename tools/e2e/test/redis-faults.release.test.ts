import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { startPrivateRedis } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { deploy } from './deployment.js';

it('loses nothing when Redis is flushed under a live worker', async () => {
  const redis = await startPrivateRedis();
  const deployment = await deploy({ env: { REDIS_URL: redis.url, VIDEO_STYLE_CONCURRENCY: '1' } });
  await deployment.add(5);
  const held = deployment.emulator.fault({ type: 'hold' });
  await deployment.worker();
  await held.reached;

  const client = new Redis(redis.url);
  expect(await client.dbsize()).toBeGreaterThan(4);
  await client.flushall();
  client.disconnect();
  held.clear();
  await deployment.expectOneRemoteFileEach();
  await deployment.expectEach({ attempts: 1 });
});

it('rides out 15 seconds without Redis, while another worker is stopped 10 seconds in', async () => {
  const redis = await startPrivateRedis();
  const deployment = await deploy({ env: { REDIS_URL: redis.url } });
  await deployment.breakKey();
  await deployment.add(2);
  const [staying, leaving] = await Promise.all([deployment.worker(), deployment.worker()]);
  await deployment.expectEach({ scheduled: true });
  // The provider is refusing every request, which readiness must not depend on.
  await staying.expectReadiness(200);

  await redis.stop();
  // The length of the outage is the fault under test, so there is no row to backdate.
  const [tenSeconds, fifteenSeconds] = [sleep(10_000), sleep(15_000)];
  await staying.expectReadiness(503);
  await deployment.fixKey();
  expect(JSON.parse((await deployment.cli(['retry-due-now', '--json'])).stdout).total).toBe(2);
  const cron = await deployment.cli(['cron', '--json']);
  expect([cron.code, JSON.parse(cron.stdout).error.code]).toEqual([1, 'queue_unreachable']);
  await tenSeconds;
  leaving.kill('SIGTERM');
  expect(await leaving.exited).toBe(0);
  await fifteenSeconds;
  expect((await deployment.videoStyle.activity()).cron.stale).toBe(true);

  await redis.start();
  await deployment.expectOneRemoteFileEach();
  await staying.expectReadiness(200);
});

it('waits for a Redis that is down when the worker starts', async () => {
  const redis = await startPrivateRedis();
  await redis.stop();
  const deployment = await deploy({ env: { REDIS_URL: redis.url } });
  await deployment.add(1);
  const worker = await deployment.worker();
  await worker.expectReadiness(503);
  await redis.start();
  await deployment.expectOneRemoteFileEach();
});
