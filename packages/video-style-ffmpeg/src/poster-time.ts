import type { OutputSettings, Size } from 'video-style-core';
import type { Original } from './original.js';
import { statisticsArguments } from './recipe.js';
import { run, type Program } from './run.js';

interface Sample {
  time: number;
  /** The mean and the standard deviation of the frame's luma, on a scale of 0 to 255. */
  brightness: number;
  contrast: number;
}

const sampleWidth = 64;
/** A frame with less contrast than this is one plain colour. */
const plainContrast = 3;
/** A frame that reaches this share of the best score is past any fade. */
const goodShare = 0.7;

/**
 * Finds a frame that shows something: the first from the poster's planned time on that has nearly
 * the most contrast of any, or else an earlier one. Gives its time in the original, in seconds.
 */
export async function findPosterTime(
  program: Program,
  original: Original,
  poster: Size & Pick<OutputSettings, 'fit'> & { time: number },
  part: { start: number; duration: number },
): Promise<number> {
  const samples: Sample[] = [];
  const height = 2 * Math.ceil(((sampleWidth / 2) * poster.height) / poster.width);
  const frame = { width: sampleWidth, height, fit: poster.fit };
  let time = 0;
  await run(program, statisticsArguments(original, frame, part), {
    onInfo(text) {
      time = Number(/ pts_time:(\S+)/.exec(text)?.[1] ?? time);
      const [, mean, deviation] = /mean:\[(\d+).*stdev:\[([\d.]+)/.exec(text) ?? [];
      if (!mean || time >= part.duration) return;
      samples.push({
        time: part.start + time,
        brightness: Number(mean),
        contrast: Number(deviation),
      });
    },
  });

  // In a video of plain colours, the brightest frame is the one that is not a fade.
  const score = samples.some(({ contrast }) => contrast >= plainContrast)
    ? 'contrast'
    : 'brightness';
  const best = samples.reduce((most, sample) => Math.max(most, sample[score]), 0);
  const good = samples.filter((sample) => sample[score] >= best * goodShare);
  const chosen = good.find((sample) => sample.time >= poster.time) ?? good.at(-1);
  return Number((chosen?.time ?? poster.time).toFixed(4));
}
