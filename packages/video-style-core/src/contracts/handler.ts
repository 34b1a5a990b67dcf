import type { Cause } from '../database/states.js';

/** Narrows or paces a reset. An empty request means every scheduled retry, due at once. */
export interface RetryRequest {
  /** Only retries whose last error had one of these causes. */
  causes?: Cause[];
  /** Only these assets. */
  assetIds?: string[];
  /** At most this many. */
  limit?: number;
  /** Spread the due times evenly over this window, never making a retry later than it was. */
  spreadMs?: number;
}

/** How far the workers are with released retries. */
export interface RetryProgress {
  synced: number;
  /** Tried since the release, without success. */
  failed: number;
  /** Not tried yet, or under way. Work that was removed meanwhile is in none of the counts. */
  waiting: number;
  /** New errors of some of those that failed. */
  errors: { assetId: string; cause: Cause; error: string }[];
}

/** Retries that were made due, and a way to watch them. */
export interface FollowedRelease {
  count: number;
  /** Only reads: the workers do the syncing. */
  progress(): Promise<RetryProgress>;
}

/**
 * How a provider opts in to recovery. A retry is *scheduled* while its time is in the future.
 * A handler changes that time and nothing else, calls no provider and touches no queue.
 */
export interface RetryResetHandler {
  /** Its provider's id, if it has one. */
  readonly id: string;
  readonly label: string;
  /** The request fields it honours. Omitted: none. A request with any other skips the handler. */
  readonly supports?: readonly (keyof RetryRequest)[];
  /** How many retries `makeDueNow` would select for the same request. */
  countScheduled(request: RetryRequest): Promise<number>;
  /** Makes the selected retries due, all or none. */
  makeDueNow(request: RetryRequest): Promise<{ count: number }>;
  /** Does what `makeDueNow` does and remembers which. Waiting and canaries need it. */
  makeDueNowAndFollow?(request: RetryRequest): Promise<FollowedRelease>;
}

/** One provider's rows of the shared asset table: a handler, but for its id and label. */
export type AssetRepository = Required<Omit<RetryResetHandler, 'id' | 'label'>>;
