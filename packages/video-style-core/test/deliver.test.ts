import { writeFile } from 'node:fs/promises';
import { describe, expect, it, vi } from 'vitest';
import { renderVideo } from '../src/index.js';
import { fakePlugin, retry } from './support/provider.js';
import { badInput, enterTempDir, hostKysely, runCron, setUp } from './support/system.js';

const original = { url: expect.stringMatching(/^\/media\/.*\/original\.mp4$/), type: 'video/mp4' };

describe('delivery', () => {
  it('gives the original until the sync, and then gives it last', async () => {
    const { videoStyle, provider, add } = await setUp({ styles: { small: { width: 80 } } });
    await add('intro');
    expect(await videoStyle.deliver('intro', 'small')).toMatchObject({
      ready: false,
      sources: [original],
      width: 80,
      height: 60,
    });
    expect(provider.sync).not.toHaveBeenCalled();
    await runCron(videoStyle);
    expect(await videoStyle.deliver('intro', 'small')).toMatchObject({
      ready: true,
      sources: [{ url: '/fake/small' }, original],
      poster: '/fake/small.jpg',
    });
  });

  it('shares a reading of the settings between overlapping calls, and misses no change', async () => {
    const { videoStyle, provider, add } = await setUp();
    await add('intro');
    await runCron(videoStyle);
    await enterTempDir();
    async function settingsOfCalls() {
      provider.deliver.mockClear();
      await Promise.all([1, 2, 3].map(() => videoStyle.deliver('intro')));
      return [...new Set(provider.deliver.mock.calls.map(([{ settings }]) => settings))];
    }
    await writeFile('.env', 'FAKE_KEY_FILE=key');
    await writeFile('key', 'one');
    expect(await settingsOfCalls()).toEqual([{ key: 'one', folder: 'videos' }]);
    await writeFile('key', 'two');
    expect(await settingsOfCalls()).toEqual([{ key: 'two', folder: 'videos' }]);
    await writeFile('.env', 'FAKE_FOLDER=films');
    expect(await settingsOfCalls()).toEqual([{ folder: 'films' }]);
  });

  it('never moves a scheduled retry', async () => {
    const { videoStyle, provider, add, rows } = await setUp();
    await add('intro');
    provider.sync.mockResolvedValue(retry());
    await runCron(videoStyle);
    const before = await rows();
    await videoStyle.deliver('intro', 'default');
    await videoStyle.styles.warm();
    await add('intro');
    expect(await rows()).toEqual(before);
  });

  it('schedules a style that was added later once, however many requests race', async () => {
    const { add, another, rows } = await setUp();
    await add('intro');
    const later = another({ plugins: [fakePlugin({ id: 'later' })] });
    await Promise.all(Array.from({ length: 20 }, () => later.deliver('intro', 'default')));
    expect(await rows()).toMatchObject([
      { provider: 'fake' },
      { provider: 'later', status: 'pending_sync' },
    ]);
  });

  it('falls back to the original, and says why, when the provider cannot build URLs', async () => {
    const { videoStyle, provider, add } = await setUp();
    await add('intro');
    await runCron(videoStyle);
    provider.deliver.mockImplementation(() => {
      throw new Error('No endpoint');
    });
    expect(await videoStyle.deliver('intro', 'default')).toMatchObject({
      ready: false,
      sources: [original],
      problem: 'No endpoint',
    });
  });

  it('serves a listing in one query, in order, with null for what is not there', async () => {
    const { url, add, another } = await setUp();
    const [first, second] = [await add('first'), await add('second')];
    const log = vi.fn();
    const videoStyle = another({ db: hostKysely(url, { log }) });
    expect(await videoStyle.deliverMany([], 'default')).toEqual([]);
    log.mockClear();
    const found = await videoStyle.deliverMany(
      ['second', 'a "b",{c}\\', first.id, 'second'],
      'default',
    );
    expect(found.map((each) => each?.videoId ?? each)).toEqual([
      second.id,
      null,
      first.id,
      second.id,
    ]);
    expect(log).toHaveBeenCalledOnce();
  });

  it('keeps the original out of a signed style, and rounds the expiry up to a window', async () => {
    const { videoStyle, add } = await setUp({
      styles: { paid: { signed: true }, lenient: { signed: true, fallback: true } },
    });
    await add('intro');
    expect((await videoStyle.deliver('intro', 'paid')).sources).toEqual([]);
    expect((await videoStyle.deliver('intro', 'lenient')).sources).toEqual([original]);
    await runCron(videoStyle);
    const now = Date.now() / 1000;
    const { sources } = await videoStyle.deliver('intro', 'paid');
    const until = Number(sources[0].url.split('=')[1]);
    expect([sources.length, until % 900]).toEqual([1, 0]);
    expect(until - now).toSatisfy((seconds) => seconds >= 3600 && seconds < 4560);
  });

  it('orders a responsive style’s sources by query, then fallback, then original', async () => {
    const media = '(max-width: 600px)';
    const hero = { responsive: [{ media, style: 'small' }], fallback: 'large' };
    const { videoStyle, add } = await setUp({
      styles: { hero, small: { width: 40 }, large: { width: 120 } },
    });
    await add('intro');
    await runCron(videoStyle);
    const { sources, ...rest } = await videoStyle.deliver('intro', 'hero');
    expect(sources).toEqual([
      { url: '/fake/small', type: 'video/mp4', media },
      { url: '/fake/large', type: 'video/mp4' },
      original,
    ]);
    expect(rest).toMatchObject({ width: 120, poster: '/fake/large.jpg' });
  });

  it('names an unknown style or video, and too long a list', async () => {
    const { videoStyle } = await setUp();
    await expect(videoStyle.deliver('x', 'constructor')).rejects.toMatchObject(badInput('style'));
    await expect(videoStyle.renderVideo('x', 'default')).rejects.toMatchObject({
      code: 'not_found',
    });
    await expect(videoStyle.deliverMany(Array(1001).fill('x'), 'default')).rejects.toMatchObject(
      badInput('videos'),
    );
  });
});

describe('renderVideo', () => {
  it('sets the size, and escapes every value', () => {
    const sources = [{ url: '/a?b&c', type: 'video/webm; codecs="vp9"', media: '(width < 9px)' }];
    expect(
      renderVideo({
        sources,
        poster: `"'>`,
        width: 4,
        height: 2,
        player: { controls: false, muted: true },
      }),
    ).toBe(
      [
        '<video width="4" height="2" poster="&quot;&#39;&gt;" muted>',
        '  <source src="/a?b&amp;c" type="video/webm; codecs=&quot;vp9&quot;" media="(width &lt; 9px)">',
        '</video>',
      ].join('\n'),
    );
  });
});
