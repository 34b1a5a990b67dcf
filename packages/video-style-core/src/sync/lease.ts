import type { Database } from '../database/database.js';
import { recordRemote, renewLease, type Claim } from '../repositories/assets/transitions/claim.js';

const progressEveryMs = 1000;

/** Keeps a claim's lease while its attempt runs, and aborts the attempt once the lease is lost. */
export class Lease {
  readonly #database: Database;
  readonly #durationMs: number;
  readonly #claim: Claim;
  readonly #abort = new AbortController();
  readonly #timer: NodeJS.Timeout;
  readonly #startedAt = performance.now();
  #confirmedAt = this.#startedAt;
  #isRenewing = false;
  #progress: number | null = null;

  constructor(database: Database, claim: Claim, durationMs: number) {
    this.#database = database;
    this.#durationMs = durationMs;
    this.#claim = claim;
    this.#timer = setInterval(() => void this.#renew(), durationMs / 3);
  }

  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  /** The lease was not renewed in time. While the database is away, that must be taken as its loss. */
  get hasExpired(): boolean {
    return performance.now() - this.#confirmedAt > this.#durationMs;
  }

  /** The database's clock, in Unix milliseconds. */
  now(): number {
    return Math.round(this.#claim.claimedAtMs + performance.now() - this.#startedAt);
  }

  abort(reason: string): void {
    this.#abort.abort(new Error(reason));
  }

  async #renew(): Promise<void> {
    const lose = () => this.abort('The lease was lost.');
    if (this.#isRenewing) {
      if (this.hasExpired) lose();
      return;
    }
    this.#isRenewing = true;
    const started = performance.now();
    try {
      const isHeld = await this.#database.use((db) =>
        renewLease(db, this.#claim, this.#durationMs, this.#progress),
      );
      if (isHeld) this.#confirmedAt = started;
      else lose();
    } catch {
      if (this.hasExpired) lose();
    } finally {
      this.#isRenewing = false;
    }
  }

  reportProgress(fraction: number): void {
    if (!Number.isFinite(fraction) || this.signal.aborted) return;
    this.#progress = Math.min(1, Math.max(0, fraction));
    if (performance.now() - this.#confirmedAt > progressEveryMs) void this.#renew();
  }

  async record(remote: unknown): Promise<void> {
    const isHeld = await this.#database.use((db) => recordRemote(db, this.#claim, remote));
    if (!isHeld) this.abort('The lease was lost.');
    this.signal.throwIfAborted();
  }

  release(): void {
    clearInterval(this.#timer);
  }
}
