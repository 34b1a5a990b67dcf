import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUp } from './support.js';

test.each([429, 400, 403])(
  'a purge refused with %d waits alone, and keeps no original',
  async (status) => {
    const { emulator, videoStyle, database, storageDir, add } = await setUp();
    Object.assign(emulator.settings, { purgesLeft: 0, purgeRefusalStatus: status });
    const video = await add();
    const [{ storage_key }] = await database.query('select storage_key from video_style_video');
    await video.attempt();
    await video.remove();
    expect(existsSync(join(storageDir, storage_key))).toBe(true);
    expect(await video.attempt()).toMatchObject({ outcome: 'retry', cause: 'quota' });
    expect([emulator.files(), existsSync(join(storageDir, storage_key))]).toEqual([[], false]);
    expect(await (await add({ seed: 1 })).attempt()).toMatchObject({ outcome: 'synced' });

    await videoStyle.settings.set('imagekit.purge', 'false');
    expect(await video.attempt()).toMatchObject({ outcome: 'removed' });
    expect(await database.query('select from video_style_video')).toHaveLength(1);
  },
);

test.each(['in turn', 'at once'])(
  'a refusal that different files get %s is within a reset’s reach',
  async (order) => {
    const { emulator, videoStyle, add, work } = await setUp();
    emulator.settings.requiredField = 'brand';
    const videos = [await add(), await add({ seed: 1 })];
    if (order === 'at once') await Promise.all(videos.map((video) => video.attempt()));
    else {
      expect(await videos[0].attempt()).toMatchObject({ outcome: 'failed', cause: 'rejected' });
      expect(await videos[1].attempt()).toMatchObject({ outcome: 'retry', cause: 'config' });
    }
    expect((await videoStyle.status()).groups).toMatchObject([{ cause: 'config', scheduled: 2 }]);
    emulator.settings.requiredField = undefined;
    await videoStyle.retries.makeDueNow();
    expect(await work({ onlyDue: true })).toMatchObject([
      { outcome: 'synced' },
      { outcome: 'synced' },
    ]);
  },
);

test('files that are too large stay failed, however many there are', async () => {
  const { emulator, add } = await setUp();
  emulator.fault({
    type: 'reply',
    status: 400,
    body: { message: 'The file size exceeds 100 MB.' },
  });
  for (const seed of [1, 2]) expect((await (await add({ seed })).attempt()).outcome).toBe('failed');
});

test('an account that transforms uploads gets each once, and a removal waits for a queued one', async () => {
  const { emulator, add, calls } = await setUp();
  Object.assign(emulator.settings, { transformsUploads: true, processingMs: Infinity });
  const [kept, removed] = [await add(), await add({ seed: 1 })];
  for (const video of [kept, kept, removed])
    expect((await video.attempt()).outcome).toBe('processing');
  await removed.remove();
  expect(await removed.attempt()).toMatchObject({ outcome: 'retry', cause: 'interrupted' });
  emulator.finishProcessing();
  expect([(await kept.attempt()).outcome, (await removed.attempt()).outcome]).toEqual([
    'synced',
    'removed',
  ]);
  expect(emulator.files()).toMatchObject([{ size: (await kept.row()).remote.size }]);
  expect([calls('upload').length, calls('delete').length]).toEqual([2, 1]);
});

test('the check warns of a key that cannot write, and lets a corrected one be tried', async () => {
  const { emulator, videoStyle, add } = await setUp();
  const findings = async () =>
    (await videoStyle.doctor()).checks.filter(({ name }) => name === 'provider');
  emulator.settings.isKeyReadOnly = true;
  const video = await add();
  expect(await video.attempt()).toMatchObject({ outcome: 'retry', cause: 'auth' });
  expect(await findings()).toMatchObject([
    { status: 'ok', message: expect.stringContaining('cannot prove that it may write') },
    { status: 'warning', message: expect.stringContaining('may be read-only') },
  ]);
  emulator.settings.isKeyReadOnly = false;
  await video.attempt();
  expect(await findings()).toHaveLength(1);
});
