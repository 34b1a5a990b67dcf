import type { Size } from 'video-style-core';
import { perSecond, type FrameRate } from './frame-rate.js';
import type { Original } from './original.js';
import { segmentSeconds } from './timing.js';
import type { Track } from './track-list.js';

/** The most that a track spends, in the bits that H.264 would need for it. */
export interface Density {
  /** The bits a second of its densest segment. */
  peakRate: number;
  largestFrame: number;
}

/** What an encoder may spend: `rate` bits a second in the long run, and `buffer` bits at once. */
export interface RateLimit {
  rate: number;
  buffer: number;
}

/** H.264 needs up to twice the bits of these codecs for the same picture. */
const efficientCodecs = ['hevc', 'vvc', 'vp9', 'av1'];

export const defaultQuality = 70;

/** SVT-AV1 accepts no higher limit. */
const highestRate = 100_000_000;

export function densityOf({ codec, times, sizes, end }: Track): Density {
  const bitsPerByte = efficientCodecs.includes(codec) ? 16 : 8;
  const segments = new Map<number, number>();
  for (const [index, time] of times.entries()) {
    const segment = Math.floor(Math.max(0, time) / segmentSeconds);
    segments.set(segment, (segments.get(segment) ?? 0) + (sizes[index] ?? 0));
  }
  const mostBits = (bytes: number[]) => bitsPerByte * bytes.reduce((a, b) => Math.max(a, b), 0);
  return {
    peakRate: mostBits([...segments.values()]) / Math.min(segmentSeconds, end || segmentSeconds),
    largestFrame: mostBits(sizes),
  };
}

/** Twenty points of quality double the bits. */
const factorOf = (quality: number) => 2 ** ((quality - defaultQuality) / 20);

/** The usual rate is 3 Mbit/s for 720p at 30 frames a second. */
function usualRateOf(frameRate: FrameRate, { width, height }: Size, quality: number): number {
  const forMotion = Math.sqrt(Math.max(1, perSecond(frameRate) / 30));
  const forSize = Math.max(200_000, 3e6 * ((width * height) / (1280 * 720)) ** 0.75);
  return factorOf(quality) * forMotion * forSize;
}

/** No limit is lower than this, because anything that moves would fall apart. */
export const lowestRateOf = (frameRate: FrameRate, size: Size, quality = defaultQuality) =>
  usualRateOf(frameRate, size, quality) / 10;

/**
 * Limits a picture of some size. No segment gets more than twice the usual rate for that size. Nor
 * does it get much more than the original's densest, since further bits would only copy its flaws.
 */
export function rateLimitOf(original: Original, size: Size, quality = defaultQuality): RateLimit {
  const { video, density, frameRate } = original;
  const usual = usualRateOf(frameRate, size, quality);
  const enlargement = (size.width * size.height) / (video.width * video.height);
  const allowance = Math.max(1, factorOf(quality)) * Math.max(1, enlargement);
  const lowest = lowestRateOf(frameRate, size, quality);
  const rate = Math.min(1.5 * usual, Math.max(lowest, allowance * density.peakRate));
  // A video of slides spends nearly all its bits on key frames, and each must fit the buffer.
  const buffer = Math.min(2 * usual, Math.max(rate, 2 * allowance * density.largestFrame));
  return { rate: Math.round(Math.min(highestRate, rate)), buffer: Math.round(buffer) };
}
