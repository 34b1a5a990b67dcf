import type { Context } from '../context.js';
import { recordRemote, renewLease, type Claim } from './claim.js';

const progressEveryMs = 1000;

/** Keeps a claim's lease while its attempt runs, and aborts the attempt once the lease is lost. */
export class Lease {
  readonly #context: Context;
  readonly #claim: Claim;
  readonly #abort = new AbortController();
  readonly #timer: NodeJS.Timeout;
  readonly #startedAt = performance.now();
  #confirmedAt = this.#startedAt;
  #isRenewing = false;
  #progress: number | null = null;

  constructor(context: Context, claim: Claim) {
    this.#context = context;
    this.#claim = claim;
    this.#timer = setInterval(() => void this.#renew(), context.config.lease / 3);
  }

  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  /** Without the database, a lease that was not renewed must be taken as lost. */
  get hasRunOut(): boolean {
    return performance.now() - this.#confirmedAt > this.#context.config.lease;
  }

  now(): number {
    return Math.round(this.#claim.claimedAt + performance.now() - this.#startedAt);
  }

  abort(reason: string): void {
    this.#abort.abort(new Error(reason));
  }

  async #renew(): Promise<void> {
    const { config, database } = this.#context;
    const lose = () => this.abort('The lease was lost.');
    if (this.#isRenewing) {
      if (this.hasRunOut) lose();
      return;
    }
    this.#isRenewing = true;
    const started = performance.now();
    try {
      const isHeld = await database.use((db) =>
        renewLease(db, this.#claim, config.lease, this.#progress),
      );
      if (isHeld) this.#confirmedAt = started;
      else lose();
    } catch {
      if (this.hasRunOut) lose();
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
    const isHeld = await this.#context.database.use((db) => recordRemote(db, this.#claim, remote));
    if (!isHeld) this.abort('The lease was lost.');
    this.signal.throwIfAborted();
  }

  release(): void {
    clearInterval(this.#timer);
  }
}
