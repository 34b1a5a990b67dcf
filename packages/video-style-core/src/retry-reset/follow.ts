import { sql } from 'kysely';
import type { Cause } from '../database/states.js';
import type { Database } from '../database/database.js';
import { rows } from '../database/query.js';
import type { FollowedRelease, RetryProgress } from '../contracts/handler.js';

/** Released assets, and each one's attempt count at that moment. */
export interface ReleasedAssets {
  ids: string[];
  attempts: number[];
}

interface Settled {
  assetId: string;
  state: 'synced' | 'failed' | 'removed';
  cause: Cause;
  error: string;
}

const batchSize = 10_000;
export const maxReportedErrors = 20;

const settledAmong = (batch: [string, number][]) => sql`
  select released.id::text as "assetId", last_error_cause as cause, last_error as error,
    case when status is null or status = 'pending_delete' then 'removed'
      when status = 'synced' then 'synced' else 'failed' end as state
  from unnest(${batch.map(([id]) => id)}::bigint[], ${batch.map(([, count]) => count)}::int[])
    as released (id, attempts)
  left join video_style_asset asset using (id)
  where status is null or status in ('synced', 'pending_delete')
    or (status <> 'syncing' and sync_attempts > released.attempts)`;

export function followRelease(database: Database, released: ReleasedAssets): FollowedRelease {
  const waiting = new Map(released.ids.map((id, index) => [id, released.attempts[index] ?? 0]));
  const counts = { synced: 0, failed: 0 };
  const errors: RetryProgress['errors'] = [];
  return {
    count: waiting.size,
    async progress() {
      const open = [...waiting];
      for (let start = 0; start < open.length; start += batchSize) {
        const query = settledAmong(open.slice(start, start + batchSize));
        for (const { state, ...asset } of await database.use((db) => rows<Settled>(db, query))) {
          if (!waiting.delete(asset.assetId) || state === 'removed') continue;
          counts[state] += 1;
          if (state === 'failed' && errors.length < maxReportedErrors) errors.push(asset);
        }
      }
      return { ...counts, waiting: waiting.size, errors: [...errors] };
    },
  };
}
