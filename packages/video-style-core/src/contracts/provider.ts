import type { Attempt, RemoveOutcome, SyncAttempt, SyncOutcome } from './attempt.js';
import type { Finding } from './check.js';
import type { SettingDefinitions } from './setting.js';
import type { OutputPlan, Style } from './style.js';
import type { Video } from './video.js';

/** What a provider's health check gets. */
export interface CheckContext<Settings> {
  settings: Settings;
  /** The configured styles that use this provider. */
  styles: Style[];
  /** The start of the addresses that `source.url()` gives, or undefined if it can give none. */
  sourceUrl: string | undefined;
  /** Aborts after 10 seconds. */
  signal: AbortSignal;
}

/** One `<source>` element. */
export interface DeliverySource {
  url: string;
  type: string;
  media?: string;
}

/** What a provider builds the URLs of a synced asset from. */
export interface DeliveryRequest<Settings, Remote> {
  video: Video;
  style: Style;
  plan: OutputPlan;
  /** What the sync recorded. */
  remote: Remote;
  /** Those that are valid here: a web server need not hold the workers' secrets. */
  settings: Partial<Settings>;
  /** For a signed style: when its URLs expire, in Unix seconds, rounded so that they repeat. */
  expiresAt: number | undefined;
  /** The `/media` address of a file that the sync stored with `storeFile`. */
  fileUrl(name: string): string;
}

/**
 * Somewhere videos are synced to and delivered from. `Remote` (where an asset is) and `Spec`
 * (how to make it) are stored as JSON, so they hold no secret.
 */
export interface Provider<Settings = unknown, Remote = unknown, Spec = unknown> {
  /** Lower-case letters, digits, `-` and `_`. Stored with each asset, so it never changes. */
  readonly id: string;
  readonly label: string;
  /** Attempts at once, per worker. Default: the `concurrency` setting. */
  readonly concurrency?: number;
  /** While one is missing or invalid, attempts fail with cause `config` before they get here. */
  readonly settings?: SettingDefinitions<Settings>;
  /** The optional parts of a style that it can do. Core refuses styles that need another. */
  readonly features?: readonly ('hls' | 'signed')[];
  /** Refuses, at start-up, anything else that it cannot do. */
  checkStyle?(style: Style): { field: string; problem: string }[];
  /**
   * The asset that a style needs; styles with the same variant share it. An asset with a `spec`
   * is a rendition, which `prune` removes once no style needs it.
   */
  assetFor(style: Style): { variant: string; spec?: Spec };
  /** Finds out whether a sync could work now, and changes nothing. */
  check(context: CheckContext<Settings>): Promise<Finding[]>;
  /** Must leave one remote file however often it is repeated. A throw is retried as `unknown`. */
  sync(attempt: SyncAttempt<Settings, Remote, Spec>): Promise<SyncOutcome<Remote>>;
  /**
   * Deletes whatever is at the recorded place; nothing there is success. It is not called for
   * an asset with no record, and core deletes the files from `storeFile` itself.
   */
  remove?(attempt: Attempt<Settings> & { remote: Remote }): Promise<RemoveOutcome>;
  /** Builds URLs, with no I/O. If it throws, the delivery is not ready and says why. */
  deliver(request: DeliveryRequest<Settings, Remote>): {
    sources: DeliverySource[];
    poster?: string;
  };
}
