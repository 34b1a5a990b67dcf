import { describe, expect, it } from 'vitest';
import { fakePlugin, retry } from './support/provider.js';
import { open, runCron, setUp } from './support/system.js';

const providers = ['one', 'two'];

async function setUpBoth(styles = { default: { providers } }) {
  const [one, two] = providers.map((id) => fakePlugin({ id }));
  // The plugins are in the other order, which must not matter.
  const system = await setUp({ plugins: [two, one], styles });
  return { ...system, one, two };
}

const urlsOf = ({ sources }) => sources.map(({ url }) => url.replace(/^\/media.*/, 'original'));

describe('a style with several providers', () => {
  it('is ready with any one, delivers them in order, and says so once', async () => {
    const { videoStyle, add, one } = await setUpBoth();
    await add();
    one.provider.sync.mockResolvedValueOnce(retry());
    await runCron(videoStyle);
    const partial = await videoStyle.deliver('intro');
    expect(partial).toMatchObject({ ready: true, poster: '/two/default.jpg' });
    expect(urlsOf(partial)).toEqual(['/two/default', 'original']);
    const readyEvents = async () =>
      (await videoStyle.events.list({ types: ['video.ready'] })).events;
    expect(await readyEvents()).toHaveLength(1);

    await videoStyle.retries.makeDueNow();
    await runCron(videoStyle);
    const whole = await videoStyle.deliver('intro');
    expect(whole.poster).toBe('/one/default.jpg');
    expect(urlsOf(whole)).toEqual(['/one/default', '/two/default', 'original']);
    expect(await readyEvents()).toHaveLength(1);
  });

  it('falls through under each media query, and past a provider that cannot build its URLs', async () => {
    const { videoStyle, add, one } = await setUpBoth({
      small: { providers: ['two', 'one'] },
      wide: { providers },
      hero: { responsive: [{ media: 'print', style: 'small' }], fallback: 'wide' },
    });
    await add();
    await runCron(videoStyle);
    const { sources } = await videoStyle.deliver('intro', 'hero');
    expect(sources.slice(0, -1).map(({ url, media }) => [url, media])).toEqual([
      ['/two/small', 'print'],
      ['/one/small', 'print'],
      ['/one/wide', undefined],
      ['/two/wide', undefined],
    ]);
    one.provider.deliver.mockImplementation(() => {
      throw new Error('No signing key');
    });
    expect(await videoStyle.deliver('intro', 'hero')).toMatchObject({
      ready: true,
      poster: '/two/wide.jpg',
      problem: 'No signing key',
    });
  });

  it('is synced by workers that each load one provider, and gives each its own id', async () => {
    const { videoStyle, add, another, one, two } = await setUpBoth();
    await add();
    const worker = another({ plugins: [two] });
    expect(worker.styles.list()).toMatchObject([{ provider: 'two', providers }]);
    expect((await videoStyle.events.list({ types: ['video.ready'] })).events).toEqual([]);
    await runCron(worker);
    await runCron(another({ plugins: [one] }));
    expect(urlsOf(await videoStyle.deliver('intro'))).toHaveLength(3);
    expect(two.provider.deliver.mock.lastCall[0].style.provider).toBe('two');
    expect((await videoStyle.events.list({ types: ['video.ready'] })).events).toHaveLength(1);
  });

  it.each([
    [{ features: [] }, 'signed: TWO cannot do this'],
    [{ checkStyle: () => [{ field: 'audio', problem: 'is needed' }] }, 'audio: is needed (TWO)'],
  ])('is refused if a later provider cannot do all of it', (limits, message) => {
    const plugins = [fakePlugin({ id: 'one' }), fakePlugin({ id: 'two', ...limits })];
    expect(() => open({ plugins, styles: { hero: { providers, signed: true } } })).toThrow(message);
  });
});
