// In some containers ffmpeg takes any long gap in a track for a jump of the clock, and closes it. That puts
// the track out of step, unless the gap is in all tracks at once.
import type { Track } from './track-list.js';

export const mayJump = (demuxer: string) => ['mpegts', 'mpeg', 'ogg'].includes(demuxer);

/** A pause of all tracks is a jump if it is longer than this, as it is for ffmpeg by default. */
const longestPauseSeconds = 10;

/** The options that have ffmpeg close only gaps of more than this many seconds. Without a number it closes none. */
export const gapArguments = (seconds = 1e6) => ['-dts_delta_threshold', String(seconds)];

/** Gives the options that close the jumps in tracks whose gaps are all open, or undefined if there are none. */
export function closingArguments(tracks: Track[]): string[] | undefined {
  const times = Float64Array.from(tracks.flatMap((track) => track.times)).sort();
  let shortestJump = Infinity;
  for (const [index, time] of times.entries()) {
    const pause = time - (times[index - 1] ?? time);
    if (pause > longestPauseSeconds) shortestJump = Math.min(shortestJump, pause);
  }
  if (shortestJump === Infinity) return undefined;
  return gapArguments(Math.max(longestPauseSeconds, Math.floor(shortestJump - 1)));
}
