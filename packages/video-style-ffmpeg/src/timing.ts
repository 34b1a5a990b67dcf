import type { OutputPlan } from 'video-style-core';
import { perSecond, type FrameRate } from './frame-rate.js';
import type { Original } from './original.js';

type Trim = OutputPlan['trim'];

/** A run of the rendition's frames. */
export interface FrameRun {
  first: number;
  frames: number;
}

/** Tracks that start or end this close to each other differ only by padding and rounding. */
export const slackSeconds = 0.1;

/** Key frames come this often. In a stream each starts a segment. */
export const segmentSeconds = 4;

export const segmentFrames = (rate: FrameRate) => Math.ceil(segmentSeconds * perSecond(rate));

/** The part of the original that a rendition shows, in seconds. */
export const partOf = ({ video }: Original, trim: Trim) =>
  trim ?? { start: 0, duration: video.duration };

/** How long the last frame must stay on screen, for the picture to last as long as the rendition. */
export function holdSecondsFor({ video, track, end }: Original, trim: Trim): number {
  if (trim) return Math.max(0, trim.start + trim.duration - track.end) + slackSeconds;
  const overhang = Math.min(end, video.duration) - track.end;
  return overhang > slackSeconds ? overhang : 0;
}

/** The arguments that end the output, where it would not end at the right time by itself. */
export function endArguments({ video, track, end, frameRate }: Original, trim: Trim): string[] {
  if (trim) return ['-t', String(trim.duration)];
  // ffmpeg 7 shows a last frame of unknown length for as long as the pause before it.
  const [previous = 0, last = 0] = track.times.toSorted((a, b) => a - b).slice(-2);
  // A slow but steady rate has no such pause, and an end would cut off the frames that AVI shows late.
  if (last - previous <= Math.max(slackSeconds, 1.5 / perSecond(frameRate))) return [];
  return ['-t', (Math.max(end, video.duration) + slackSeconds).toFixed(3)];
}
