import { survivesSizeChange, type Target } from './framing.js';
import { inputArguments } from './input.js';
import type { Original } from './original.js';

/** One file that ffmpeg writes. */
export interface Output {
  /** The filters that only this file's frames pass. */
  filters: string[];
  /** Its options, followed by its path. */
  args: string[];
}

/** One treatment of the decoded frames, and the files that are made from it. */
export interface Branch {
  target: Target;
  filters: string[];
  outputs: Output[];
}

/**
 * The part of `start` that a seek skips. Filters skip the rest. A seek to a time before the first
 * picture would land on that picture, and lose the sound in between.
 */
export const seekTime = ({ canSeek, track }: Original, start: number) =>
  canSeek && start >= (track.times[0] ?? 0) ? start : 0;

/** The frames before the time are kept, because the one on screen then may have begun long before. */
export const seekArguments = (time: number) =>
  time > 0 ? ['-noaccurate_seek', '-ss', String(time)] : [];

/** ffmpeg 5 replaces an offset that exactly undoes a file's start with one for the tracks in use. */
const offsetNudgeSeconds = 0.0001;

/** The arguments that keep an input's times whatever the seek, counted from the video's start. */
export const clockArguments = ({ clockStart }: Original) =>
  clockStart === undefined
    ? ['-copyts', '-start_at_zero']
    : ['-copyts', '-itsoffset', (offsetNudgeSeconds - clockStart).toFixed(6)];

/** Reads a frame's time from a line that the `showinfo` filter logs. */
export function frameTimeIn(line: string): number | undefined {
  const time = Number(/ pts_time:(\S+)/.exec(line)?.[1]);
  return Number.isFinite(time) ? time : undefined;
}

/** Phones write where a video was taken into its metadata. */
export const noMetadata = ['-map_metadata', '-1', '-map_chapters', '-1'];

const split = (labels: string[]) => `split=${labels.length}${labels.join('')}`;

/** The arguments of a run that decodes the original once, from `start` on, for all the branches. */
export function graphArguments(original: Original, start: number, branches: Branch[]): string[] {
  const { file, track, picture, frameRate } = original;
  const chains = [`[${track.specifier}]${split(branches.map((_, index) => `[branch${index}]`))}`];
  const outputArguments: string[] = [];
  for (const [index, { filters, outputs }] of branches.entries()) {
    const label = (stage: string, position: number) => `[${stage}${index}_${position}]`;
    const copies = outputs.map((_, position) => label('copy', position));
    chains.push(`[branch${index}]${[...filters, split(copies)].join(',')}`);
    for (const [position, output] of outputs.entries()) {
      const finished = label('out', position);
      chains.push(`${label('copy', position)}${output.filters.join(',') || 'null'}${finished}`);
      // The constant rate also drops the frames that rebuilt filters repeat after a change of size.
      const rate = ['-r', frameRate.join('/'), '-fps_mode', 'cfr'];
      outputArguments.push('-map', finished, ...rate, ...noMetadata, ...output.args);
    }
  }
  const keepsFilters = branches.every(({ target }) => survivesSizeChange(original, target));
  return [
    ...seekArguments(seekTime(original, start)),
    ...(keepsFilters ? ['-reinit_filter:v', '0'] : []),
    ...[...picture.decoding, ...inputArguments(file)],
    ...['-filter_complex', chains.join(';'), ...outputArguments],
  ];
}
