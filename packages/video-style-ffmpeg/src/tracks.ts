import { mainVideoTrack } from 'video-style-core';
import { inputArguments } from './input.js';
import { run, type Program } from './run.js';

/** A video or audio track of a file. Times are seconds from the start of the file. */
export interface Track {
  /** Its name in ffmpeg's `-map` option. */
  specifier: string;
  kind: 'Video' | 'Audio';
  /** ffmpeg's name for it, or `none` if ffmpeg does not know it. */
  codec: string;
  isDefault: boolean;
  /** ffmpeg's one-line summary of the track. */
  summary: string;
  /** The lines below the summary, with the track's tags and side data. */
  details: string;
  /** When each packet is shown or played, in the file's order. */
  times: number[];
  /** The bytes of each of those packets. */
  sizes: number[];
  end: number;
}

/** The tracks that a player would choose from. */
export interface Tracks {
  /** ffmpeg's name for the container. */
  demuxer: string;
  video: Track | undefined;
  /** The default track comes first. */
  audio: Track[];
}

const summaryLine = /^ {2,4}Stream #(0:\d+)\S*: (Video|Audio): (\w+)/;

const discardFlag = 4;

const pixelsOf = ({ summary }: Track) => {
  const [, width = 0, height = 0] = /, (\d+)x(\d+)/.exec(summary) ?? [];
  return Number(width) * Number(height);
};

/** Reads the description that ffmpeg logs of its input, so that the plugin needs no ffprobe. */
async function listTracks(program: Program, file: string) {
  const tracks = new Map<string, Track>();
  let demuxer = '';
  let current: Track | undefined;
  await run(program, [...inputArguments(file), '-f', 'ffmetadata', '-'], {
    onInfo(line) {
      demuxer ||= /^Input #0, (\w+)/.exec(line)?.[1] ?? '';
      const [, specifier, kind, codec = ''] = summaryLine.exec(line) ?? [];
      if (specifier && (kind === 'Video' || kind === 'Audio')) {
        const isDefault = line.includes('(default)');
        current = {
          specifier,
          kind,
          codec,
          isDefault,
          summary: line,
          details: '',
          times: [],
          sizes: [],
          end: 0,
        };
        tracks.set(specifier, current);
      } else if (!line.startsWith('    ')) current = undefined;
      else if (current) current.details += `${line}\n`;
    },
  });
  return { demuxer, tracks: [...tracks.values()] };
}

/** Fills in the tracks' times by reading all their packets, without decoding any. */
async function readTimes(program: Program, input: string[], tracks: Track[]): Promise<void> {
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

/** A container can announce a track that it holds no data for. ffmpeg then lacks these figures. */
const isDescribed = (track: Track) =>
  track.kind === 'Video' ? pixelsOf(track) > 0 : / Hz, (?!0 channels)/.test(track.summary);

/** Finds a file's main video track and its sound tracks. ffmpeg reads their times with `options`. */
export async function readTracks(
  program: Program,
  file: string,
  options: string[] = [],
): Promise<Tracks> {
  const { demuxer, tracks } = await listTracks(program, file);
  const usable = tracks.filter(
    (track) => isDescribed(track) && !track.summary.includes('(attached pic)'),
  );
  if (usable.length > 0) await readTimes(program, [...options, ...inputArguments(file)], usable);
  const ofKind = (kind: Track['kind']) => usable.filter((track) => track.kind === kind);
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
