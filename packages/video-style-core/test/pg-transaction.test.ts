import pg from 'pg';
import { clip } from 'video-style-test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { resetScheduledRetries } from '../src/index.js';
import { setUp } from './support/system.js';

async function withClient() {
  const system = await setUp();
  const client = new pg.Client(system.url);
  await client.connect();
  onTestFinished(() => client.end());
  const refs = async () =>
    (await system.query('select ref from video_style_video order by ref')).map(({ ref }) => ref);
  return { ...system, videos: system.videoStyle.videos, client, refs, file: await clip() };
}

describe('a pg client as the transaction', () => {
  it('adds, updates, removes and resets only if the host commits', async () => {
    const { videos, client, refs, file, seed, videoStyle } = await withClient();
    const transaction = client;
    await client.query('begin');
    await Promise.all(['a', 'b'].map((ref) => videos.add({ file, ref, transaction })));
    expect(await refs()).toEqual([]);
    await client.query('rollback');
    expect(await refs()).toEqual([]);

    await client.query('begin');
    await videos.add({ file, ref: 'kept', transaction });
    await client.query('commit');
    expect(await refs()).toEqual(['kept']);

    await seed(2);
    await client.query('begin');
    await videos.update('kept', { title: 'Changed', transaction });
    await videos.remove('kept', { transaction });
    expect(await resetScheduledRetries(client, 'fake')).toEqual({ count: 2 });
    await client.query('rollback');
    expect((await videoStyle.deliver('kept')).title).toBeUndefined();
    expect((await videoStyle.retries.count()).total).toBe(2);
  });

  it('refuses a pool, and a client outside a transaction, before it stores anything', async () => {
    const { videos, client, refs, file, files } = await withClient();
    await expect(videos.add({ file, transaction: new pg.Pool() })).rejects.toThrow('not a pool');
    await expect(videos.add({ file, transaction: client })).rejects.toMatchObject({
      code: 'invalid_input',
      message: expect.stringContaining('not in a transaction'),
    });
    expect([await refs(), await files()]).toEqual([[], []]);
  });
});
