import type { Outcome } from '../database/outcomes.js';
import type { Db } from '../database/query.js';
import { addAttemptTotals, type AttemptTotal } from '../repositories/attempt-totals.js';

/** Counts attempts in memory between heartbeats. If each wrote the shared row, they would queue on it. */
export class AttemptTotals {
  readonly #pending = new Map<string, AttemptTotal>();

  add(provider: string, outcome: Outcome, count = 1): void {
    const key = `${provider} ${outcome}`;
    const earlier = this.#pending.get(key)?.count ?? 0;
    this.#pending.set(key, { provider, outcome, count: earlier + count });
  }

  async flush(db: Db): Promise<void> {
    const counts = [...this.#pending.values()];
    if (counts.length === 0) return;
    this.#pending.clear();
    try {
      await addAttemptTotals(db, counts);
    } catch (error) {
      for (const { provider, outcome, count } of counts) this.add(provider, outcome, count);
      throw error;
    }
  }
}
