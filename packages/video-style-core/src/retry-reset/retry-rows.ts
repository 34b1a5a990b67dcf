import { sql } from 'kysely';
import { clock } from '../assets/conditions.js';
import type { Context } from '../context.js';
import { changedRows, countRows, inTransaction, lock } from '../database/query.js';
import { recordAction } from '../history/history.js';
import { parseInput } from '../input/parse.js';
import { requestOf, selectedRows, sharedTableRequest } from './request.js';
import { chooseProviders, totalOf } from './round.js';
import type { ResetResult, RetryOptions } from './types.js';

/** The actions on the shared table that need no handler: which rows, and the status they get. */
const actions = {
  'retry-failed': { state: sql`asset.status = 'failed'`, status: 'pending_sync' },
  'retry-deletions': {
    state: sql`asset.status = 'pending_delete' and asset.last_error_cause is not null`,
    status: 'pending_delete',
  },
};

export async function retryRows(
  { database, registry }: Context,
  action: keyof typeof actions,
  options: RetryOptions,
): Promise<ResetResult> {
  const { state, status } = actions[action];
  const request = parseInput(sharedTableRequest, requestOf(options));
  const providers = chooseProviders(registry, registry.providers.keys(), options.providers);
  return database.use((connection) =>
    inTransaction(connection, async (db) => {
      if (!options.dryRun) await lock(db, action);
      for (const entry of providers) {
        const limit = request.limit && request.limit - totalOf(providers);
        const { selection, condition } = selectedRows(entry.id, state, { ...request, limit });
        const update = sql`
          update video_style_asset asset set status = ${status}, sync_retry_after = ${clock}
          where ${condition}`;
        entry.count = await (options.dryRun ? countRows(db, selection) : changedRows(db, update));
      }
      const result = { total: totalOf(providers), providers };
      if (options.dryRun) return { ...result, dryRun: true };
      const selection = { providers: options.providers, ...request };
      await recordAction(db, action, options, selection, result);
      return result;
    }),
  );
}
