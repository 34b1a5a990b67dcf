// A player that chose a rung by its average stalls at a burst, so Apple asks for a peak of at most twice
// that. The average is known only after the encoding, so bursts are found then and encoded again.
import { lowestRateOf } from '../bit-rate.js';
import type { FrameRate } from '../frame-rate.js';
import { sum, type Mp4Track } from '../mp4/read.js';
import type { FrameRun } from '../timing.js';
import type { Rung } from './ladder.js';

/** What keeps the rungs' peaks down. */
export interface PeakLimit {
  /** The frames that take too many bits in some rung, in order. */
  bursts: FrameRun[];
  /** The bits a second that a file's picture gets there, by name. Files that need no limit have none. */
  rates: Partial<Record<string, number>>;
}

/** A segment, with the bits a second of its two tracks. */
interface Segment extends FrameRun {
  seconds: number;
  picture: number;
  sound: number;
}

/** This is a little under 2, because a second encoding does not repeat the first to the bit. */
const peakToAverage = 1.95;

/** The limit must fit a command line, so more bursts than this are joined to their neighbours. */
const maxBursts = 500;

function segmentsOf([picture, sound]: Mp4Track[]): Segment[] {
  if (!picture) return [];
  const segments = picture.keyFrames.map((first, index) => {
    const end = picture.keyFrames[index + 1] ?? picture.sizes.length;
    const seconds = sum(picture.durations.subarray(first, end)) / picture.ticksPerSecond;
    const bits = 8 * sum(picture.sizes.subarray(first, end));
    return { first, frames: end - first, seconds, picture: bits / seconds, sound: 0 };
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

const highest = (numbers: number[]) => numbers.reduce((a, b) => Math.max(a, b), 0);

/** The highest peak that a rung may have, if no segment's picture takes more than `rate`. */
function allowedPeak(segments: Segment[], rate: number): number {
  let [bits, length] = [0, 0];
  for (const { picture, sound, seconds } of segments) {
    bits += (Math.min(picture, rate) + sound) * seconds;
    length += seconds;
  }
  return (peakToAverage * bits) / length;
}

/** The most that a segment's picture can take under a limit, which lets it spend one second ahead. */
const peakUnder = (rate: number, { seconds }: Segment) => rate * (1 + 1 / seconds);

/** Finds the highest limit that keeps a rung's peak down, and the segments that need it. */
function limitRung(segments: Segment[], lowestRate: number) {
  const peakAt = (rate: number) =>
    highest(segments.map((each) => Math.min(each.picture, peakUnder(rate, each)) + each.sound));
  if (peakAt(Infinity) <= allowedPeak(segments, Infinity)) return undefined;
  // A lower limit lowers the average too, so it is found by trying.
  let rate = highest(segments.map(({ picture }) => picture));
  while (rate > lowestRate && peakAt(rate) > allowedPeak(segments, rate)) rate *= 0.98;
  rate = Math.round(Math.max(rate, lowestRate));
  const bursts = segments.filter((segment) => segment.picture > peakUnder(rate, segment));
  return bursts.length > 0 ? { rate, bursts } : undefined;
}

/** Joins runs that overlap or touch, and as many that lie near each other as `maxBursts` demands. */
function joined(runs: FrameRun[], gap = 0): FrameRun[] {
  const result: FrameRun[] = [];
  for (const { first, frames } of runs.toSorted((a, b) => a.first - b.first)) {
    const last = result.at(-1);
    if (last && first <= last.first + last.frames + gap) last.frames = first + frames - last.first;
    else result.push({ first, frames });
  }
  return result.length > maxBursts ? joined(result, 2 * gap + 1) : result;
}

/** Measures the rungs from their picture and sound. Gives undefined if none peaks too high. */
export function findPeakLimit(
  { frameRate, quality }: { frameRate: FrameRate; quality: number | undefined },
  encoded: { rung: Rung; tracks: Mp4Track[] }[],
): PeakLimit | undefined {
  const limits = encoded.flatMap(({ rung, tracks }) => {
    const limit = limitRung(segmentsOf(tracks), lowestRateOf(frameRate, rung, quality));
    return limit ? [{ ...limit, name: rung.pictureFile }] : [];
  });
  if (limits.length === 0) return undefined;
  return {
    bursts: joined(limits.flatMap(({ bursts }) => bursts)),
    rates: Object.fromEntries(limits.map(({ name, rate }) => [name, rate])),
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
