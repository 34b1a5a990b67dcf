import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planOutput } from '../src/index.js';
import { fakePlugin } from './support/provider.js';
import { open } from './support/system.js';

describe('a style', () => {
  it.each([
    ['width', { width: -1 }],
    ['widht', { widht: 100 }],
    ['fit', { fit: 'cover', width: 100 }],
    ['codecs', { codecs: [] }],
    ['codecs', { codecs: ['hevc'] }],
    ['quality', { quality: 101 }],
    ['trim', { trim: { start: 5, end: 2 } }],
    ['trim', { trim: { end: 2, duration: 2 } }],
    ['poster.time', { poster: { time: -1 } }],
    ['player.preload', { player: { preload: 'all' } }],
    ['signed.expiresIn', { signed: { expiresIn: '10x' } }],
    ['provider', { provider: 'nope' }],
    ['providers', { providers: ['nope', 'neither'] }],
    ['providers', { providers: [] }],
    ['providers', { providers: ['fake', 'fake'] }],
    ['providers', { providers: 'fake' }],
    ['providers', { provider: 'fake', providers: ['fake'] }],
    ['hls', { hls: { ladder: [360] } }],
    ['fallback', { responsive: [{ media: 'print', style: 'plain' }], fallback: 'hero' }],
    ['responsive.style', { responsive: [{ media: 'print', style: 'nope' }], fallback: 'plain' }],
  ])('is refused at start-up, naming %s, for %j', (field, hero) => {
    expect(() => open({ styles: { plain: {}, hero } })).toThrow(`Style "hero", ${field}: `);
  });

  it('can be refused by its provider', () => {
    const plugins = [fakePlugin({ checkStyle: () => [{ field: 'audio', problem: 'is needed' }] })];
    expect(() => open({ plugins })).toThrow('Style "default", audio: is needed');
  });

  it('has equal output for equal settings, however they are written', () => {
    const styles = {
      a: { trim: { start: 1, end: 3 } },
      b: { poster: true, codecs: ['h264'], trim: { duration: 2, start: 1 } },
    };
    const [a, b] = open({ styles }).styles.list();
    expect(JSON.stringify(a.output)).toBe(JSON.stringify(b.output));
  });
});

describe('planOutput', () => {
  const plan = (output, video = {}) =>
    planOutput(
      { fit: 'contain', codecs: ['h264'], audio: true, ...output },
      { width: 854, height: 480, duration: 1, ...video },
    );

  it.each([
    [{ width: 300 }, { width: 300, height: 168 }],
    [
      { width: 4000, height: 4000 },
      { width: 854, height: 480 },
    ],
    [
      { width: 601, height: 601, fit: 'cover' },
      { width: 600, height: 600 },
    ],
    [{ poster: { time: 0, auto: true } }, { poster: { time: 0.1, auto: true } }],
    [{ poster: { time: 5 } }, { poster: { time: 0.9 } }],
    [{ trim: { start: 5, duration: 5 } }, { trim: { start: 0.9, duration: 0.1 } }],
    [{ trim: { start: 0.2 }, poster: { time: 0.3 } }, { poster: { time: 0.5 } }],
    [
      { width: 100, height: 100, fit: 'cover', poster: { time: 0, width: 400 } },
      { poster: { width: 400, height: 400 } },
    ],
  ])('makes of %j: %j', (output, expected) => {
    expect(plan(output)).toMatchObject(expected);
  });

  it('gives even sizes within box and original, and offsets within the video', () => {
    const pixels = fc.integer({ min: 2, max: 8192 });
    const seconds = fc.integer({ min: 1, max: 20_000 }).map((ms) => ms / 1000);
    const shape = fc.record({ width: pixels, height: pixels, duration: seconds });
    const property = fc.property(shape, shape, seconds, (video, { duration, ...box }, time) => {
      const planned = plan({ ...box, trim: { start: time, duration }, poster: { time } }, video);
      for (const side of ['width', 'height']) {
        expect(planned[side] % 2).toBe(0);
        expect(planned[side]).toBeLessThanOrEqual(Math.min(video[side], box[side]));
      }
      expect(planned.poster.time).toBeLessThan(video.duration);
      expect((planned.trim?.start ?? 0) + (planned.trim?.duration ?? 0)).toBeLessThan(
        video.duration + 1e-6,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
