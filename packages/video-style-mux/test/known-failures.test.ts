import { describe, expect, it } from 'vitest';
import { readings, retried, setUp } from './support.js';

// These are the ways in which other integrations with Mux are known to fail.

describe.each(readings)('with the $reading Mux', ({ unconfirmed }) => {
  it('finishes when no webhook ever comes, once the MP4 is ready too', async () => {
    const { emulator, add } = await setUp({ unconfirmed });
    emulator.fault({ type: 'lost-webhook' });
    const stages = ['ingest', 'encode', 'mp4'].map((on) => emulator.fault({ type: 'hold', on }));
    const video = await add();
    await video.attempt();
    for (const stage of stages) {
      await stage.reached;
      expect(await video.attempt()).toMatchObject({ outcome: 'processing' });
      expect(await video.deliver()).toMatchObject({ ready: false });
      stage.clear();
    }
    await video.expectOneAsset();
    expect(await video.row()).toMatchObject({ sync_attempts: 1 });
    expect(emulator.webhooks).toEqual([]);
  });

  it.each(['create-upload', 'upload'])(
    'makes one billed asset when replies to %s are lost',
    async (on) => {
      const { emulator, add } = await setUp({ unconfirmed });
      const video = await add();
      const fault = emulator.fault({ type: 'drop-reply', on });
      expect(await video.attempt()).toMatchObject({ outcome: 'retry' });
      fault.clear();
      await emulator.idle();
      await video.expectOneAsset();
      expect(emulator.listUploads().filter(({ received }) => received > 0)).toHaveLength(1);
    },
  );

  it('makes one billed asset when it retries before Mux shows that the bytes arrived', async () => {
    const { emulator, add } = await setUp({ unconfirmed });
    const video = await add();
    const ingest = emulator.fault({ type: 'hold', on: 'ingest', times: 1 });
    const lost = emulator.fault({ type: 'drop-reply' });
    await video.attempt();
    lost.clear();
    expect(await video.attempt()).toMatchObject({ outcome: 'processing' });
    ingest.clear();
    await video.expectOneAsset();
  });

  it('leaves Mux alone after a 429, and uses no attempt', async () => {
    const { emulator, videoStyle, add, calls } = await setUp({ unconfirmed });
    const [first, second] = [await add(), await add()];
    emulator.fault({ type: 'rate-limit', on: 'create-upload', waitMs: 60_000, times: 1 });
    expect(await first.attempt()).toMatchObject({
      outcome: 'throttled',
      error: expect.stringContaining('Too many requests'),
    });
    expect(await second.attempt()).toBeUndefined();
    expect([calls('create-upload').length, (await first.row()).sync_attempts]).toEqual([1, 0]);
    const [{ throttledUntil }] = (await videoStyle.activity()).holds;
    expect(Date.parse(throttledUntil) - Date.now() > 30_000).toBe(unconfirmed.sendsRetryAfter);
  });

  it('removes an asset that is still preparing, as soon as Mux lets it', async () => {
    const { emulator, add } = await setUp({ unconfirmed });
    const encode = emulator.fault({ type: 'hold', on: 'encode' });
    const video = await add();
    await video.attempt();
    await encode.reached;
    await video.remove();
    if (unconfirmed.refusesDeleteWhilePreparing) {
      expect(await video.attempt()).toMatchObject(retried('interrupted', 'preparing asset'));
      encode.clear();
      await emulator.idle();
    }
    expect(await video.attempt()).toMatchObject({ outcome: 'removed' });
    expect(emulator.listAssets()).toEqual([]);
  });

  it('takes a full plan for quota, and recovers with a reset', async () => {
    const { emulator, videoStyle, add } = await setUp({ unconfirmed, assetLimit: 0 });
    const video = await add();
    expect(await video.sync()).toMatchObject(retried('quota', 'Free plan is limited'));
    emulator.assetLimit = 10;
    expect(await videoStyle.retries.makeDueNow({ causes: ['quota'] })).toMatchObject({ total: 1 });
    await video.expectOneAsset();
  });
});

it('paces a batch to one POST a second across workers, with no error and no extra attempt', async () => {
  const { emulator, open, add, calls, query } = await setUp({
    postsPerSecond: 1,
    // A fourth POST would be refused without pacing. The burst allows for a busy test machine.
    unconfirmed: { burstSeconds: 2 },
    plugin: { postsPerSecond: undefined },
  });
  const workers = [open(), open()];
  const videos = [await add(), await add(), await add(), await add()];
  const reports = await Promise.all(videos.map((video, at) => video.attempt(workers[at % 2])));

  expect(reports.map(({ outcome }) => outcome)).toEqual(videos.map(() => 'processing'));
  expect(calls('create-upload').map(({ status }) => status)).toEqual([201, 201, 201, 201]);
  expect(calls('create-upload')[3].at - emulator.requests[0].at).toBeGreaterThan(3000);
  expect(await query('select distinct sync_attempts, last_error from video_style_asset')).toEqual([
    { sync_attempts: 0, last_error: null },
  ]);
});
