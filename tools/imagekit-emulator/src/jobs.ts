/** The work that the service does in the background. */
export class Jobs {
  readonly #timers = new Map<() => void, NodeJS.Timeout | undefined>();

  /** Calls `finish` after `ms`: at once for 0, and for `Infinity` only through `finishAll`. */
  start(ms: number, finish: () => void): void {
    const end = () => {
      clearTimeout(this.#timers.get(end));
      this.#timers.delete(end);
      finish();
    };
    if (ms === 0) end();
    else this.#timers.set(end, Number.isFinite(ms) ? setTimeout(end, ms) : undefined);
  }

  finishAll(): void {
    for (const end of this.#timers.keys()) end();
  }

  cancelAll(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }
}
