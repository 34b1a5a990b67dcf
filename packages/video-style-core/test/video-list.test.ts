import { clip } from 'video-style-test-kit';
import { describe, expect, it } from 'vitest';
import { fakePlugin } from './support/provider.js';
import { badInput, hostKysely, runCron, setUp } from './support/system.js';

const refsOf = ({ videos }) => videos.map(({ ref }) => ref);

describe('listing videos', () => {
  it('pages through equal times without a gap or a repeat, while videos are replaced and removed', async () => {
    const { videoStyle, seed, query } = await setUp();
    const { videos } = videoStyle;
    await seed(7);
    await query('update video_style_video set ref = id');
    const all = refsOf(await videos.list());
    const first = await videos.list({ limit: 3 });
    await videos.remove(all[2]);
    await videos.replace(all[0], { file: await clip() });
    await videos.replace(all[5], { file: await clip() });
    const second = await videos.list({ limit: 4, after: first.next });
    expect([...refsOf(first), ...refsOf(second)]).toEqual(all);
    expect(second.next).toBeNull();
  });

  it('searches titles, refs, names and ids, and takes no character as a wildcard', async () => {
    const { videos } = (await setUp()).videoStyle;
    const file = await clip();
    const { id } = await videos.add({ file, ref: 'a', title: 'Café tour', name: 'one.mp4' });
    await videos.add({ file, ref: '100%_off', name: 'two.mp4' });
    await videos.replace('a', { file: await clip({ seed: 1 }), name: 'three.mp4' });
    const found = async (search) => refsOf(await videos.list({ search }));
    for (const search of [' cafe\u0301 TOUR ', 'THREE', id])
      expect(await found(search)).toEqual(['a']);
    for (const search of ['%', '_', 'two']) expect(await found(search)).toEqual(['100%_off']);
    expect(await found('one.mp4')).toEqual([]);
    expect(await found(' ')).toHaveLength(2);
  });

  it('gives readiness and a picture, and finds what is not ready in a style', async () => {
    const plugins = [fakePlugin(), fakePlugin({ id: 'other' })];
    const { videoStyle, provider, add, another } = await setUp({ plugins });
    await add('ready');
    await runCron(videoStyle);
    provider.sync.mockResolvedValueOnce({ outcome: 'failed', cause: 'file', error: 'No' });
    await add('failed');
    await runCron(videoStyle);
    await add('pending');
    const original = expect.stringMatching(/original\.mp4$/);
    expect((await videoStyle.videos.list()).videos).toMatchObject([
      { readiness: 'pending', notReadyIn: ['default'], poster: null, original },
      { readiness: 'failed', poster: null, original },
      { readiness: 'ready', notReadyIn: [], poster: '/fake/default.jpg' },
    ]);
    expect(refsOf(await videoStyle.videos.list({ notReadyIn: 'default' }))).toEqual([
      'pending',
      'failed',
    ]);
    const closed = another({ styles: { paid: { provider: 'other', fallback: false } } });
    expect((await closed.videos.list({ limit: 1 })).videos).toMatchObject([
      { readiness: 'missing', original: null },
    ]);
  });

  it('costs as many queries for a full page as for one video', async () => {
    const { url, seed, another } = await setUp();
    await seed(60);
    let queries = 0;
    const { videos } = another({ db: hostKysely(url, { log: () => void (queries += 1) }) });
    const costOf = async (limit) => ((queries = 0), await videos.list({ limit }), queries);
    await costOf(1);
    expect([await costOf(1), await costOf(60)]).toEqual([2, 2]);
  });

  it('refuses bad input', async () => {
    const { videos } = (await setUp()).videoStyle;
    for (const query of [{ after: '17' }, { limit: 0 }, { search: 'a\0' }, { notReadyIn: 'none' }])
      await expect(videos.list(query)).rejects.toMatchObject(
        badInput(query.notReadyIn ? 'style' : Object.keys(query)[0]),
      );
  });
});
