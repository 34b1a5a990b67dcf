import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { redisUrl } from 'video-style-test-kit';
import { describe, expect, it } from 'vitest';
import { deploy, eventually } from './deployment.js';

describe.each([
  ['postgres', () => ''],
  ['redis', redisUrl],
])('with the queue on %s', (_, queueUrl) => {
  const start = (env = {}) => deploy({ env: { REDIS_URL: queueUrl(), ...env } });

  it('survives a worker that is killed in the middle of an upload', async () => {
    const deployment = await start({ VIDEO_STYLE_LEASE: '2s' });
    await deployment.add(3);
    const held = deployment.emulator.fault({ type: 'hold', times: 1 });
    const victim = await deployment.worker({ VIDEO_STYLE_CONCURRENCY: '1' });
    await held.reached;
    victim.kill('SIGKILL');
    await victim.exited;
    held.clear();

    await deployment.worker();
    await eventually(async () => {
      expect(await deployment.assets()).toContainEqual(
        expect.objectContaining({ cause: 'interrupted', attempts: 1 }),
      );
    });
    await deployment.expectRecovery();
  });

  it('gives unfinished assets back on SIGTERM, using no attempt', async () => {
    const deployment = await start({ VIDEO_STYLE_SHUTDOWN_GRACE: '200ms' });
    await deployment.add(2);
    deployment.emulator.fault({ type: 'hang', on: ['upload'] });
    const worker = await deployment.worker();
    await deployment.expectEach({ status: 'syncing' });
    worker.kill('SIGTERM');
    expect(await worker.exited).toBe(0);
    await deployment.expectEach({
      status: 'pending_sync',
      scheduled: false,
      attempts: 0,
      error: null,
    });

    deployment.emulator.clearFaults();
    await deployment.worker();
    await deployment.expectOneRemoteFileEach();
  });

  it('swallows no retry when one asset fails and is reset five times over', async () => {
    const deployment = await start();
    await deployment.breakKey();
    await deployment.add(1);
    await deployment.worker();
    for (let attempts = 1; attempts <= 5; attempts += 1) {
      await deployment.expectEach({ scheduled: true, attempts });
      expect((await deployment.videoStyle.retries.makeDueNow()).total).toBe(1);
    }
    await deployment.expectEach({ scheduled: true, attempts: 6 });
    await deployment.fixKey();
    await deployment.expectRecovery();
  });

  it('starts four workers on an empty database, and lets eight resets race with them', async () => {
    const deployment = await start();
    await deployment.breakKey();
    const workers = await Promise.all([1, 2, 3, 4].map(() => deployment.worker()));
    await deployment.add(12);
    await deployment.expectEach({ scheduled: true, attempts: 1 });
    await deployment.fixKey();

    const resets = await Promise.all(
      Array.from({ length: 8 }, () => deployment.videoStyle.retries.makeDueNow()),
    );
    expect(resets.reduce((sum, { total }) => sum + total, 0)).toBe(12);
    await deployment.expectOneRemoteFileEach();
    await deployment.expectEach({ attempts: 2 });
    for (const worker of workers) await worker.expectReadiness(200);
  });
});

it('lets an attempt finish within the grace period', async () => {
  const deployment = await deploy({ env: { VIDEO_STYLE_SHUTDOWN_GRACE: '30s' } });
  await deployment.add(1);
  const held = deployment.emulator.fault({ type: 'hold' });
  const worker = await deployment.worker();
  await held.reached;
  worker.kill('SIGTERM');
  await worker.expectReadiness(503);
  held.clear();
  expect(await worker.exited).toBe(0);
  await deployment.expectOneRemoteFileEach();
});

it('exits 1, and says why, when closing fails', async () => {
  const deployment = await deploy({ env: { VIDEO_STYLE_STORAGE_DIR: '' } });
  const config = `const unused = () => {};
    const methods = ['write', 'stat', 'read', 'delete', 'list', 'check'].map((name) => [name, unused]);
    const close = () => Promise.reject(new Error('the storage is stuck'));
    export default { storage: { ...Object.fromEntries(methods), description: 'a test', close } };`;
  await writeFile(join(deployment.folder, 'video-style.config.mjs'), config);
  const worker = await deployment.worker();
  worker.kill('SIGTERM');
  expect(await worker.exited).toBe(1);
  expect(worker.output()).toContain('the storage is stuck');
});

it('ignores a worker that was frozen past its lease and wakes with a failure', async () => {
  const deployment = await deploy({ env: { VIDEO_STYLE_LEASE: '2s', REDIS_URL: redisUrl() } });
  await deployment.add(1);
  const hang = deployment.emulator.fault({ type: 'hang', on: ['upload'], times: 1 });
  const frozen = await deployment.worker();
  await hang.reached;
  frozen.kill('SIGSTOP');
  await deployment.worker();
  await deployment.expectRecovery();
  const settled = await deployment.assets();

  frozen.kill('SIGCONT');
  await eventually(() => expect(frozen.output()).toContain('"outcome":"superseded"'));
  expect(await deployment.assets()).toEqual(settled);
  await deployment.expectOneRemoteFileEach();
  await frozen.expectReadiness(200);
});
