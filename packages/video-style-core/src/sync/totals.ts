import { sql } from 'kysely';
import { jsonb, type Db } from '../database/query.js';

/** Counts attempts in memory between heartbeats: one shared row per attempt would queue them up. */
export class AttemptTotals {
  readonly #pending = new Map<string, { provider: string; outcome: string; count: number }>();

  add(provider: string, outcome: string, count = 1): void {
    const key = `${provider} ${outcome}`;
    const earlier = this.#pending.get(key)?.count ?? 0;
    this.#pending.set(key, { provider, outcome, count: earlier + count });
  }

  async flush(db: Db): Promise<void> {
    const counts = [...this.#pending.values()];
    if (counts.length === 0) return;
    this.#pending.clear();
    try {
      await sql`
        insert into video_style_attempt_total as total
        select * from jsonb_to_recordset(${jsonb(counts)}) as added (provider text, outcome text, count bigint)
        order by provider, outcome
        on conflict (provider, outcome) do update set count = total.count + excluded.count`.execute(
        db,
      );
    } catch (error) {
      for (const { provider, outcome, count } of counts) this.add(provider, outcome, count);
      throw error;
    }
  }
}
