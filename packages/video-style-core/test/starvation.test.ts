import { describe, expect, it } from 'vitest';
import { retry, synced } from './support/provider.js';
import { keepDoing, runCron, setUp } from './support/system.js';

/** Makes the provider answer 500 for the assets that exist now, and take any later one. */
async function poisonAll({ provider, rows }) {
  const bad = new Set((await rows()).map((row) => row.video_id));
  provider.sync.mockImplementation(async ({ video }) =>
    bad.has(video.id) ? retry('provider') : synced,
  );
}

describe('forty files that always fail', () => {
  async function paused() {
    const system = await setUp();
    await system.seed(40, { retryIn: null, attempts: 0 });
    await poisonAll(system);
    await runCron(system.videoStyle);
    expect((await system.videoStyle.activity()).holds).toMatchObject([{ paused: true }]);
    return system;
  }

  it.each([0, 1, 2])(
    'let five good ones through within 3 runs, after %i probes',
    async (probes) => {
      const { videoStyle, seed } = await paused();
      await videoStyle.retries.makeDueNow();
      for (let run = 0; run < probes; run += 1) await runCron(videoStyle);
      await seed(5, { retryIn: null, attempts: 0 });
      for (let run = 0; run < 3; run += 1) await runCron(videoStyle);
      expect((await videoStyle.status()).totals.synced).toBe(5);
    },
  );

  it('are probed in turn, however often they are reset', async () => {
    const { videoStyle } = await paused();
    const probed = new Set();
    for (let run = 0; run < 6; run += 1) {
      await videoStyle.retries.makeDueNow();
      for (const { assetId } of await runCron(videoStyle)) probed.add(assetId);
    }
    expect(probed.size).toBe(6);
  });
});

it('tries other files in a second canary', async () => {
  const system = await setUp();
  const { videoStyle, seed } = system;
  await seed(1);
  await poisonAll(system);
  await seed(8);
  keepDoing(() => runCron(videoStyle));
  const passed = async () => (await videoStyle.retries.makeDueNow({ canary: 3 })).canary.passed;
  expect([await passed(), await passed()]).toEqual([false, true]);
});
