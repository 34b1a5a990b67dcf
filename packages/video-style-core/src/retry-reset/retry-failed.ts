import { sql } from 'kysely';
import { clock } from '../assets/conditions.js';
import type { Context } from '../context.js';
import { changedRows, countRows, inTransaction, lock } from '../database/query.js';
import { recordAction } from '../history/history.js';
import { parseInput } from '../input/parse.js';
import { requestOf, selectedRows, sharedTableRequest } from './request.js';
import { chooseProviders, totalOf } from './round.js';
import type { ResetResult, RetryFailedOptions } from './types.js';

const isFailed = sql`asset.status = 'failed'`;

export async function retryFailed(
  { database, registry }: Context,
  options: RetryFailedOptions,
): Promise<ResetResult> {
  const request = parseInput(sharedTableRequest, requestOf(options));
  const providers = chooseProviders(registry, registry.providers.keys(), options.providers);
  return database.use((connection) =>
    inTransaction(connection, async (db) => {
      if (!options.dryRun) await lock(db, 'retry-failed');
      for (const entry of providers) {
        const limit = request.limit && request.limit - totalOf(providers);
        const { selection, condition } = selectedRows(entry.id, isFailed, { ...request, limit });
        const update = sql`
          update video_style_asset asset set status = 'pending_sync', sync_retry_after = ${clock}
          where ${condition}`;
        entry.count = await (options.dryRun ? countRows(db, selection) : changedRows(db, update));
      }
      const result = { total: totalOf(providers), providers };
      if (options.dryRun) return { ...result, dryRun: true };
      const selection = { providers: options.providers, ...request };
      await recordAction(db, 'retry-failed', options, selection, result);
      return result;
    }),
  );
}
