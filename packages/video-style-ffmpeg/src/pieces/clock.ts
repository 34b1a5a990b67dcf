// MPEG-TS and the old formats have a clock that may start anywhere and may jump. ffmpeg
// mends both as it reads from the start, but a piece seeks, so it must go by the file's own clock.
import { clockArguments, frameTimeIn, seekArguments } from '../graph.js';
import { inputArguments } from '../input.js';
import type { Original } from '../original.js';
import { run, type Program } from '../run.js';
import { readTracks } from '../tracks.js';

const toleranceSeconds = 0.002;

/** Where a seek may miss the key frames, it goes this much further back. Few encoders leave longer gaps. */
export const seekMarginSeconds = 11;

/** Finds the time on a file's own clock at which the video starts. Gives undefined if that clock jumps. */
async function findClockStart(program: Program, { file, track, sound }: Original) {
  const own = await readTracks(program, file, ['-copyts']);
  const start = (own.video?.times[0] ?? NaN) - (track.times[0] ?? NaN);
  const agree = (ownTime = NaN, time: number) =>
    Math.abs(ownTime - start - time) < toleranceSeconds;
  const ownSound = own.audio.find(({ specifier }) => specifier === sound?.specifier);
  const isSteady =
    track.times.every((time, index) => agree(own.video?.times[index], time)) &&
    (!sound || agree(ownSound?.end, sound.end));
  return isSteady ? start : undefined;
}

/** AVI says only when a frame is decoded. Its last ones are shown later, as a decoder alone can tell. */
async function withLastPicture(program: Program, original: Original): Promise<Original> {
  const { file, track, picture } = original;
  let last = 0;
  const seek = [...clockArguments(original), ...seekArguments(track.end - seekMarginSeconds)];
  const output = ['-map', track.specifier, ...'-vf showinfo=checksum=0 -f null -'.split(' ')];
  await run(program, [...seek, ...picture.decoding, ...inputArguments(file), ...output], {
    onInfo: (text) => (last = Math.max(last, frameTimeIn(text) ?? 0)),
  });
  const end = Math.max(track.end, last);
  return { ...original, track: { ...track, times: [...track.times, last], end } };
}

/** Finds out what the pieces of such a container need. Gives undefined if none could find its place. */
export async function withClock(program: Program, original: Original) {
  const clockStart = await findClockStart(program, original);
  return clockStart === undefined
    ? undefined
    : withLastPicture(program, { ...original, clockStart });
}
