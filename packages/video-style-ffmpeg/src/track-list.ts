import { blamesTrack, undecodable } from './failure.js';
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
  /** The options that must precede the input for ffmpeg to find it and to keep its times. */
  inputOptions: string[];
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

const summaryLine = /^ {2,4}Stream #(0:\d+)\S*: (Video|Audio): (\w+)/;

export const pixelsOf = ({ summary }: Track) => {
  const [, width = 0, height = 0] = /, (\d+)x(\d+)/.exec(summary) ?? [];
  return Number(width) * Number(height);
};

/** Reads the description that ffmpeg logs of its input, so that the plugin needs no ffprobe. */
async function listTracks(program: Program, file: string, search: string[]) {
  const tracks = new Map<string, Track>();
  let demuxer = '';
  let current: Track | undefined;
  await run(program, [...search, ...inputArguments(file), '-f', 'ffmetadata', '-'], {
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
          inputOptions: search,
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

/** A container can announce a track that it holds no data for. ffmpeg then lacks these figures. */
const isDescribed = (track: Track) =>
  track.kind === 'Video' ? pixelsOf(track) > 0 : / Hz, (?!0 channels)/.test(track.summary);

export async function canDecode(program: Program, file: string, track: Track): Promise<boolean> {
  let hasSamples = false;
  const args = ['-map', track.specifier, '-af', 'ashowinfo', '-frames:a', '1', '-f', 'null', '-'];
  try {
    await run(program, [...track.inputOptions, ...inputArguments(file), ...args], {
      onInfo: (text) => (hasSamples ||= text.includes('nb_samples:')),
    });
  } catch (error) {
    if (!blamesTrack(error)) throw error;
  }
  return hasSamples;
}

/** ffmpeg keeps all that it reads in search of a track in memory, so the search has a limit. */
const maxSearchMebibytes = 256;

/** The options that have ffmpeg search this many seconds of a file for its tracks. */
export const searchArguments = (seconds: number) => [
  ...['-probesize', `${maxSearchMebibytes}Mi`],
  ...['-analyzeduration', String(Math.ceil(seconds) * 1e6)],
];

/** The announced tracks of a kind, if ffmpeg has found data for none of them. */
function unfound(tracks: Track[], kind: Track['kind']): Track[] {
  const announced = tracks.filter((track) => track.kind === kind && track.codec !== 'none');
  return announced.some(isDescribed) ? [] : announced;
}

/** Lists the tracks that have data. ffmpeg looks at the first seconds, and further if a track starts late. */
export async function findTracks(program: Program, file: string) {
  const first = await listTracks(program, file, []);
  let { tracks } = first;
  if ([...unfound(tracks, 'Video'), ...unfound(tracks, 'Audio')].length > 0) {
    const day = 86_400;
    const further = await listTracks(program, file, searchArguments(day));
    const count = (all: Track[]) => all.filter(isDescribed).length;
    if (count(further.tracks) > count(tracks)) tracks = further.tracks;
  }
  // A sound that the search missed either has no data or starts too late. Only the latter can be decoded.
  for (const track of unfound(tracks, 'Audio')) {
    if (await canDecode(program, file, track))
      throw undecodable(`its sound starts only after the first ${maxSearchMebibytes} MiB`);
  }
  const isUsable = (track: Track) =>
    isDescribed(track) && !track.summary.includes('(attached pic)');
  return { demuxer: first.demuxer, tracks: tracks.filter(isUsable) };
}
