import type { FrameRate } from '../frame-rate.js';
import { spliced, wholeOf } from '../stored-file.js';
import { sum } from '../sum.js';
import type { Mp4Track } from './read.js';

function concat(arrays: Uint32Array[]): Uint32Array {
  const all = new Uint32Array(sum(arrays.map(({ length }) => length)));
  let offset = 0;
  for (const array of arrays) {
    all.set(array, offset);
    offset += array.length;
  }
  return all;
}

/** Puts the samples of some tracks behind each other, under the description of the first. */
function append(parts: Mp4Track[]): Mp4Track {
  const [first] = parts;
  if (!first) throw new Error('There are no tracks to join.');
  return {
    ...first,
    sizes: concat(parts.map(({ sizes }) => sizes)),
    durations: concat(parts.map(({ durations }) => durations)),
    delays: concat(parts.map(({ delays }) => delays)),
    media: spliced(parts.map(({ media }) => wholeOf(media))),
  };
}

/** Joins stretches of the picture, of which each starts at 0 with a key frame. */
export function appendPictures(parts: Mp4Track[], [frames, seconds]: FrameRate): Mp4Track {
  // An encoder reorders fewer frames in a very short stretch, so all get the longest delay.
  const skip = Math.max(...parts.map((part) => part.skip));
  const joined = append(
    parts.map((part) => ({
      ...part,
      delays: part.delays.map((delay) => delay + skip - part.skip),
    })),
  );
  joined.durations.fill((joined.ticksPerSecond * seconds) / frames);
  const keyFrames = [];
  let first = 0;
  for (const part of parts) {
    for (const index of part.keyFrames) keyFrames.push(first + index);
    first += part.sizes.length;
  }
  return { ...joined, skip, keyFrames };
}

/** Joins the parts of a sound. Each says when it starts, so a pause between two keeps its length. */
export const appendSounds = (parts: Mp4Track[]): Mp4Track =>
  append(
    parts.map((part, index) => {
      const end = part.start - part.skip + sum(part.durations);
      const pause = Math.max(0, (parts[index + 1]?.start ?? end) - end);
      return { ...part, durations: part.durations.with(-1, (part.durations.at(-1) ?? 0) + pause) };
    }),
  );
