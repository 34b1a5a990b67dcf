import type { Context } from '../context.js';
import { expireLeases } from '../repositories/assets/transitions/finish.js';
import { electRuns } from '../repositories/cron.js';
import { deleteDeadWorkers } from '../repositories/workers.js';
import { finishRemovals } from '../videos/finish-removals.js';
import type { AttemptTotals } from '../workers/attempt-totals.js';
import { dueAssetsOf, type DueAssets } from './due.js';
import { sweepTempDirs } from './temp.js';

/** This process's part in one cron run. */
export interface CronRun {
  /** How many expired leases it recovered. */
  recovered: number;
  /** The providers whose queues this process is to fill. */
  feeds: DueAssets[];
  /** Finishes removals and clears leftovers. It is a step of its own, because storage may be slow. */
  tidy(): Promise<void>;
}

/** The scope of the work that belongs to no provider. No provider id can be equal to it. */
const housekeeping = '*';

export async function startCronRun(
  context: Context,
  totals: AttemptTotals,
  isForced: boolean,
): Promise<CronRun> {
  const { config, database, registry } = context;
  const { environment } = config;
  // Each provider has its own election, because workers may load different plugins.
  const scopes = [housekeeping, ...registry.providers.keys()];
  const won = await database.use((db) => electRuns(db, scopes, config.cronInterval, isForced));
  const doesHousekeeping = won.some(({ scope }) => scope === housekeeping);
  const expired = doesHousekeeping
    ? await database.use((db) => expireLeases(db, config.maxAttempts))
    : [];
  for (const { provider, outcome } of expired) totals.add(provider, outcome);

  return {
    recovered: expired.length,
    feeds: won
      .filter(({ scope }) => scope !== housekeeping)
      .map(({ scope, startedAt }) =>
        dueAssetsOf(database, { provider: scope, environment, startedAt, isForced }),
      ),
    async tidy() {
      await sweepTempDirs(database, await context.deploymentId());
      if (!doesHousekeeping) return;
      await database.use(deleteDeadWorkers);
      await finishRemovals(context);
    },
  };
}
