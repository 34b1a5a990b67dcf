import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { clip } from 'video-style-test-kit';
import { expect, test, vi } from 'vitest';
import { fakePlugin, retry, synced } from './support/provider.js';
import { dueIds, runCron, setUp } from './support/system.js';

const made = { outcome: 'made' };

/** Sets up a provider with three pieces, and one video whose sync has been split. */
async function setUpSplit(options = {}) {
  const file = await clip();
  const store = (attempt, number) => attempt.storePieceFile(`${number}.mp4`, file);
  const make = vi.fn((attempt, number) => store(attempt, number).then(() => made));
  const join = vi.fn(async () => synced);
  const sync = vi.fn(async () => ({ outcome: 'split', pieces: 3, plan: { at: [0, 4, 8] } }));
  const system = await setUp({
    plugins: [fakePlugin({ sync, pieces: { make, join } })],
    ...options,
  });
  const { videoStyle, query } = system;
  const { id, assetId } = await system.add();
  const step = (shutdown?) => videoStyle.engine.attempt(assetId, shutdown);
  expect(await step()).toMatchObject({ outcome: 'processing' });
  return {
    ...{ ...system, id, assetId, file, make, join, sync, step },
    asset: () => videoStyle.assets.get(assetId),
    numbersMade: () => make.mock.calls.map(([, number]) => number),
    /** The files and rows of pieces that are left. */
    left: async () => [
      ...(await system.files()).filter((path) => basename(path).startsWith('piece.')),
      ...(await query('select from video_style_piece')),
    ],
    expirePieces: () =>
      query(`update video_style_piece set lease_expires_at = now() where lease_token is not null`),
    /** Holds the next piece after it has stored its file, until `finish` gives it an outcome. */
    async hold(shutdown?) {
      let settle, running;
      const attempt = await new Promise((entered) => {
        make.mockImplementationOnce(async (given, number) => {
          await store(given, number);
          return new Promise((resolve) => ((settle = resolve), entered(given)));
        });
        running = step(shutdown);
      });
      return { attempt, finish: (outcome) => (settle(outcome), running) };
    },
  };
}

test('workers share the pieces of one syncing asset, and the last step joins them', async () => {
  const system = await setUpSplit();
  const { videoStyle, assetId, step, hold, asset, join } = system;
  const offered = await videoStyle.engine.findJustAdded('fake', 50);
  expect(offered).toEqual([1, 2, 3].map((claims) => ({ id: assetId, claims, isRetry: true })));
  const held = await hold();
  expect(held.attempt.plan).toEqual({ at: [0, 4, 8] });
  expect(await videoStyle.engine.findJustAdded('fake', 50)).toEqual(offered.slice(1));
  expect(await step()).toMatchObject({ outcome: 'processing', piece: { step: 2, steps: 4 } });
  expect(await runCron(videoStyle)).toMatchObject([{ piece: { step: 3 } }]);
  expect(await step()).toBeUndefined();
  expect(await asset()).toMatchObject({ status: 'syncing', progress: 0.5, attempts: 0 });
  expect((await videoStyle.status()).progress).toEqual([
    { assetId, provider: 'fake', video: basename(system.file), fraction: 0.5 },
  ]);

  await held.finish(made);
  join.mockImplementation(async ({ openPieceFile, source }) => {
    const bytes = (await readFile(system.file)).subarray(5, 50);
    expect(await (await openPieceFile('2.mp4')).read(5, 50)).toEqual(bytes);
    expect(await source.read(5, 50)).toEqual(bytes);
    expect(await openPieceFile('3.mp4')).toBeUndefined();
    return synced;
  });
  expect(await runCron(videoStyle)).toMatchObject([{ outcome: 'synced' }]);
  expect(await asset()).toMatchObject({
    ...{ status: 'synced', progress: null, attempts: 1 },
    history: [{ outcome: 'synced' }],
  });
  expect(system.numbersMade()).toEqual([0, 1, 2]);
  expect(await system.left()).toEqual([]);
});

test('a new video is queued ahead of the pieces', async () => {
  const { videoStyle, assetId, add } = await setUpSplit();
  const short = await add('short');
  const run = await videoStyle.engine.startCronRun({ force: true });
  expect(await dueIds(run)).toEqual([short.assetId, assetId, assetId, assetId]);
});

test('a piece that fails is its asset’s failure, and the reset keeps the finished ones', async () => {
  const { videoStyle, step, hold, asset, make, sync, numbersMade } = await setUpSplit();
  const held = await hold();
  make.mockResolvedValueOnce(retry('config', 'The disk is full'));
  expect(await step()).toMatchObject({ outcome: 'retry', cause: 'config' });
  expect(await held.finish(made)).toMatchObject({ outcome: 'processing' });
  expect(await runCron(videoStyle)).toEqual([]);
  expect(await step()).toBeUndefined();
  expect(await asset()).toMatchObject({
    ...{ scheduled: true, attempts: 1, error: 'The disk is full', progress: 0.25 },
  });

  await videoStyle.retries.makeDueNow();
  while (await step());
  expect(await asset()).toMatchObject({ status: 'synced', error: null });
  expect(numbersMade()).toEqual([0, 1, 1, 2]);
  expect(sync).toHaveBeenCalledOnce();
});

test('a deploy and a kill each lose only the piece that was being made', async () => {
  const { videoStyle, step, hold, asset, expirePieces, numbersMade } = await setUpSplit();
  await step();
  const shutdown = new AbortController();
  const stopped = await hold(shutdown.signal);
  shutdown.abort();
  expect(await stopped.finish(retry())).toMatchObject({ outcome: 'returned' });
  expect(await asset()).toMatchObject({ status: 'pending_sync', scheduled: false, attempts: 0 });

  const killed = await hold();
  await expirePieces();
  expect(await runCron(videoStyle)).toEqual([]);
  expect(await asset()).toMatchObject({ scheduled: true, cause: 'interrupted', progress: 0.25 });
  expect(await killed.finish(made)).toMatchObject({ outcome: 'superseded' });
  await videoStyle.retries.makeDueNow();
  while (await step());
  expect((await asset()).status).toBe('synced');
  expect(numbersMade()).toEqual([0, 1, 1, 1, 2]);
});

/** Kills the worker of the next piece, and gives the minutes that its asset is told to wait. */
async function killAndRetry({ videoStyle, hold, expirePieces, query }) {
  const killed = await hold();
  await expirePieces();
  await runCron(videoStyle);
  await killed.finish(made);
  const [{ minutes }] = await query(
    'select ceil(extract(epoch from sync_retry_after - now()) / 60)::int as minutes from video_style_asset',
  );
  await videoStyle.retries.makeDueNow();
  return minutes;
}

test('a finished piece starts the waits and `maxAttempts` again, and the attempts still count', async () => {
  const system = await setUpSplit({ maxAttempts: 3 });
  const kill = () => killAndRetry(system);
  expect([await kill(), await kill()]).toEqual([1, 2]);
  await system.step();
  expect([await kill(), await kill()]).toEqual([1, 2]);
  await system.step();
  expect(await system.asset()).toMatchObject({ attempts: 4, cause: 'interrupted' });
  expect([await kill(), await kill(), await kill()]).toEqual([1, 2, null]);
  const asset = await system.asset();
  expect(asset).toMatchObject({ status: 'failed', attempts: 7 });
  expect(asset.history).toHaveLength(7);
});

test('even a `maxAttempts` of 1 spares an encode that has made a piece since its last failure', async () => {
  const system = await setUpSplit({ maxAttempts: 1 });
  for (let piece = 0; piece < 2; piece += 1) {
    await system.step();
    expect(await killAndRetry(system)).toBe(1);
  }
  await killAndRetry(system);
  expect(await system.asset()).toMatchObject({ status: 'failed', attempts: 3 });
});

test('a removal stops the running pieces, waits for them, and leaves nothing', async () => {
  const { videoStyle, id, step, hold, rows, files, left } = await setUpSplit({ lease: 1000 });
  await step();
  const held = await hold();
  await videoStyle.videos.remove(id);
  expect(await step()).toBeUndefined();
  await vi.waitUntil(() => held.attempt.signal.aborted, 5000);
  await held.finish(retry());
  await runCron(videoStyle);
  expect([await rows(), await files(), await left()]).toEqual([[], [], []]);
});

test('an asset that is given up loses its pieces, also when its worker was killed', async () => {
  const { videoStyle, step, hold, asset, make, sync, left, expirePieces } = await setUpSplit({
    maxAttempts: 1,
  });
  await step();
  make.mockResolvedValueOnce({ outcome: 'failed', cause: 'source', error: 'Damaged' });
  await step();
  expect(await asset()).toMatchObject({ status: 'failed', error: 'Damaged', progress: null });
  expect(await left()).toEqual([]);

  await videoStyle.retries.retryFailed();
  await step();
  expect(sync).toHaveBeenCalledTimes(2);
  const killed = await hold();
  await expirePieces();
  await runCron(videoStyle);
  expect(await asset()).toMatchObject({ status: 'failed', cause: 'interrupted' });
  expect(await left()).toEqual([]);
  await killed.finish(made);
});

test('a piece cannot pass its asset off as synced', async () => {
  const { step, make } = await setUpSplit();
  make.mockResolvedValueOnce(synced);
  expect(await step()).toMatchObject({
    outcome: 'retry',
    error: expect.stringMatching(/unexpected/),
  });
});

test('the joining can ask for further pieces, which any worker makes beside the earlier files', async () => {
  const { videoStyle, step, hold, asset, join, numbersMade, left } = await setUpSplit();
  join.mockResolvedValueOnce({ outcome: 'split', pieces: 2, plan: { again: [4, 8] } });
  for (let piece = 0; piece < 3; piece += 1) await step();
  expect(await step()).toMatchObject({ outcome: 'processing', piece: { step: 4, steps: 4 } });
  expect(await asset()).toMatchObject({ status: 'syncing', progress: 0.5, attempts: 0 });

  const held = await hold();
  expect(held.attempt.plan).toEqual({ again: [4, 8] });
  expect(await held.attempt.openPieceFile('0.mp4')).toBeDefined();
  expect(await runCron(videoStyle)).toMatchObject([{ piece: { step: 5, steps: 6 } }]);
  expect(await step()).toBeUndefined();
  await held.finish(made);
  expect(await step()).toMatchObject({ outcome: 'synced', piece: { step: 6, steps: 6 } });
  expect(numbersMade()).toEqual([0, 1, 2, 3, 4]);
  expect(await left()).toEqual([]);
});

test('a video that is removed while it is joined gets no further pieces', async () => {
  const { videoStyle, id, step, join, numbersMade, rows, left } = await setUpSplit();
  join.mockImplementationOnce(async () => {
    await videoStyle.videos.remove(id);
    return { outcome: 'split', pieces: 2, plan: {} };
  });
  while (await step());
  expect(numbersMade()).toEqual([0, 1, 2]);
  expect([await rows(), await left()]).toEqual([[], []]);
});

test.each([
  ['ends early', 7, false, 'The file to store ended at 6 of its 7 bytes.'],
  ['runs on', 5, false, 'The file to store has more than its 5 bytes.'],
  ['breaks', 6, true, 'The muxer broke'],
])(
  'a streamed file that %s is not stored, and the storage is not blamed',
  async (_, size, breaks, error) => {
    const { videoStyle, step, join, files } = await setUpSplit();
    async function* bytes(isBroken) {
      yield* [Buffer.from('abc'), Buffer.from('def')];
      if (isBroken) throw new Error('The muxer broke');
    }
    const storing = (file) => (attempt) => attempt.storeFile('h264.mp4', file).then(() => synced);
    const stored = async () => (await files()).filter((path) => path.includes('h264'));
    join.mockImplementationOnce(storing({ size, bytes: bytes(breaks) }));
    join.mockImplementationOnce(storing({ size: 6, bytes: bytes(false) }));
    for (let piece = 0; piece < 3; piece += 1) await step();
    expect(await step()).toMatchObject({ outcome: 'retry', error });
    expect(await stored()).toEqual([]);

    await videoStyle.retries.makeDueNow();
    expect(await step()).toMatchObject({ outcome: 'synced' });
    expect(await readFile((await stored())[0], 'utf8')).toBe('abcdef');
  },
);
