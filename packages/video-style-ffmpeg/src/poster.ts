import { stat } from 'node:fs/promises';
import type { OutputPlan, OutputSettings } from 'video-style-core';
import { undecodable } from './failure.js';
import { clockArguments, graphArguments } from './graph.js';
import type { Original } from './original.js';
import { choosePosterTime, sampleReader, sampleSize } from './poster-time.js';
import { posterBranch, statisticsBranch } from './recipe.js';
import { run, type Program } from './run.js';
import { partOf } from './timing.js';

type Poster = NonNullable<OutputPlan['poster']> & Pick<OutputSettings, 'fit'>;

export const noFrames = 'it has no frames at that time';

/** Writes the frame at the poster's time, decoding as little of the original as it can. */
export async function takeFrame(
  program: Program,
  original: Original,
  poster: Poster,
  path: string,
) {
  const branch = posterBranch(original, poster, { start: poster.time, path });
  const clock = original.clockStart === undefined ? [] : clockArguments(original);
  const args = ['-y', ...clock, ...graphArguments(original, poster.time, [branch])];
  const { errors } = await run(program, args, {});
  if ((await stat(path)).size === 0) throw undecodable(errors[0] ?? noFrames);
}

/** Looks at every frame of the trimmed video, and gives the time of the best for an `auto` poster. */
export async function findPosterTime(
  program: Program,
  original: Original,
  poster: Poster,
  trim: OutputPlan['trim'],
): Promise<number> {
  const part = partOf(original, trim);
  const { samples, onInfo } = sampleReader(part);
  const branch = statisticsBranch(original, { ...sampleSize(poster), fit: poster.fit }, trim);
  await run(program, graphArguments(original, part.start, [branch]), { onInfo });
  return choosePosterTime(samples, poster.time);
}
