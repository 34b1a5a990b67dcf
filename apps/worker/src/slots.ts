/** A sync that takes longer than this gains next to nothing from having the next job at hand. */
const quickSyncMs = 500;

/** This many quick syncs since the last slow attempt show a quick provider, and not a few small files. */
const quickStreak = 20;

/** Ends the use of a slot. Only the first call counts. */
export type FreeSlot = (ending: { isSynced: boolean }) => void;

/** Limits how many attempts of one provider run at once. Callers get their slots in order. */
export class Slots {
  readonly #waiting: (() => void)[] = [];
  #free: number;
  #quickSyncs = 0;

  constructor(count: number) {
    this.#free = count;
  }

  /** Whether the latest syncs were quick, so that a job would not wait long for a slot. */
  get areFreedQuickly(): boolean {
    return this.#quickSyncs >= quickStreak;
  }

  async take(): Promise<FreeSlot> {
    if (this.#free > 0) this.#free -= 1;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    const takenAt = performance.now();
    let isFreed = false;
    return ({ isSynced }) => {
      if (isFreed) return;
      isFreed = true;
      // A job that finds nothing due is quick too, but says nothing about the provider.
      if (performance.now() - takenAt >= quickSyncMs) this.#quickSyncs = 0;
      else if (isSynced) this.#quickSyncs += 1;
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free += 1;
    };
  }
}
