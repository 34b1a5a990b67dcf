import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  planOutput,
  type OutputPlan,
  type OutputSettings,
  type PosterRequest,
  type Style,
  type Video,
} from 'video-style-core';
import { renditionsOf } from './renditions.js';

/** What a prepared asset asks ImageKit for. The upload itself has no spec. */
export interface Spec {
  output: OutputSettings;
  /** An account may refuse unsigned URLs, so a signed style is also prepared with signed ones. */
  isSigned: boolean;
  /** With this, the asset is that poster and no video. */
  only?: OutputPlan['poster'];
}

const source = 'source';

/** One upload serves all styles. A prepared style has an asset of its own, which builds on it. */
export function assetFor({ prepare, output, signed }: Style) {
  if (!prepare) return { variant: source };
  const spec: Spec = { output, isSigned: signed !== undefined };
  // The poster is left out, so that a new one does not take the video offline.
  const video = { ...spec, output: { ...output, poster: undefined } };
  const hash = createHash('sha256').update(JSON.stringify(video)).digest('hex');
  return { variant: `prepared-${hash.slice(0, 16)}`, spec, base: source };
}

/** What a prepared asset asks for. Its spec alone decides its poster, whatever the video's is. */
export function preparationOf({ output, only }: Spec, video: Video) {
  const planned = planOutput(output, { ...video, posterTime: null });
  const plan = only ? { ...planned, poster: only } : planned;
  const renditions = renditionsOf(output, plan, video);
  return { plan, renditions: renditions.filter(({ kind }) => !only || kind === 'poster') };
}

export function posterFor({ video, spec, poster }: PosterRequest<Spec | undefined>) {
  if (!spec || isDeepStrictEqual(preparationOf(spec, video).plan.poster, poster)) return undefined;
  return { ...spec, only: poster };
}
