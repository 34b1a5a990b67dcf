import { createVideoStyle } from 'video-style-core';
import { syncEngineOf } from 'video-style-core/worker';
import { clip, createMigratedDatabase, redisUrl, tempDir } from 'video-style-test-kit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkQueue, runCronOnce, startWorker } from '../src/index.js';

const backlog = 250;
const eventually = (check) => vi.waitFor(check, { timeout: 40_000 });

describe.each([
  ['postgres', () => undefined],
  ['redis', redisUrl],
])('a backlog of due retries, with the queue on %s', (queue, queueUrl) => {
  async function setUp(sync = async () => {}) {
    const { url, query } = await createMigratedDatabase(createVideoStyle);
    const started = [];
    const provider = {
      id: 'fake',
      label: 'Fake',
      assetFor: () => ({ variant: 'source' }),
      check: async () => [],
      deliver: () => ({ sources: [] }),
      async sync({ video }) {
        started.push(video.ref);
        await sync();
        return { outcome: 'synced', remote: {} };
      },
    };
    const videoStyle = createVideoStyle({
      databaseUrl: url,
      redisUrl: queueUrl(),
      storageDir: await tempDir(),
      cronInterval: '500ms',
      plugins: [{ name: 'fake', register: (context) => context.addProvider(provider) }],
    });
    onTestFinished(() => videoStyle.close());
    const { id } = await videoStyle.videos.add({ file: await clip(), ref: 'old' });
    await query(
      `insert into video_style_asset (video_id, provider, variant) select $1, 'fake', n from generate_series(2, $2) n`,
      [id, backlog],
    );
    await query('update video_style_asset set sync_attempts = 1');
    async function work() {
      const worker = await startWorker(videoStyle, {
        logger: { info() {}, warn() {}, error() {} },
      });
      onTestFinished(() => worker.stop());
    }
    return { videoStyle, started, work };
  }

  it('is worked off by one cron run, though the queue holds only part of it', async () => {
    const { videoStyle } = await setUp();
    expect(await checkQueue(videoStyle)).toContain('answers');
    expect(await runCronOnce(videoStyle)).toMatchObject({ queue, attempts: { synced: backlog } });
  });

  it('goes on when the only worker loses its next ticks', async () => {
    const { videoStyle, started, work } = await setUp();
    const { startCronRun } = syncEngineOf(videoStyle);
    vi.spyOn(syncEngineOf(videoStyle), 'startCronRun')
      .mockResolvedValue({ recovered: 0, feeds: [], tidy: async () => {} })
      .mockImplementationOnce(startCronRun);
    await work();
    await eventually(() => expect(started).toHaveLength(backlog));
  });

  it('lets a new video go first, though the queue is full', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const { videoStyle, started, work } = await setUp(() => held);
    const runs = vi.spyOn(syncEngineOf(videoStyle), 'startCronRun');
    await work();
    await eventually(() => expect(started).toHaveLength(4));
    await videoStyle.videos.add({ file: await clip(), ref: 'new' });
    runs.mockClear();
    await eventually(() => expect(runs.mock.calls.length).toBeGreaterThan(4));
    release();
    await eventually(() => expect(started).toContain('new'));
    expect(started.indexOf('new')).toBeLessThan(20);
  });
});
