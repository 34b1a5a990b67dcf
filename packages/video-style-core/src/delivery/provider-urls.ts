import type { DeliverySource } from '../contracts/provider.js';
import type { AssetStatus } from '../database/states.js';
import { messageOf } from '../errors.js';
import { redact } from '../input/redact.js';
import type { AnyProvider } from '../plugins/registry.js';
import type { StoredByProvider } from '../repositories/settings.js';
import type { StoredVideo } from '../repositories/videos.js';
import { resolveSettings } from '../settings/resolve.js';
import { assetFolder } from '../storage/keys.js';
import type { BoundStyle } from '../styles/catalog.js';
import { planOutput } from '../styles/plan.js';
import { mediaUrl, signedMediaUrl } from './address.js';

export interface DeliverableAsset {
  id: string;
  provider: string;
  variant: string;
  status: AssetStatus;
  remote: unknown;
}

export type UrlBuilder = (
  bound: BoundStyle,
  stored: StoredVideo,
  asset: DeliverableAsset | undefined,
) => { sources: DeliverySource[]; poster?: string; problem?: string };

/** Whether an asset is the one that a style needs. */
export const serves = (
  asset: Pick<DeliverableAsset, 'provider' | 'variant'>,
  { need }: BoundStyle,
) => asset.provider === need.provider && asset.variant === need.variant;

/** The expiry is rounded up to a quarter of the lifetime, so that a URL repeats and can be cached. */
function expiry(nowSeconds: number, lifetimeMs: number): number {
  const window = Math.max(1, Math.round(lifetimeMs / 4000));
  return Math.ceil((nowSeconds + lifetimeMs / 1000) / window) * window;
}

/** Builds providers' URLs for one request, reading each provider's settings once. */
export function urlBuilder(
  publicUrl: string | undefined,
  stored: StoredByProvider,
  nowSeconds: number,
): UrlBuilder {
  const resolved = new Map<AnyProvider, ReturnType<typeof resolveSettings>>();
  return ({ style, provider, need }, video, asset) => {
    if (asset?.status !== 'synced') return { sources: [] };
    const settings = resolved.get(provider) ?? resolveSettings(provider, stored[provider.id]);
    resolved.set(provider, settings);
    const expiresAt = style.signed && expiry(nowSeconds, style.signed.expiresInMs);
    try {
      return provider.deliver({
        video: video.video,
        style,
        plan: planOutput(style.output, video.video),
        remote: asset.remote ?? undefined,
        settings: settings.values,
        expiresAt,
        fileUrl(name) {
          const path = assetFolder(need) + name;
          return expiresAt === undefined
            ? mediaUrl(publicUrl, video, path)
            : signedMediaUrl(publicUrl, video, { assetId: asset.id, path, expiresAt });
        },
      });
    } catch (error) {
      return { sources: [], problem: redact(messageOf(error), settings.secrets) };
    }
  };
}
