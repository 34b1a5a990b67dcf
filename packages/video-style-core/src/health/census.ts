import { sql } from 'kysely';
import type { AssetStatus, Cause } from '../assets/states.js';
import { inTransaction, iso, rows, type Db } from '../database/query.js';

/** The upper ends of the timeline's bars. The last bar has none. */
export const timelineMinutes = [1, 5, 15, 60, 180, 360];

/** Assets that are alike in every way that the status tells apart. */
export interface Tally {
  provider: string;
  status: AssetStatus;
  cause: Cause | null;
  environment: string | null;
  /** 0 when due; else the bar of the timeline, from 1. */
  bar: number;
  count: number;
  /** The soonest retry, or for due assets the time since which the oldest has waited. */
  earliest: string;
  sampleId: string;
  sampleError: string | null;
}

const edges = sql.join(
  [0, ...timelineMinutes].map((minutes) => sql`now() + ${sql.lit(`${minutes} min`)}::interval`),
);

const census = sql`
  select provider, status, cause, environment, coalesce(bar, 0) as bar, count,
    ${iso(sql`earliest`)} as earliest, sample::text as "sampleId",
    (select last_error from video_style_asset where id = sample) as "sampleError"
  from (
    select provider, status, last_error_cause as cause, environment,
      width_bucket(sync_retry_after, (select array[${edges}])) as bar,
      count(*), min(coalesce(sync_retry_after, created_at)) as earliest, max(id) as sample
    from video_style_asset group by 1, 2, 3, 4, 5
  ) tally`;

/** Everything that the status shows of the asset table, in one pass. The newest samples come first. */
export async function takeCensus(connection: Db): Promise<Tally[]> {
  const tallies = await inTransaction(connection, async (db) => {
    // The planner expects a group for each retry time, and would compile the query and sort the table.
    await sql`set local enable_sort = off; set local jit = off`.execute(db);
    return rows<Tally>(db, census);
  });
  return tallies.sort((a, b) => Number(b.sampleId) - Number(a.sampleId));
}

/** Originals of removed videos that storage would not delete. */
export function stuckOriginals(db: Db): Promise<{ count: number; id: string; error: string }[]> {
  return rows(
    db,
    sql`select count(*) over (), id, cleanup_error as error from video_style_video
      where removed_at is not null and cleanup_error is not null limit 1`,
  );
}
