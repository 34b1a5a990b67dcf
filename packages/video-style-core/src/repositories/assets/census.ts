import { sql, type Expression } from 'kysely';
import { fromNow, idText, iso, isTrue, now } from '../../database/expressions.js';
import { rows, type Db } from '../../database/query.js';
import type { Timestamp } from '../../database/tables.js';
import { inTransaction, setLocal } from '../../database/transaction.js';
import { asset } from './conditions.js';

/** The upper ends of the timeline's buckets. The last bucket has none. */
export const timelineMs = [1, 5, 15, 60, 180, 360].map((minutes) => minutes * 60_000);

/** A count of assets that are alike in every way that the status tells apart. */
export type Tally = Awaited<ReturnType<typeof takeCensus>>[number];

/** As a subquery, a time is worked out once and not for each row. */
const once = (time: Expression<Timestamp>) => sql<Timestamp>`(select ${time})`;

// This uses one filtered count for each bucket. Grouping by bucket makes the planner expect one
// group per row and give up the parallel scan.
const countsByBucket = timelineMs.map((ms) =>
  asset.fn.countAll().filterWhere('sync_retry_after', '<=', once(fromNow(ms))),
);

/** Counts everything that the status shows of the asset table, in one pass, newest samples first. */
export function takeCensus(connection: Db) {
  const tallies = connection
    .selectFrom('video_style_asset')
    .select((eb) => [
      'provider',
      'variant',
      'status',
      'last_error_cause as cause',
      'environment',
      eb('sync_retry_after', '>', once(now)).as('later'),
      eb.fn.countAll<number>().as('count'),
      sql<number[]>`array[${sql.join(countsByBucket)}]`.as('dueWithin'),
      eb.fn.min(eb.fn.coalesce('sync_retry_after', 'created_at')).as('earliest'),
      eb.fn.max('id').as('sample'),
    ])
    .groupBy(['provider', 'variant', 'status', 'cause', 'environment', 'later']);
  const census = connection
    .selectFrom(tallies.as('tally'))
    .select(['provider', 'variant', 'status', 'cause', 'environment', 'count', 'dueWithin'])
    .select((eb) => [
      // The retry time of these assets is in the future.
      isTrue(eb.ref('later')).as('isLater'),
      // This is the soonest retry, or for due assets the time since which the oldest has waited.
      iso(eb.ref('earliest')).as('earliest'),
      idText(eb.ref('sample')).as('sampleId'),
      eb
        .selectFrom('video_style_asset')
        .select('last_error')
        .whereRef('id', '=', 'tally.sample')
        .as('sampleError'),
    ])
    .orderBy('sample', 'desc');
  return inTransaction(connection, async (db) => {
    // At about a million rows PostgreSQL starts to compile the query, which costs more than it saves.
    await setLocal(db, { jit: 'off' });
    return rows(db, census);
  });
}
