import type { Video } from '../contracts/video.js';
import type { LoggedOutcome } from '../database/outcomes.js';
import type { AssetStatus, Cause } from '../database/states.js';

/** One video at one provider, in one variant. */
export interface Asset {
  id: string;
  video: Video & { removed: boolean };
  provider: string;
  variant: string;
  status: AssetStatus;
  /** It is `pending_sync` and its retry is in the future, so a reset would reach it. */
  scheduled: boolean;
  attempts: number;
  retryAt: string | null;
  error: string | null;
  cause: Cause | null;
  /** From 0 to 1, while it syncs with a provider that reports it. */
  progress: number | null;
  /** The deployment that first worked on it. */
  environment: string | null;
  /** That is another deployment, so this one never syncs it. */
  foreign: boolean;
  poster: string | null;
}

/** One finished attempt. */
export interface AttemptRecord {
  startedAt: string;
  durationMs: number;
  /** `returned` means that the worker shut down and gave the asset back. */
  outcome: LoggedOutcome;
  cause: Cause | null;
  error: string | null;
  /** The provider's id for the request, for its support desk. */
  requestId: string | null;
}

/** Which assets to list. */
export interface AssetQuery {
  provider?: string;
  /** `scheduled` and `due` are the two halves of `pending_sync`. */
  status?: AssetStatus | 'scheduled' | 'due';
  cause?: Cause;
  /** Part of a video's name or ref, in any case, or its whole id. */
  name?: string;
  /** A live video's id or ref. */
  video?: string;
  /** 1 to 500. Default: 50. */
  limit?: number;
  /** A page's `next`. */
  after?: string;
  /** A page's `previous`. */
  before?: string;
}

/** Assets, newest first. */
export interface AssetPage {
  /** The database's clock, to show times relative to. */
  now: string;
  assets: Asset[];
  next: string | null;
  previous: string | null;
}

/** Reading assets. */
export interface Assets {
  list(query?: AssetQuery): Promise<AssetPage>;
  /** One asset with its last 20 attempts, newest first. */
  get(id: string): Promise<Asset & { now: string; history: AttemptRecord[] }>;
}
