// A player that chose a rung by its average stalls at a burst, so Apple asks for a peak of at most twice
// that. The average is known only after the encoding, so bursts are found then and encoded again.
import { lowestRateOf } from '../bit-rate.js';
import type { FrameRate } from '../frame-rate.js';
import type { Mp4Track } from '../mp4/read.js';
import { sum } from '../sum.js';
import type { FrameRun } from '../timing.js';
import type { Rung } from './ladder.js';
import { segmentRatesOf, type SegmentRates } from './segment-rates.js';

/** What keeps the rungs' peaks down. */
export interface PeakLimit {
  /** The frames that take too many bits in some rung, in order. */
  bursts: FrameRun[];
  /** The bits a second that a file's picture gets there, by name. Files that need no limit have none. */
  rates: Partial<Record<string, number>>;
  /** How often the rungs have been found to peak too high. */
  round: number;
}

/** This ratio of peak to average is a little under 2, because the container's bytes are not counted. */
const toleratedRatio = 1.98;

/** A limit rests on an estimate, so its result is measured. Each further round aims at a lower ratio. */
const aimedRatios = [1.9, 1.75, 1.5];

/** The limit must fit a command line, so more bursts than this are joined to their neighbours. */
const maxBursts = 500;

/**
 * Estimates the bits a second of a segment whose picture has a limit. An encoder saves up one second's
 * bits at most, so a short burst cannot use all that the calm frames before it left.
 */
function spentUnder(rate: number, { frameSizes, frames, seconds, sound }: SegmentRates): number {
  let [saved, spent] = [rate, 0];
  for (const size of frameSizes) {
    const bits = Math.min(8 * size, saved);
    spent += bits;
    saved = Math.min(rate, saved - bits + (rate * seconds) / frames);
  }
  return spent / seconds + sound;
}

const highest = (numbers: number[]) => numbers.reduce((a, b) => Math.max(a, b), 0);

/** Estimates a rung's peak under a limit, and its ratio to the average. Without a limit both are exact. */
function peakUnder(rate: number, segments: SegmentRates[]) {
  const rates = segments.map((segment) => spentUnder(rate, segment));
  const bits = sum(segments.map(({ seconds }, index) => seconds * (rates[index] ?? 0)));
  const peak = highest(rates);
  return { peak, ratio: peak / (bits / sum(segments.map(({ seconds }) => seconds))) };
}

/** Finds the highest limit in a range that gives a rung the ratio `aim`, and the segments that need it. */
function limitRung(segments: SegmentRates[], aim: number, [minRate, maxRate]: [number, number]) {
  if (peakUnder(Infinity, segments).ratio <= toleratedRatio) return undefined;
  // A lower limit lowers the average too, so it is found by trying.
  let rate = Math.min(maxRate, highest(segments.map(({ picture }) => picture)));
  while (rate > minRate && peakUnder(rate, segments).ratio > aim) rate *= 0.98;
  rate = Math.round(Math.max(rate, minRate));
  const { peak } = peakUnder(rate, segments);
  const bursts = segments.filter(({ picture, sound }) => picture + sound > peak);
  return bursts.length > 0 ? { rate, bursts } : undefined;
}

/** Joins runs that overlap or touch, and as many that lie near each other as `maxBursts` demands. */
function joined(runs: FrameRun[], gap = 0): FrameRun[] {
  const result: FrameRun[] = [];
  for (const { first, frames } of runs.toSorted((a, b) => a.first - b.first)) {
    const last = result.at(-1);
    if (last && first <= last.first + last.frames + gap)
      last.frames = Math.max(last.frames, first + frames - last.first);
    else result.push({ first, frames });
  }
  return result.length > maxBursts ? joined(result, 2 * gap + 1) : result;
}

/**
 * Measures the rungs from their picture and sound, which were encoded under the limit `before` if there
 * is one. Gives undefined if none peaks too high, or if no limit can do more.
 */
export function findPeakLimit(
  { frameRate, quality }: { frameRate: FrameRate; quality: number | undefined },
  encoded: { rung: Rung; tracks: Mp4Track[] }[],
  before: PeakLimit = { bursts: [], rates: {}, round: 0 },
): PeakLimit | undefined {
  const aim = aimedRatios[before.round];
  if (!aim) return undefined;
  const limits = encoded.flatMap(({ rung, tracks }) => {
    const name = rung.pictureFile;
    const minRate = Math.round(lowestRateOf(frameRate, rung, quality));
    const maxRate = before.rates[name] ?? Infinity;
    if (maxRate === minRate) return [];
    const limit = limitRung(segmentRatesOf(tracks), aim, [minRate, maxRate]);
    return limit ? [{ ...limit, name }] : [];
  });
  if (limits.length === 0) return undefined;
  return {
    bursts: joined([...before.bursts, ...limits.flatMap(({ bursts }) => bursts)]),
    rates: { ...before.rates, ...Object.fromEntries(limits.map(({ name, rate }) => [name, rate])) },
    round: before.round + 1,
  };
}

export const burstsIn = (limit: PeakLimit | undefined, { first, frames }: FrameRun) =>
  (limit?.bursts ?? []).filter(
    (burst) => burst.first < first + frames && burst.first + burst.frames > first,
  );

/** The arguments that have x264 keep to the limit in the bursts among a file's frames, and nowhere else. */
export function peakArguments(limit: PeakLimit | undefined, name: string, run: FrameRun): string[] {
  const rate = limit?.rates[name];
  if (!rate) return [];
  const kilobits = Math.ceil(rate / 1000);
  const zones = burstsIn(limit, run).map(({ first, frames }) => {
    const [from, to] = [Math.max(0, first - run.first), first + frames - 1 - run.first];
    return `${from},${to},vbv-maxrate=${kilobits},vbv-bufsize=${kilobits}`;
  });
  return zones.length > 0 ? ['-x264-params', `zones=${zones.join('/')}`] : [];
}
