import type { OutputSettings, Size } from 'video-style-core';
import { formats } from '../codecs.js';

/** One size of a stream, and the encoded files whose tracks are copied into its segments. */
export interface Rung extends Size {
  /** The start of the names of its playlist and segments, such as `720p`. */
  name: string;
  pictureFile: string;
  soundFile: string;
}

const evenBelow = (pixels: number) => Math.max(2, Math.floor(pixels / 2) * 2);

/**
 * Gives the rungs of a style, from the lowest up, in the shape of its planned size. Heights above
 * that size or above the source are left out. If that leaves none, there is one at the limit.
 */
export function planRungs({ hls, codecs }: OutputSettings, plan: Size, source: Size): Rung[] {
  if (!hls) return [];
  // `cover` may enlarge the picture. The extra pixel allows for the rounding of the plan's sides.
  const scale = Math.min(1, (source.width + 1) / plan.width, (source.height + 1) / plan.height);
  const limit = evenBelow(Math.min(plan.height * scale, source.height));
  const fitting = [...new Set(hls.ladder.map(evenBelow))].filter((height) => height <= limit);
  const heights = fitting.length > 0 ? fitting : [limit];

  // Nothing is encoded twice: the style's MP4 gives the sound, and the picture at its own size.
  const mp4 = codecs.includes('h264') ? formats.h264.fileName : undefined;
  const fileOf = (height: number) => (mp4 && height === plan.height ? mp4 : `${height}p.mp4`);
  return heights.map((height) => ({
    name: `${height}p`,
    width: Math.max(2, 2 * Math.round((plan.width * height) / plan.height / 2)),
    height,
    pictureFile: fileOf(height),
    soundFile: mp4 ?? fileOf(Math.min(...heights)),
  }));
}
