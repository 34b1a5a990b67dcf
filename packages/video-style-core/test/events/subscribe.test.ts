import { describe, expect, it, vi } from 'vitest';
import { setUp } from '../support/system.js';
import { emit, eventually } from './support.js';

const quick = { cronInterval: 50, shutdownGrace: 50 };

function collector() {
  const refs = [];
  return { refs, handler: ({ data }) => void refs.push(data.ref) };
}

describe('events.subscribe', () => {
  it('starts a new name from now, and a known one where it left off', async () => {
    const { videoStyle, another, query } = await setUp(quick);
    const [{ refs, handler }, other] = [collector(), collector()];
    await emit(query, ['before']);
    await videoStyle.events.subscribe('cache', handler);
    await videoStyle.events.subscribe('removals', other.handler, { types: ['video.removed'] });
    await emit(query, ['first']);
    await eventually(() => expect(refs).toEqual(['first']));
    await videoStyle.close();
    await emit(query, ['while away']);
    await another().events.subscribe('cache', handler);
    await eventually(() => expect(refs).toEqual(['first', 'while away']));
    expect(other.refs).toEqual([]);
  });

  it('gives each event to one of the processes that share a name, in order', async () => {
    const { another, query } = await setUp(quick);
    const { refs, handler } = collector();
    await Promise.all(
      [another(), another()].map(({ events }) => events.subscribe('cache', handler)),
    );
    const sent = Array.from({ length: 150 }, (_, n) => `v${n}`);
    await emit(query, sent);
    await eventually(() => expect(refs).toEqual(sent));
  });

  it('hands on the event of a process that stopped or died in its handler', async () => {
    const { videoStyle, another, query } = await setUp(quick);
    const hang = vi.fn(() => new Promise(() => undefined));
    const stopped = await videoStyle.events.subscribe('cache', hang);
    await emit(query, ['a']);
    await eventually(() => expect(hang).toHaveBeenCalledTimes(1));
    await stopped.stop();
    await another().events.subscribe('cache', hang);
    await eventually(() => expect(hang).toHaveBeenCalledTimes(2));

    const { refs, handler } = collector();
    await another().events.subscribe('cache', handler);
    await query('update video_style_subscription set lease_expires_at = now()');
    await eventually(() => expect(refs).toEqual(['a']));
  });

  it('sets aside events that keep failing, warns, and delivers them later', async () => {
    const { videoStyle, query } = await setUp(quick);
    const { refs, handler } = collector();
    const onError = vi.fn();
    let isBroken = true;
    function picky(event) {
      if (isBroken && event.data.ref.startsWith('bad')) throw new Error('No such product');
      handler(event);
    }
    await videoStyle.events.subscribe('cache', picky, { onError });
    await emit(query, ['a', 'bad 1', 'bad 2', 'b', 'c']);
    await eventually(async () => {
      await query('update video_style_subscription set retry_at = null');
      expect(refs).toEqual(['a', 'b', 'c']);
    });
    expect(onError).toHaveBeenCalledWith(new Error('No such product'));
    expect((await videoStyle.activity()).warnings).toContain(
      'The event handler "cache" takes new events, but keeps failing on 2 older events: No such product',
    );
    isBroken = false;
    await eventually(async () => {
      await query('update video_style_event_retry set retry_at = now()');
      expect(refs.toSorted()).toEqual(['a', 'b', 'bad 1', 'bad 2', 'c']);
      expect((await videoStyle.activity()).warnings.join()).not.toContain('cache');
    });
  });
});
