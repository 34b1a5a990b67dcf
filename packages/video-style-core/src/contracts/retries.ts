import type { Cause } from '../database/states.js';
import type { Attribution } from './attribution.js';
import type { RetryProgress } from './handler.js';

/** Narrows an operation. A field that is left out selects all; an empty list is an error. */
export interface RetrySelection {
  providers?: string[];
  causes?: Cause[];
  /** At most 10,000. */
  assetIds?: string[];
  /** In total, over all providers. */
  limit?: number;
}

/** What every action of `retries` takes. */
export interface RetryOptions extends RetrySelection, Attribution {
  /** Counts the same selection, and changes and records nothing. */
  dryRun?: boolean;
}

/** Options of `retries.makeDueNow`. */
export interface MakeDueNowOptions extends RetryOptions {
  /** Spreads the due times evenly over this window, of at most a day. */
  spreadMs?: number;
  /** First gets a fresh check from the workers, and skips each provider that fails it. */
  check?: boolean;
  /** Releases this many, shared among the providers, and the rest only if they all sync. */
  canary?: number;
  /** Resolves once the workers have tried everything that was released. */
  wait?: boolean;
  /** For the canary, and again for the wait, after any spread. Default: 10 minutes. */
  timeoutMs?: number;
  onProgress?: (progress: Watched & { phase: 'canary' | 'wait' }) => void;
}

/** What became of released retries. */
export interface Watched extends RetryProgress {
  released: number;
  timedOut: boolean;
}

/** One provider's share of a count. */
export interface ProviderCount {
  id: string;
  label: string;
  count: number;
  /** Why it was skipped, or what its handler threw. */
  message?: string;
}

/** Scheduled retries, by provider. */
export interface RetryCount {
  total: number;
  providers: ProviderCount[];
}

/** One provider's share of a reset. */
export interface ProviderOutcome extends ProviderCount {
  outcome: 'done' | 'skipped' | 'error';
}

/** What a reset did, or in a dry run would do. */
export interface ResetResult {
  total: number;
  providers: ProviderOutcome[];
  dryRun?: true;
  canary?: Watched & { passed: boolean };
  wait?: Watched;
}

/** The retry-reset manager: one way in to every registered handler. */
export interface Retries {
  count(selection?: RetrySelection): Promise<RetryCount>;
  /** Makes scheduled retries due, keeping attempts and errors. The next cron run syncs them. */
  makeDueNow(options?: MakeDueNowOptions): Promise<ResetResult>;
  /** Gives `failed` assets another attempt at the next cron run. */
  retryFailed(options?: RetryOptions): Promise<ResetResult>;
  /** Makes the deletions of assets due that have failed at least once. */
  retryDeletions(options?: RetryOptions): Promise<ResetResult>;
}
