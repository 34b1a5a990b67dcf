import type { OutputPlan } from 'video-style-core';
import { Failure } from './failure.js';
import type { Program } from './run.js';
import { canDecode, type Track } from './track-list.js';

/** The sound track to encode. */
export interface Sound {
  specifier: string;
  /** When it begins, in seconds. If the trim starts in a gap, that is the end of the gap. */
  start: number;
  /** When it ends. */
  end: number;
  /** Filters that mix it down, if ffmpeg cannot do that by itself. */
  downmix: string[];
  /** The rendition's channels. Left to choose, ffmpeg 5 cannot agree on them for several files. */
  layout: 'mono' | 'stereo';
}

/** ffmpeg mixes down only channels whose speakers it knows, so the others get a mix of their own. */
function downmixOf({ summary }: Track): string[] {
  // The first ambisonic channel is the sound from all around, and the second is left minus right.
  if (/ambisonic [1-9]/.test(summary)) return ['pan=stereo|c0=0.5*c0+0.5*c1|c1=0.5*c0-0.5*c1'];
  const channels = Number(/, (\d+) channels/.exec(summary)?.[1] ?? 0);
  if (channels === 0) return [];
  if (channels === 1) return ['pan=mono|c0=c0'];
  // Recorders write pairs, so every second channel goes to the same side.
  const names = Array.from({ length: channels }, (_, index) => `c${index}`);
  const side = (parity: number) => names.filter((_, index) => index % 2 === parity).join('+');
  return [`pan=stereo|c0<${side(0)}|c1<${side(1)}`];
}

/** Describes a track's sound for a rendition. Gives undefined if the trim has none of it. */
function soundOf(track: Track, trim: OutputPlan['trim']): Sound | undefined {
  const { specifier, times, end } = track;
  const { start: from = 0, duration = Infinity } = trim ?? {};
  // MP4 counts a gap to the packet before it, so the packets' usual length stands for their own.
  const steps = Float64Array.from(times, (time, index) => (times[index + 1] ?? end) - time).sort();
  const usualLength = steps[Math.floor(steps.length / 2)] ?? 0;
  const start = times.find((time) => time + usualLength > from);
  if (start === undefined || start >= from + duration || end <= from) return undefined;
  const layout = / Hz, (mono|1 channels)/.test(track.summary) ? 'mono' : 'stereo';
  return { specifier, start, end, downmix: downmixOf(track), layout };
}

/** Chooses the first of the tracks that ffmpeg can decode, as a player does. */
export async function chooseSound(
  program: Program,
  file: string,
  tracks: Track[],
  trim: OutputPlan['trim'],
): Promise<Sound | undefined> {
  const known = tracks.filter(({ codec }) => codec !== 'none');
  for (const track of known) {
    // The last track needs no trial: if it fails, the encoding says why.
    if (track === known.at(-1) || (await canDecode(program, file, track)))
      return soundOf(track, trim);
  }
  if (tracks.length === 0) return undefined;
  const remedy = 'Convert the video, or use a style with `audio: false`.';
  throw new Failure('failed', 'source', "ffmpeg does not know the original's audio codec", remedy);
}
