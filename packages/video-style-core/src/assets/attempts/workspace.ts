import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { addAbortSignal, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Context } from '../../context.js';
import { mediaUrl } from '../../delivery/media/address.js';
import { codeOf, VideoStyleError } from '../../lib/errors.js';
import { quote } from '../../lib/input/text.js';
import type { Source, StreamedFile } from '../../plugins/contracts/attempt.js';
import { storageFailure } from '../../storage/failure.js';
import { openBody } from '../../storage/file-body.js';
import {
  assetFileType,
  assetPrefix,
  isPieceFileName,
  originalName,
  pieceFilePrefix,
} from '../../storage/keys.js';
import { inspectOriginal } from '../../storage/ownership/original.js';
import { assertRightStorage } from '../../storage/ownership/storage-marker.js';
import { storedBytes } from '../../storage/stored-bytes.js';
import { locationOf, withoutLocation } from '../../videos/location/original.js';
import type { Claim } from '../transitions/claim.js';

import { Progress } from './progress.js';
import { makeTempDir, removeFolder } from './temp.js';

export const filesPrefix = (
  claim: Pick<Claim, 'environment' | 'stored' | 'provider' | 'variant'>,
) => assetPrefix(claim.environment, claim.stored, claim);

/** A provider's address of an original expires, so it also works for a protected video. */
const sourceLifetimeSeconds = 86_400;

type WorkspaceContext = Pick<Context, 'config' | 'database' | 'storage' | 'deploymentId'>;

/**
 * The files of one attempt: the original, temporary folders and stored results. It remembers the
 * first failure of storage, because a provider may wrap that error in one of its own.
 */
export class Workspace {
  failure: VideoStyleError | undefined;
  readonly #context: WorkspaceContext;
  readonly #claim: Claim;
  readonly #signal: AbortSignal;
  readonly #progress: Progress;
  readonly #folders: string[] = [];
  readonly #streams: Readable[] = [];
  #isDisposed = false;
  #isBlanked = false;
  #examinationFailure: VideoStyleError | undefined;
  #verification: Promise<void> | undefined;
  #localFile: Promise<string> | undefined;

  constructor(context: WorkspaceContext, claim: Claim, signal: AbortSignal, progress: Progress) {
    this.#context = context;
    this.#claim = claim;
    this.#signal = signal;
    this.#progress = progress;
  }

  async openSource(): Promise<Source> {
    const { stored } = this.#claim;
    // An original that cannot be examined fails only an attempt that reads it, which a poll may not.
    const location = await locationOf(this.#context, stored).catch((error: unknown) => {
      this.#examinationFailure = storageFailure(this.#context.storage, error);
      return 'unblankable' as const;
    });
    this.#isBlanked = location === 'blanked';
    return {
      size: stored.video.size,
      checksum: this.#isBlanked ? null : stored.video.checksum,
      location,
      stream: () => this.#guard(() => this.#stream()),
      read: (start, end) => this.#guard(() => this.#read(start, end)),
      url: () => this.#guard(() => this.#url()),
      localFile: () => (this.#localFile ??= this.#guard(() => this.#fetch())),
    };
  }

  async #guard<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      this.#signal.throwIfAborted();
      const result = await work();
      this.#progress.note();
      return result;
    } catch (error) {
      throw (this.failure ??= storageFailure(this.#context.storage, error));
    }
  }

  /** Closes the stream when the attempt ends, or at once if it has ended already. */
  #closeWithAttempt(stream: Readable): void {
    this.#streams.push(stream.on('error', () => undefined));
    if (this.#isDisposed) stream.destroy();
  }

  /** Rejects if the original is missing because this is the wrong storage. */
  async assertRightStorage(): Promise<void> {
    const { storageKey } = this.#claim.stored;
    if (!(await this.#context.storage.stat(storageKey)))
      await assertRightStorage(this.#context, storageKey);
  }

  async #verify(): Promise<void> {
    const { storage } = this.#context;
    const { stored } = this.#claim;
    const state = await inspectOriginal(this.#context, stored);
    const original = `The original ${quote(stored.storageKey)}`;
    if (state === 'missing') {
      throw new VideoStyleError(
        'source_missing',
        `${original} is missing from ${storage.description}.`,
      );
    }
    if (state === 'damaged') {
      throw new VideoStyleError('source_changed', `${original} was replaced after it was added.`);
    }
    if (this.#examinationFailure) throw this.#examinationFailure;
  }

  async #open(range?: { start: number; end: number }): Promise<Readable> {
    const { database, storage } = this.#context;
    const { video, storageKey, adoptedVersion } = this.#claim.stored;
    const options = { version: adoptedVersion ?? undefined, signal: this.#signal };
    const raw = await storage.read(storageKey, { ...options, ...(range && { range }) });
    return this.#isBlanked ? withoutLocation(database, { video }, raw, range?.start) : raw;
  }

  async #read(start: number, end: number): Promise<Buffer> {
    await (this.#verification ??= this.#verify());
    const last = Math.min(end, this.#claim.stored.video.size) - 1;
    return last < start ? Buffer.alloc(0) : buffer(await this.#open({ start, end: last }));
  }

  async #stream(): Promise<Readable> {
    await this.#verify();
    const bytes = await this.#open();
    this.#closeWithAttempt(bytes);
    return this.#guarded(bytes);
  }

  /**
   * Counts each chunk as progress. Only reading is guarded, because an error that the consumer
   * destroys the stream with is not storage's.
   */
  #guarded(raw: Readable): Readable {
    const chunks = (raw as AsyncIterable<Uint8Array>)[Symbol.asyncIterator]();
    const guarded = {
      [Symbol.asyncIterator]: () => ({ next: () => this.#guard(() => chunks.next()) }),
    };
    return Readable.from(guarded, { objectMode: false });
  }

  async #url(): Promise<string> {
    const { config, storage } = this.#context;
    const { stored } = this.#claim;
    await this.#verify();
    if (storage.url && !this.#isBlanked)
      return storage.url(stored.storageKey, { type: stored.video.type, audience: 'provider' });
    if (config.publicUrl)
      return mediaUrl(
        config.publicUrl,
        stored,
        originalName(stored.video.extension),
        Math.ceil(this.#claim.claimedAtMs / 1000) + sourceLifetimeSeconds,
      );
    const message =
      'The provider fetches the original by URL, but VIDEO_STYLE_PUBLIC_URL is not set.';
    throw new VideoStyleError('invalid_config', message);
  }

  async #fetch(): Promise<string> {
    const { video, storageKey } = this.#claim.stored;
    const local = this.#context.storage.localPath?.(storageKey);
    if (local && !this.#isBlanked) return this.#verify().then(() => local);
    const path = join(await this.tempDir(), originalName(video.extension));
    await pipeline(await this.#stream(), createWriteStream(path));
    return path;
  }

  tempDir(): Promise<string> {
    return this.#guard(async () => {
      const folder = await makeTempDir(await this.#context.deploymentId(), this.#claim);
      this.#folders.push(folder);
      if (this.#isDisposed) await removeFolder(folder);
      return folder;
    });
  }

  async storeFile(name: string, file: string | StreamedFile): Promise<void> {
    const type = assetFileType(name);
    if (!type)
      throw new Error(`storeFile takes names like poster.jpg or h264.mp4, not ${quote(name)}`);
    await this.#store(filesPrefix(this.#claim) + name, file, type);
  }

  #pieceKey(set: string, name: string): string {
    if (!isPieceFileName(name))
      throw new Error(`A piece's file has a name like 3-h264.mp4, not ${quote(name)}`);
    return filesPrefix(this.#claim) + pieceFilePrefix(set) + name;
  }

  async storePieceFile(set: string, name: string, path: string): Promise<void> {
    await this.#store(this.#pieceKey(set, name), path, 'application/octet-stream');
  }

  async openPieceFile(set: string, name: string) {
    const { storage } = this.#context;
    const key = this.#pieceKey(set, name);
    const object = await this.#guard(() => storage.stat(key));
    if (!object) return undefined;
    const bytes = storedBytes(storage, object);
    // The error is made plain, because a piece that is gone must not pass for a lost original.
    const read = (start: number, end: number) =>
      bytes.read(start, Math.min(end, object.size)).catch((error: unknown) => {
        const isGone = ['source_missing', 'source_changed'].includes(codeOf(error) ?? '');
        throw isGone ? new Error(`the piece ${quote(name)} changed while it was read`) : error;
      });
    return {
      size: object.size,
      read: (start: number, end: number) => this.#guard(() => read(start, end)),
    };
  }

  async #store(key: string, file: string | StreamedFile, type: string): Promise<void> {
    const { size, body, ownErrors } = await openBody(file, () => this.#progress.note());
    this.#closeWithAttempt(body);
    await this.#guard(() =>
      this.#context.storage
        .write(key, addAbortSignal(this.#signal, body), { type, size })
        .catch((error: unknown) => {
          if (ownErrors.length === 0) throw error;
        }),
    );
    if (ownErrors.length > 0) throw ownErrors[0];
  }

  async dispose(): Promise<void> {
    this.#isDisposed = true;
    for (const stream of this.#streams) stream.destroy();
    await Promise.all(this.#folders.map(removeFolder));
  }
}
