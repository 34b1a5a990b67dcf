/** Tracks the signs of life that a provider gives during one attempt. */
export class Progress {
  /** From 0 to 1, if the provider reports it. */
  fraction: number | null = null;
  #lastAt = performance.now();
  readonly #timer: NodeJS.Timeout | undefined;

  /** Calls `onTimeout` once there has been no progress for `timeoutMs`, if that is given. */
  constructor(timeoutMs: number | undefined, onTimeout: (timeoutMs: number) => void) {
    if (timeoutMs !== undefined) this.#timer = setTimeout(onTimeout, timeoutMs, timeoutMs);
  }

  get idleMs(): number {
    return performance.now() - this.#lastAt;
  }

  note(): void {
    this.#lastAt = performance.now();
    this.#timer?.refresh();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
