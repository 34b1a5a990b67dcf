import { sql } from 'kysely';
import type { Context } from '../context.js';
import { interval, rows } from '../database/query.js';
import { finishRemovals } from '../videos/remove.js';
import { DueAssets, type DueAsset } from './due.js';
import { expireLeases } from './finish.js';
import { sweepTempDirs } from './temp.js';
import type { AttemptTotals } from './totals.js';

/** This process's part in one cron run. */
export interface CronRun {
  /** How many expired leases it recovered. */
  recovered: number;
  /** The providers whose queues are this process's to fill. Each call of `pages` is a new pass. */
  feeds: { provider: string; pages(): AsyncIterable<DueAsset[]> }[];
  /** Finishes removals and clears leftovers. Separate, because storage may be slow. */
  tidy(): Promise<void>;
}

/** The scope of what belongs to no provider. No provider id can be equal to it. */
const housekeeping = '*';

export async function startCronRun(
  context: Context,
  totals: AttemptTotals,
  force: boolean,
): Promise<CronRun> {
  const { config, database, registry } = context;
  // Each provider has its own election, since workers may load different plugins. The tenth of
  // slack lets a lone worker win every tick of its own timer.
  const elect = sql`
    insert into video_style_cron as cron (scope, started_at, period)
    select scope, now(), ${interval(config.cronInterval)}
    from unnest(${[housekeeping, ...registry.providers.keys()]}::text[]) scope order by scope
    on conflict (scope) do update set started_at = excluded.started_at, period = excluded.period
    where ${force} or cron.started_at <= now() - excluded.period * 0.9
    returning scope, started_at as "startedAt"`;
  const won = await database.use((db) => rows<{ scope: string; startedAt: string }>(db, elect));
  const keepsHouse = won.some(({ scope }) => scope === housekeeping);
  const expired = keepsHouse
    ? await database.use((db) => expireLeases(db, config.maxAttempts))
    : [];
  for (const { provider, outcome } of expired) totals.add(provider, outcome);

  return {
    recovered: expired.length,
    feeds: won
      .filter(({ scope }) => scope !== housekeeping)
      .map(({ scope, startedAt }) => {
        const due = new DueAssets(context, scope, { startedAt, isForced: force });
        return { provider: scope, pages: () => due.pages() };
      }),
    async tidy() {
      await sweepTempDirs(context);
      if (!keepsHouse) return;
      const forget = sql`delete from video_style_worker where seen_at < now() - interval '1 hour'`;
      await database.use((db) => forget.execute(db));
      await finishRemovals(context);
    },
  };
}
