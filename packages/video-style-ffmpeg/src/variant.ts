import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  planOutput,
  type OutputPlan,
  type OutputSettings,
  type PosterRequest,
  type Video,
} from 'video-style-core';
import { recipeVersion } from './recipe.js';

/** How to make an asset. With `only`, it is that poster and no video. */
export type Spec = OutputSettings & { only?: OutputPlan['poster'] };

/** The poster keeps its place among the keys, so that a style with the default one keeps its hash. */
const withDefaultPoster = ({ hls, ...output }: OutputSettings) => ({
  ...output,
  poster: { time: 0 },
  hls,
});

/**
 * Names the rendition of some settings, whatever their poster. Release 0.1.0 hashed the poster too,
 * so where it has made the same video, its name stays in use.
 */
export function variantOf(
  output: OutputSettings,
  released: readonly { variant: string; spec: Spec }[],
): string {
  const video = withDefaultPoster(output);
  const same = released.filter(({ spec }) => isDeepStrictEqual(withDefaultPoster(spec), video));
  const kept = same.find(({ spec }) => isDeepStrictEqual(spec.poster, output.poster)) ?? same[0];
  const hash = createHash('sha256').update(JSON.stringify([recipeVersion, video]));
  return kept?.variant ?? hash.digest('hex').slice(0, 16);
}

/** A rendition has the poster of its spec, so the spec alone tells which poster it has. */
export const planRendition = (spec: Spec, video: Video) =>
  planOutput(spec, { ...video, posterTime: null });

export const posterFor = ({ video, spec, poster }: PosterRequest<Spec>): Spec | undefined =>
  isDeepStrictEqual(planRendition(spec, video).poster, poster)
    ? undefined
    : { ...spec, only: poster };
