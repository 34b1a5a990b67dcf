import { mainVideoTrack } from 'video-style-core';
import { closingArguments, gapArguments, mayJump } from './clock-jumps.js';
import { inputArguments } from './input.js';
import { run, type Program } from './run.js';
import { findTracks, pixelsOf, searchArguments, type Track } from './track-list.js';

/** The tracks that a player would choose from. */
export interface Tracks {
  /** ffmpeg's name for the container. */
  demuxer: string;
  video: Track | undefined;
  /** The default track comes first. */
  audio: Track[];
}

const discardFlag = 4;

/** This much of a track has a key frame, from which ffmpeg learns its figures. */
const describingSeconds = 15;

/** Fills in the tracks' times by reading all their packets, without decoding any. */
async function readTimes(program: Program, input: string[], tracks: Track[]): Promise<void> {
  for (const track of tracks) Object.assign(track, { times: [], sizes: [], end: 0 });
  const tickSeconds: number[] = [];
  const maps = tracks.flatMap(({ specifier }) => ['-map', specifier]);
  await run(program, [...input, ...maps, '-c', 'copy', '-f', 'framecrc', '-'], {
    onOutput(line) {
      const timeBase = /^#tb \d+: (\d+)\/(\d+)/.exec(line);
      if (timeBase) tickSeconds.push(Number(timeBase[1]) / Number(timeBase[2]));
      const [index = NaN, dts = NaN, pts = NaN, ticks = 0, size = 0] = line
        .split(',', 5)
        .map(Number);
      const [track, tick] = [tracks[index], tickSeconds[index]];
      // A missing timestamp is printed as the lowest 64-bit number.
      const timestamp = [pts, dts].find((value) => Number.isSafeInteger(value));
      if (!track || !tick || timestamp === undefined) return;
      track.times.push(timestamp * tick);
      track.sizes.push(size);
      // An edit list can keep packets past its end that are decoded and never shown.
      if (Number(/ F=(0x\w+)/.exec(line)?.[1]) & discardFlag) return;
      track.end = Math.max(track.end, (timestamp + ticks) * tick);
    },
  });
}

/** Fills in the tracks' times, and the options with which later runs get the same ones. */
async function measure(program: Program, input: string[], tracks: Track[], demuxer: string) {
  let search = tracks[0]?.inputOptions ?? [];
  const open = mayJump(demuxer) ? gapArguments() : [];
  await readTimes(program, [...search, ...open, ...input], tracks);
  const closing = mayJump(demuxer) ? closingArguments(tracks) : undefined;
  if (closing) await readTimes(program, [...search, ...closing, ...input], tracks);
  if (search.length > 0) {
    // ffmpeg reads all that it may search, so later runs are told how far is enough.
    const lastStart = Math.max(...tracks.map(({ times }) => times[0] ?? 0));
    search = searchArguments(lastStart + describingSeconds);
  }
  for (const track of tracks) track.inputOptions = [...search, ...(closing ?? open)];
}

/** Finds a file's main video track and its sound tracks. ffmpeg reads their times with `options`. */
export async function readTracks(
  program: Program,
  file: string,
  options: string[] = [],
): Promise<Tracks> {
  const { demuxer, tracks } = await findTracks(program, file);
  if (tracks.length > 0)
    await measure(program, [...options, ...inputArguments(file)], tracks, demuxer);
  const ofKind = (kind: Track['kind']) => tracks.filter((track) => track.kind === kind);
  const candidates = ofKind('Video').map((track) => ({
    ...track,
    frames: track.times.length,
    pixels: pixelsOf(track),
  }));
  const audio = ofKind('Audio').filter(({ times }) => times.length > 0);
  return {
    demuxer,
    video: mainVideoTrack(candidates),
    audio: audio.toSorted((a, b) => Number(b.isDefault) - Number(a.isDefault)),
  };
}
