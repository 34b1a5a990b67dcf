import type { Mp4Track } from '../mp4/read.js';
import { sum } from '../sum.js';
import type { FrameRun } from '../timing.js';

/** What one segment of a rung spends. */
export interface SegmentRates extends FrameRun {
  seconds: number;
  /** The bytes of each of its frames. */
  frameSizes: Uint32Array;
  /** The bits a second of its two tracks. */
  picture: number;
  sound: number;
}

/** Measures the segments that a picture and its sound will be cut into. */
export function segmentRatesOf([picture, sound]: Mp4Track[]): SegmentRates[] {
  if (!picture) return [];
  const segments = picture.keyFrames.map((first, index) => {
    const end = picture.keyFrames[index + 1] ?? picture.sizes.length;
    const seconds = sum(picture.durations.subarray(first, end)) / picture.ticksPerSecond;
    const frameSizes = picture.sizes.subarray(first, end);
    const rates = { picture: (8 * sum(frameSizes)) / seconds, sound: 0 };
    return { first, frames: end - first, seconds, frameSizes, ...rates };
  });
  if (!sound) return segments;
  // All segments but the last are equally long.
  const ticksPerSegment = (segments[0]?.seconds ?? 0) * sound.ticksPerSecond;
  let time = sound.start;
  for (const [index, size] of sound.sizes.entries()) {
    const segment = segments[Math.floor(time / ticksPerSegment)] ?? segments.at(-1);
    if (segment) segment.sound += (8 * size) / segment.seconds;
    time += sound.durations[index] ?? 0;
  }
  return segments;
}
