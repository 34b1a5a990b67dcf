import { sql } from 'kysely';
import { clock, isScheduled } from '../assets/conditions.js';
import type { Database } from '../database/database.js';
import {
  changedRows,
  countRows,
  inTransaction,
  interval,
  lock,
  onlyRow,
  ownView,
  type Db,
  type HostDb,
  type Sql,
} from '../database/query.js';
import { parseInput } from '../input/parse.js';
import { followRelease, type ReleasedAssets } from './follow.js';
import type { AssetRepository, RetryRequest } from '../contracts/handler.js';
import { selectedRows, sharedTableRequest } from './request.js';

function resetStatement(provider: string, request: RetryRequest): Sql {
  const { selection, condition } = selectedRows(provider, isScheduled, request);
  if (request.spreadMs === undefined) {
    return sql`update video_style_asset asset set sync_retry_after = ${clock} where ${condition}`;
  }
  // The soonest retries take the first slots, since none may move later.
  return sql`
    update video_style_asset asset
    set sync_retry_after =
      least(asset.sync_retry_after, ${clock} + ${interval(request.spreadMs)} * slot.share)
    from (
      select id, (row_number() over (order by sync_retry_after, id) - 1)::float8 / count(*) over () as share
      from (${selection}) chosen
    ) slot
    where asset.id = slot.id and ${isScheduled}`;
}

/** Resets take turns, so that each sees what the one before did and their counts add up. */
function reset<Result>(
  db: Db,
  provider: string,
  request: RetryRequest,
  run: (db: Db, statement: Sql) => Promise<Result>,
): Promise<Result> {
  const statement = resetStatement(provider, parseInput(sharedTableRequest, request));
  return inTransaction(db, async (transaction) => {
    await lock(transaction, `reset:${provider}`);
    return run(transaction, statement);
  });
}

/** Counts one provider's scheduled retries in the shared table. */
export async function countScheduledRetries(
  db: HostDb,
  provider: string,
  request: RetryRequest = {},
): Promise<number> {
  const valid = parseInput(sharedTableRequest, request);
  return countRows(ownView(db), selectedRows(provider, isScheduled, valid).selection);
}

/** Makes one provider's scheduled retries due, atomically. It writes only `sync_retry_after`. */
export async function resetScheduledRetries(
  db: HostDb,
  provider: string,
  request: RetryRequest = {},
): Promise<{ count: number }> {
  return { count: await reset(ownView(db), provider, request, changedRows) };
}

const listReleased = (db: Db, statement: Sql) =>
  onlyRow<ReleasedAssets>(
    db,
    sql`select coalesce(json_agg(id::text), '[]') as ids,
      coalesce(json_agg(sync_attempts), '[]') as attempts from released`,
    sql`released as (${statement} returning asset.id, asset.sync_attempts)`,
  );

// Keyed by the method, so that a handler which replaces it after spreading is asked itself.
const countedProviders = new WeakMap<object, string>();

/** For a handler that counts with its repository's own method: whose rows those are. */
export const providerCountedBy = (handler: { countScheduled: object }) =>
  countedProviders.get(handler.countScheduled);

export function createAssetRepository(database: Database, provider: string): AssetRepository {
  const repository: AssetRepository & { countScheduled: object } = {
    supports: ['causes', 'assetIds', 'limit', 'spreadMs'],
    countScheduled: (request) => database.use((db) => countScheduledRetries(db, provider, request)),
    makeDueNow: (request) => database.use((db) => resetScheduledRetries(db, provider, request)),
    makeDueNowAndFollow: async (request) =>
      followRelease(
        database,
        await database.use((db) => reset(db, provider, request, listReleased)),
      ),
  };
  countedProviders.set(repository.countScheduled, provider);
  return repository;
}
