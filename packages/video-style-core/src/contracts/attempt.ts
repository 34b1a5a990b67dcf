import type { Readable } from 'node:stream';
import type { ResultOf } from '../database/outcomes.js';
import type { Video } from './video.js';

/** A video's original. When a method here fails, core decides the outcome: just let it throw. */
export interface Source {
  readonly size: number;
  /** SHA-256 in hex. Null for an adopted object. */
  readonly checksum: string | null;
  stream(): Promise<Readable>;
  /** An address that the provider can fetch it from, made for this attempt. */
  url(): Promise<string>;
  /** A file that stays unchanged until the attempt ends. Only read it. */
  localFile(): Promise<string>;
}

/** What every attempt gets. */
export interface Attempt<Settings> {
  readonly video: Video;
  /** Read for this attempt. */
  readonly settings: Settings;
  /** This deployment's name: letters, digits, `-` and `_`. */
  readonly environment: string;
  /** Aborts when the worker stops or the lease is lost. Stop promptly, by throwing. */
  readonly signal: AbortSignal;
  /** The database's clock, in Unix milliseconds. Use it for any time that another worker reads. */
  now(): number;
}

/** What a sync gets. */
export interface SyncAttempt<Settings, Remote, Spec> extends Attempt<Settings> {
  readonly variant: string;
  /** As `assetFor` gave it when the asset was scheduled. */
  readonly spec: Spec;
  readonly source: Source;
  /** What an earlier attempt recorded. It wins over current settings. */
  readonly remote: Remote | undefined;
  /**
   * Records where it is about to write. Await it first: it throws if the lease is lost. Null
   * withdraws the record, once it is certain that nothing was ever written.
   */
  record(remote: Remote | null): Promise<void>;
  /** Copies a finished local file into storage, for `/media`. The name is like `poster.jpg`. */
  storeFile(name: string, path: string): Promise<void>;
  /** An empty folder, removed when the attempt ends. */
  tempDir(): Promise<string>;
  /** Shows operators how far it is, from 0 to 1. Cheap to call often. */
  reportProgress(fraction: number): void;
}

/**
 * An attempt that will be repeated. After `retry` the asset backs off. After `throttled` the whole
 * provider is left alone for `waitMs`, and no attempt is used.
 */
export type Setback = ResultOf<'retry' | 'throttled'>;

/** How a sync ended. `failed` means that this file cannot succeed as things stand. */
export type SyncOutcome<Remote = unknown> = ResultOf<'synced' | 'failed', Remote> | Setback;

/** How a removal ended. Removals are never given up. */
export type RemoveOutcome = ResultOf<'removed'> | Setback;
