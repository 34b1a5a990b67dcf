import type { StyleCatalog } from './catalog.js';

/** One way to deliver a plain style: all of these variants, synced at this provider. */
export interface ProviderNeed {
  provider: string;
  variants: string[];
}

/**
 * What makes a style ready, in terms that a process without its plugins can judge. It has a part for
 * each plain style in it. Every part must be ready, and any one of a part's providers makes it so.
 */
export interface StyleNeeds {
  style: string;
  parts: ProviderNeed[][];
}

export const needsByStyle = (catalog: StyleCatalog): StyleNeeds[] =>
  catalog.all.map(({ name }) => ({
    style: name,
    parts: catalog
      .resolve(name)
      .parts.map(({ need }) => [{ provider: need.provider, variants: [need.variant] }]),
  }));

/** Whether some assets of one video are all that a style needs. */
export function meetsNeeds(
  { parts }: StyleNeeds,
  assets: readonly { provider: string; variant: string }[],
): boolean {
  const hasAll = ({ provider, variants }: ProviderNeed) =>
    variants.every((variant) =>
      assets.some((asset) => asset.provider === provider && asset.variant === variant),
    );
  return parts.every((providers) => providers.some(hasAll));
}

/** Whether a style has a use for an asset. */
export const usesAsset = ({ parts }: StyleNeeds, asset: { provider: string; variant: string }) =>
  parts
    .flat()
    .some(
      ({ provider, variants }) => provider === asset.provider && variants.includes(asset.variant),
    );
