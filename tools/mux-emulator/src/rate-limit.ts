/** A token bucket for one kind of request. */
export class RateLimit {
  /** When the requests so far will have been paid for. */
  #paidUpAt = 0;

  /** Counts a request and gives 0, or gives the milliseconds until one would be let through. */
  take(perSecond: number, burstSeconds: number): number {
    const now = performance.now();
    const waitMs = this.#paidUpAt - now - burstSeconds * 1000;
    if (waitMs > 0) return waitMs;
    this.#paidUpAt = Math.max(this.#paidUpAt, now) + 1000 / perSecond;
    return 0;
  }
}
