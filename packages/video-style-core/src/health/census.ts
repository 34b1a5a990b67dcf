import { sql } from 'kysely';
import type { AssetStatus, Cause } from '../database/states.js';
import { inTransaction, interval, iso, rows, type Db } from '../database/query.js';

/** The upper ends of the timeline's bars. The last bar has none. */
export const timelineMs = [1, 5, 15, 60, 180, 360].map((minutes) => minutes * 60_000);

/** Assets that are alike in every way that the status tells apart. */
export interface Tally {
  provider: string;
  status: AssetStatus;
  cause: Cause | null;
  environment: string | null;
  /** Their retry time is in the future. */
  isLater: boolean;
  count: number;
  /** How many of them fall due within each of `timelineMs`. */
  dueWithin: number[];
  /** The soonest retry, or for due assets the time since which the oldest has waited. */
  earliest: string;
  sampleId: string;
  sampleError: string | null;
}

// As subqueries, the times are worked out once and not for each row.
const dueWithin = sql.join(
  timelineMs.map(
    (ms) => sql`count(*) filter (where sync_retry_after <= (select now() + ${interval(ms)}))`,
  ),
);

// Grouped by a bar's number, the planner would expect a group per row and not scan in parallel.
const census = sql`
  select provider, status, cause, environment, coalesce(later, false) as "isLater", count,
    "dueWithin", ${iso(sql`earliest`)} as earliest, sample::text as "sampleId",
    (select last_error from video_style_asset where id = sample) as "sampleError"
  from (
    select provider, status, last_error_cause as cause, environment,
      sync_retry_after > (select now()) as later, count(*), array[${dueWithin}] as "dueWithin",
      min(coalesce(sync_retry_after, created_at)) as earliest, max(id) as sample
    from video_style_asset group by 1, 2, 3, 4, 5
  ) tally order by sample desc`;

/** Everything that the status shows of the asset table, in one pass. The newest samples come first. */
export function takeCensus(connection: Db): Promise<Tally[]> {
  return inTransaction(connection, async (db) => {
    // At about a million rows PostgreSQL starts to compile the query, which costs more than it saves.
    await sql`set local jit = off`.execute(db);
    return rows<Tally>(db, census);
  });
}

/** Originals of removed videos that storage would not delete. */
export function stuckOriginals(db: Db): Promise<{ count: number; id: string; error: string }[]> {
  return rows(
    db,
    sql`select count(*) over (), id, cleanup_error as error from video_style_video
      where removed_at is not null and cleanup_error is not null limit 1`,
  );
}
