import type { OutputPlan, PieceAttempt } from 'video-style-core';
import type { Rendition } from '../files.js';
import { perSecond } from '../frame-rate.js';
import { burstsIn, type PeakLimit } from '../hls/peaks.js';
import type { Original } from '../original.js';
import type { FfmpegSettings } from '../settings.js';
import { holdSecondsFor, partOf, segmentFrames, segmentSeconds, type FrameRun } from '../timing.js';
import type { Spec } from '../variant.js';
import { seekMarginSeconds } from './clock.js';

/** The frames of one piece. */
export interface Stretch extends FrameRun {
  /** Where in the original its decoding starts, in seconds. */
  seek: number;
}

/** What is found out once for all the pieces. */
export interface Plan {
  original: Omit<Original, 'file' | 'video'>;
  stretches: Stretch[];
  /** The joining sets it if a rung peaks too high. The stretches that it concerns are then repeated. */
  peakLimit?: PeakLimit;
  /** The indexes of the repeated stretches, in the order of their pieces. */
  repeats: number[];
}

export type PlannedAttempt = PieceAttempt<FfmpegSettings, Rendition, Spec, Plan>;

// The sound is the first piece. A piece for each stretch follows, and then one for each that is repeated.
export const soundPiece = 0;
export const pieceOfStretch = (index: number) => index + 1;

/** Adds a piece to a plan for each stretch that has a burst under a new limit. */
export function withRepeats(plan: Plan, peakLimit: PeakLimit): Plan {
  const bursting = plan.stretches.flatMap((stretch, index) =>
    burstsIn(peakLimit, stretch).length > 0 ? [index] : [],
  );
  return { ...plan, peakLimit, repeats: [...plan.repeats, ...bursting] };
}

export function stretchOfPiece(plan: Plan, number: number) {
  const repeated = plan.repeats[number - pieceOfStretch(plan.stretches.length)];
  return { index: repeated ?? number - pieceOfStretch(0), isRepeat: repeated !== undefined };
}

/** Longer pieces take the place of more, so that the plan stays small. */
const maxStretches = 1000;

/** Pictures are stored out of order by this many at most, so a seek to that many earlier is safe. */
const reorderedPictures = 16;

function countFrames(original: Original, trim: OutputPlan['trim'], lastPicture: number): number {
  const rate = perSecond(original.frameRate);
  if (trim) return Math.ceil(trim.duration * rate - 1e-6);
  const end = original.track.end + holdSecondsFor(original, trim);
  // The last picture gets a frame even if its length is unknown, unless it lies midway between two.
  return Math.max(Math.round(end * rate), Math.round(lastPicture * rate - 1e-6) + 1);
}

/** Cuts a rendition into stretches of whole segments. */
export function planPieces(original: Original, trim: OutputPlan['trim'], pieceMs: number): Plan {
  const { track, picture, density, end, sound, frameRate, canSeek, clockStart } = original;
  const { start } = partOf(original, trim);
  const times = track.times.filter((time) => time <= track.end).toSorted((a, b) => a - b);
  const lastPicture = times.at(-1) ?? 0;
  const total = countFrames(original, trim, lastPicture);
  const segment = segmentFrames(frameRate);
  const length =
    segment *
    Math.max(
      Math.round(pieceMs / 1000 / segmentSeconds),
      Math.ceil(total / segment / maxStretches),
    );

  // A rest of under half a segment joins the stretch before it, as it joins the last segment.
  const count = Math.max(1, Math.floor((total - segment / 2) / length) + 1);
  const stretches = Array.from({ length: count }, (_, index) => {
    const first = index * length;
    const onScreen = times.findLastIndex((time) => time <= start + first / perSecond(frameRate));
    const safe = times[onScreen - reorderedPictures] ?? 0;
    const seek = Math.max(0, canSeek ? safe : safe - seekMarginSeconds);
    const frames = index === count - 1 ? total - first : length;
    return { first, frames, seek: Number(seek.toFixed(3)) };
  });

  const outline = { ...track, summary: '', details: '', sizes: [] };
  return {
    original: {
      ...{ picture, density, end, sound, frameRate, canSeek, clockStart },
      track: { ...outline, times: [track.times[0] ?? 0, lastPicture] },
    },
    stretches,
    repeats: [],
  };
}
