import { clip } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { deploy, eventually } from './deployment.js';

it('adopts the file after a dropped reply, though the folder setting has changed', async () => {
  const deployment = await deploy();
  await deployment.add(1);
  deployment.emulator.fault({ type: 'drop-reply', times: 1 });
  await deployment.worker();
  await deployment.expectEach({ scheduled: true, cause: 'network' });

  await deployment.videoStyle.settings.set('imagekit.folder', '/moved');
  await deployment.add(1);
  await deployment.expectRecovery();
  expect(deployment.emulator.files().map(({ path }) => path.startsWith('/moved/'))).toEqual([
    false,
    true,
  ]);
});

it.each([
  ['hang', 'network', '2s'],
  ['html', 'provider', '60s'],
])('recovers from the fault "%s"', async (type, cause, timeout) => {
  const deployment = await deploy();
  await deployment.add(1);
  deployment.emulator.fault({ type, on: ['upload'], times: 1 });
  await deployment.worker({ IMAGEKIT_TIMEOUT: timeout });
  await deployment.expectEach({ scheduled: true, attempts: 1, cause });
  await deployment.expectRecovery();
});

it('has every worker leave a provider alone for as long as its 429 asks', async () => {
  const deployment = await deploy();
  // Made first, so that the later videos arrive well within the pause.
  await Promise.all([1, 2, 3, 4].map((seed) => clip({ seed })));
  await Promise.all([deployment.worker(), deployment.worker()]);
  deployment.emulator.fault({ type: 'rate-limit', on: ['upload'], waitMs: 5000, times: 1 });
  await deployment.add(1);
  await deployment.expectEach({ cause: 'rate_limit', attempts: 0 });
  const [{ throttledUntil }] = (await deployment.videoStyle.activity()).holds;

  await deployment.add(3);
  await deployment.videoStyle.retries.makeDueNow();
  await deployment.expectOneRemoteFileEach();
  for (const { id, attempts } of await deployment.assets()) {
    const [success] = (await deployment.videoStyle.assets.get(id)).history;
    expect([attempts, success.startedAt >= throttledUntil]).toEqual([1, true]);
  }
  expect(deployment.uploads()).toHaveLength(5);
});

it('leaves no orphan when a video is removed during its upload', async () => {
  const deployment = await deploy();
  await deployment.add(1);
  const held = deployment.emulator.fault({ type: 'hold' });
  await deployment.worker();
  await held.reached;
  const [{ video }] = await deployment.assets();
  expect((await deployment.cli(['remove', video.id, '--yes'])).code).toBe(0);
  held.clear();

  await eventually(async () => expect(await deployment.assets()).toEqual([]));
  expect(deployment.emulator.purges).toHaveLength(1);
  expect(deployment.emulator.files()).toEqual([]);
});
