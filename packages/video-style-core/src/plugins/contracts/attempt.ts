import type { Readable } from 'node:stream';
import type { ResultOf } from '../../database/outcomes.js';
import type { LocationState } from '../../database/states.js';
import type { Video } from './video.js';

/**
 * A video's original, with its location blanked. If a method here rejects, let the error through:
 * core then decides the outcome.
 */
export interface Source {
  /** The size in bytes. */
  readonly size: number;
  /** SHA-256 of these bytes, in hex. Null for an adopted object, and where something is blanked. */
  readonly checksum: string | null;
  /**
   * `blanked` means that these bytes differ from the stored ones. An `unblankable` file may say where it
   * was filmed, so visitors must not be able to get the file itself from the provider.
   */
  readonly location: LocationState;
  /** Opens the bytes. Core closes the stream when the attempt ends. */
  stream(): Promise<Readable>;
  /** Reads the bytes from `start` up to, but not including, `end`, and fetches no others. */
  read(start: number, end: number): Promise<Buffer>;
  /**
   * Gives an address that the provider can fetch it from. Rejects if neither the storage nor
   * `publicUrl` can give one. A `blanked` file needs `publicUrl`.
   */
  url(): Promise<string>;
  /** Gives the path of a file that stays unchanged until the attempt ends. Do not write to it. */
  localFile(): Promise<string>;
}

/** A file that is stored as it is made, and so needs no room on the worker's disk. */
export interface StreamedFile {
  /** The size in bytes. If `bytes` gives more or fewer, or throws, nothing is stored. */
  size: number;
  bytes: AsyncIterable<Uint8Array>;
}

/** The input of every attempt, whether it syncs or removes. */
export interface Attempt<Settings> {
  readonly video: Video;
  /** The provider's settings, read for this attempt. */
  readonly settings: Settings;
  /** This deployment's name: letters, digits, `-` and `_`. */
  readonly environment: string;
  /**
   * Aborts when the worker stops, the lease is lost, the video is removed or `attemptTimeout`
   * passes. Stop promptly, by throwing.
   */
  readonly signal: AbortSignal;
  /**
   * Gives the database's clock, in Unix milliseconds. Use it for any time that another worker
   * reads.
   */
  now(): number;
  /**
   * Spaces out calls to a service with a rate limit. Among all workers, those who wait under one
   * `name` go `intervalMs` apart, which may be up to a minute. The wait does not count towards
   * `attemptTimeout`. It rejects when `signal` aborts. In the contract suite it resolves at once.
   */
  waitForTurn(name: string, intervalMs: number): Promise<void>;
}

/** The input of a sync. */
export interface SyncAttempt<Settings, Remote, Spec> extends Attempt<Settings> {
  /** The asset's variant, as `assetFor` gave it. */
  readonly variant: string;
  /** The asset's spec, as `assetFor` gave it when the asset was scheduled. */
  readonly spec: Spec;
  readonly source: Source;
  /** What an earlier attempt recorded. It wins over current settings. */
  readonly remote: Remote | undefined;
  /** For an asset with a `base`: the record of that asset, which is synced. */
  readonly baseRemote?: Remote;
  /**
   * Records where the provider is about to write. Await it before writing: it rejects if the lease
   * is lost. Pass null to withdraw the record, once it is certain that nothing was written.
   */
  record(remote: Remote | null): Promise<void>;
  /**
   * Copies the finished file at a local path, or a stream, into storage for `/media` to serve. Rejects
   * unless the name is like `poster.jpg` or `h264.mp4`.
   */
  storeFile(name: string, file: string | StreamedFile): Promise<void>;
  /** Makes an empty folder, which is removed when the attempt ends. */
  tempDir(): Promise<string>;
  /** Shows operators how far the sync is, from 0 to 1. It is cheap to call often. */
  reportProgress(fraction: number): void;
}

/** The input of a poll. It is that of a sync, so that one function can serve as both. */
export interface PollAttempt<Settings, Remote, Spec> extends SyncAttempt<Settings, Remote, Spec> {
  /** The record from the last `processing` outcome. */
  readonly remote: Remote;
  /** The last `note` that `readWebhook` gave for the asset since it became `processing`. */
  readonly webhookNote?: string | undefined;
}

/** The input of an inspection of a synced asset. */
export interface InspectAttempt<Settings, Remote, Spec> extends Attempt<Settings> {
  /** The asset's variant, as `assetFor` gave it. */
  readonly variant: string;
  /** The asset's spec, as `assetFor` gave it when the asset was scheduled. */
  readonly spec: Spec;
  /** What the sync recorded. */
  readonly remote: Remote;
}

/**
 * An attempt that will be repeated. After `retry` the asset backs off. After `throttled` the whole
 * provider is left alone for `waitMs`, and no attempt is used.
 */
export type Setback = ResultOf<'retry' | 'throttled'>;

/** How a sync ended. `failed` means that this file cannot succeed as things stand. */
export type SyncOutcome<Remote = unknown> = ResultOf<'synced' | 'failed', Remote> | Setback;

/**
 * A further outcome of a sync or poll: the provider has the bytes and is not finished. It frees the
 * worker's slot and uses no attempt. It is no member of `SyncOutcome`, because plugins take every
 * member of that but `synced` for a failure.
 */
export type ProcessingOutcome<Remote = unknown> = ResultOf<'processing', Remote>;

/** What an inspection found. Only a certain answer is `missing` or `damaged`; any doubt is a setback. */
export type InspectOutcome = 'present' | 'missing' | 'damaged' | Setback;

/** How a removal ended. Removals are never given up. */
export type RemoveOutcome = ResultOf<'removed'> | Setback;
