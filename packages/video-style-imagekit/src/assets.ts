import { createHash } from 'node:crypto';
import type { OutputSettings, Style } from 'video-style-core';

/** What a prepared asset asks ImageKit for. The upload itself has no spec. */
export interface Spec {
  output: OutputSettings;
  /** An account may refuse unsigned URLs, so a signed style is also prepared with signed ones. */
  isSigned: boolean;
}

const source = 'source';

/** One upload serves all styles. A prepared style has an asset of its own, which builds on it. */
export function assetFor({ prepare, output, signed }: Style) {
  if (!prepare) return { variant: source };
  const spec: Spec = { output, isSigned: signed !== undefined };
  const hash = createHash('sha256').update(JSON.stringify(spec)).digest('hex');
  return { variant: `prepared-${hash.slice(0, 16)}`, spec, base: source };
}
