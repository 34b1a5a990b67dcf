import type { Size } from 'video-style-core';
import { frameTimeIn } from './graph.js';

export interface Sample {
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

/** The size at which frames are compared, for a poster of this shape. */
export const sampleSize = (poster: Size): Size => ({
  width: sampleWidth,
  height: 2 * Math.ceil(((sampleWidth / 2) * poster.height) / poster.width),
});

/** Gathers the samples from what the `showinfo` filter logs about a part of the original. */
export function sampleReader(part: { start: number; duration: number }) {
  const samples: Sample[] = [];
  let time = 0;
  const onInfo = (text: string) => {
    time = frameTimeIn(text) ?? time;
    const [, mean, deviation] = /mean:\[(\d+).*stdev:\[([\d.]+)/.exec(text) ?? [];
    if (!mean || time >= part.duration) return;
    samples.push({
      time: part.start + time,
      brightness: Number(mean),
      contrast: Number(deviation),
    });
  };
  return { samples, onInfo };
}

/**
 * Chooses a frame that shows something: the first from the poster's planned time on that has nearly
 * the most contrast of any, or else an earlier one. Gives its time in the original, in seconds.
 */
export function choosePosterTime(samples: Sample[], plannedTime: number): number {
  // In a video of plain colours, the brightest frame is the one that is not a fade.
  const score = samples.some(({ contrast }) => contrast >= plainContrast)
    ? 'contrast'
    : 'brightness';
  const best = samples.reduce((most, sample) => Math.max(most, sample[score]), 0);
  const good = samples.filter((sample) => sample[score] >= best * goodShare);
  const chosen = good.find((sample) => sample.time >= plannedTime) ?? good.at(-1);
  return Number((chosen?.time ?? plannedTime).toFixed(4));
}
