import { sql } from 'kysely';
import type { Cause } from '../database/states.js';
import { interval, type Sql } from '../database/query.js';

/** After this many failures in a row, a provider gets one asset per cron run. */
export const breakerThreshold = 20;

/** The causes that say something about the provider, and not only about one file. */
const providerCauses: Cause[] = ['auth', 'quota', 'network', 'provider'];

export const isPaused = sql`state.failure_streak >= ${sql.lit(breakerThreshold)}`;

export const isThrottled = sql`state.throttled_until > now()`;

/** Whether `asset` may go to its provider now. A pause does not hold deletions back. */
export const providerAccepts = sql`not exists (
  select from video_style_provider state
  where state.id = asset.provider and (${isThrottled} or (
    asset.status = 'pending_sync' and ${isPaused} and state.probe_asset_id is distinct from asset.id)))`;

// Each of these is a step of the statement that ends an attempt, and acts only if that did.

export const noteThrottle = (waitMs: number) => sql`
  insert into video_style_provider as state (id, throttled_until)
  select provider, now() + ${interval(waitMs)} from ended
  on conflict (id) do update
  set throttled_until = greatest(state.throttled_until, excluded.throttled_until)`;

/** `cause` is undefined after a success. */
export function noteSync(cause: Cause | undefined): Sql {
  if (cause && providerCauses.includes(cause)) {
    return sql`
      insert into video_style_provider as state (id, failure_streak) select provider, 1 from ended
      on conflict (id) do update set failure_streak = state.failure_streak + 1`;
  }
  // Another kind of failure breaks a streak, but only a success ends a pause.
  return sql`
    update video_style_provider state set failure_streak = 0
    where id in (select provider from ended) and failure_streak > 0
      ${cause ? sql`and not ${isPaused}` : sql``}`;
}
