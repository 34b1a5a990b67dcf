import type { Asset, CauseGroup, Registry, RetryCount } from 'video-style-core';
import { plural } from 'video-style-core/internal';
import { number } from './wording.js';

/** A form that posts exactly the selection that its label speaks of. */
export interface Button {
  action: 'retry-due-now' | 'retry-failed' | 'retry-deletions';
  label: string;
  /** The rest of the label, for those who cannot see the row that it is in. */
  about: string;
  fields: Record<string, string>;
  /** Why it cannot be pressed. */
  obstacle?: string | false;
  hasPreview?: boolean;
}

const noHandler = ({ handlers }: Registry, provider: string) =>
  !handlers.has(provider) && 'No retry-reset handler';
const notLoaded = ({ providers }: Registry, provider: string) =>
  !providers.has(provider) && 'Provider not loaded';

export function resetObstacle({ total, providers }: RetryCount): string | undefined {
  if (providers.length === 0) return 'No provider has registered a retry-reset handler.';
  // A handler that could not count may still have retries.
  if (total > 0 || providers.some(({ message }) => message)) return undefined;
  return 'No retries are scheduled, so there is nothing to reset.';
}

export function groupButton(registry: Registry, group: CauseGroup): Button {
  const { provider, cause, status, count, scheduled } = group;
  const selection = { fields: { provider, cause }, about: `${provider}, cause ${cause}` };
  if (status === 'pending_delete') {
    const obstacle = notLoaded(registry, provider);
    return {
      ...selection,
      action: 'retry-deletions',
      label: `Retry ${plural(count, 'deletion')}`,
      obstacle,
    };
  }
  if (status === 'failed') {
    const label = `Retry ${number(count)} failed`;
    const obstacle = notLoaded(registry, provider);
    return { ...selection, action: 'retry-failed', label, obstacle, hasPreview: true };
  }
  const label = `Make ${number(scheduled)} due now`;
  const obstacle = noHandler(registry, provider) || (scheduled === 0 && 'Due at the next cron run');
  return { ...selection, action: 'retry-due-now', label, obstacle, hasPreview: true };
}

export function assetButton(registry: Registry, asset: Asset): Button | undefined {
  const { id, provider, status, video } = asset;
  const selection = { fields: { provider, asset: id }, about: `${video.name}, asset ${id}` };
  if (status === 'pending_delete' && asset.cause) {
    const obstacle = notLoaded(registry, provider);
    return { ...selection, action: 'retry-deletions', label: 'Retry deletion', obstacle };
  }
  if (status === 'failed') {
    const obstacle = notLoaded(registry, provider);
    return { ...selection, action: 'retry-failed', label: 'Retry', obstacle };
  }
  if (!asset.scheduled) return undefined;
  const obstacle = noHandler(registry, provider);
  return { ...selection, action: 'retry-due-now', label: 'Make due now', obstacle };
}
