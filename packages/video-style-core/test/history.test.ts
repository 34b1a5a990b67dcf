import { clip } from 'video-style-test-kit';
import { describe, expect, it } from 'vitest';
import { badInput, hostKysely, open, runCron, setUp } from './support/system.js';

describe('history', () => {
  it('records each add that creates a video, and none that is repeated or rolled back', async () => {
    const { videoStyle, url } = await setUp();
    const file = await clip();
    const by = { actor: 'Ann', via: 'shop', reason: 'Spring range' };
    const { id, name } = await videoStyle.videos.add({ file, ref: 'product-40', ...by });
    await videoStyle.videos.add({ file, ref: 'product-40' });
    const transaction = await hostKysely(url).startTransaction().execute();
    await videoStyle.videos.add({ file, ref: 'undone', transaction });
    await transaction.rollback().execute();
    await videoStyle.videos.addAll([file], { actor: 'Bo' });
    expect((await videoStyle.history()).entries).toMatchObject([
      { action: 'add-video', actor: 'Bo', via: 'library', selection: { ref: null } },
      { action: 'add-video', ...by, selection: { videoId: id, ref: 'product-40', name } },
    ]);
  });

  it('filters by video, actor and action, also once the video is gone', async () => {
    const { videoStyle, add } = await setUp();
    const [video] = [await add('product-40'), await add('product-400')];
    await videoStyle.retries.retryFailed({ assetIds: [video.assetId], actor: 'Ann' });
    await videoStyle.videos.remove(video.id, { actor: 'Bo' });
    await runCron(videoStyle);
    const actions = async (query) =>
      (await videoStyle.history(query)).entries.map(({ action }) => action);
    for (const key of ['product-40', video.id.toUpperCase()]) {
      expect(await actions({ video: key })).toEqual(['remove-video', 'retry-failed', 'add-video']);
    }
    expect(await actions({ actor: 'ann' })).toEqual(['retry-failed']);
    expect(await actions({ video: 'product-400', action: 'remove-video' })).toEqual([]);
    const { next } = await videoStyle.history({ action: 'add-video', limit: 1 });
    expect(await actions({ action: 'add-video', after: next })).toEqual(['add-video']);
    await expect(actions({ action: 'delete' })).rejects.toMatchObject(badInput('action'));
  });

  it('keeps everything, unless it has a retention', async () => {
    const { videoStyle, another, add, query } = await setUp();
    await add('old');
    await query(`update video_style_action set at = now() - interval '91 days'`);
    await add('new');
    await runCron(videoStyle);
    expect((await videoStyle.history()).entries).toHaveLength(2);
    await runCron(another({ historyRetention: '90d' }));
    expect((await videoStyle.history()).entries).toMatchObject([{ selection: { ref: 'new' } }]);
    expect(() => open({ historyRetention: '90m' })).toThrow(/historyRetention: must be from 1d/);
  });
});
