import { sql } from 'kysely';
import type { Cause } from '../assets/states.js';
import { changedRows, interval, jsonb, rows, type Db, type Sql } from '../database/query.js';
import { backoff } from './backoff.js';
import { noteSync, noteThrottle } from './breaker.js';
import { holdsLease, type Claim } from './claim.js';

/** How an attempt ended. `returned` is a clean shutdown. */
export type Ending = { requestId?: string } & (
  | { outcome: 'synced'; remote: unknown }
  | { outcome: 'removed' }
  | { outcome: 'returned' }
  | { outcome: 'retry' | 'failed'; cause: Cause; error: string }
  | { outcome: 'throttled'; cause: Cause; error: string; waitMs: number }
);

type KeptEnding = Exclude<Ending, { outcome: 'removed' }>;

export const attemptsKept = 20;

const noLease = sql`lease_token = null, lease_expires_at = null, progress = null`;
const waiting = sql`case status when 'syncing' then 'pending_sync' else status end`;
const counted = sql`sync_attempts = sync_attempts + 1`;

function changesFor(ending: KeptEnding, maxAttempts: number | undefined): Sql {
  if (ending.outcome === 'returned') return sql`status = ${waiting}, sync_retry_after = now()`;
  if (ending.outcome === 'synced') {
    return sql`status = 'synced', ${counted}, remote = ${jsonb(ending.remote)},
      last_error = null, last_error_cause = null`;
  }
  const error = sql`last_error = ${ending.error}, last_error_cause = ${ending.cause}`;
  if (ending.outcome === 'throttled') {
    return sql`status = ${waiting}, ${error}, sync_retry_after = now() + ${interval(ending.waitMs)}`;
  }
  const allowed = ending.outcome === 'failed' ? 0 : (maxAttempts ?? null);
  // A deletion is never given up.
  const givesUp = sql`status = 'syncing' and sync_attempts + 1 >= ${allowed}::int`;
  return sql`status = case when ${givesUp} then 'failed' else ${waiting} end, ${counted}, ${error},
    sync_retry_after = case when ${givesUp} then null else now() + ${backoff(sql`sync_attempts`)} end`;
}

/** One statement ends the attempts, logs them and tells the breaker: a transaction costs throughput. */
function endAttempts(db: Db, which: Sql, ending: KeptEnding, maxAttempts?: number, note?: Sql) {
  const failure = 'cause' in ending ? ending : { cause: null, error: null };
  const steps = sql`
    ended as (
      update video_style_asset asset set ${noLease}, ${changesFor(ending, maxAttempts)}
      where ${which} returning id, provider, claims, claimed_at,
        case status when 'failed' then 'failed' else ${ending.outcome} end as outcome),
    logged as (
      insert into video_style_attempt (asset_id, claim, started_at, outcome, cause, error, request_id)
      select id, claims, coalesce(claimed_at, now()), outcome, ${failure.cause},
        ${failure.error}, ${ending.requestId ?? null}
      from ended on conflict do nothing),
    pruned as (
      delete from video_style_attempt using ended
      where asset_id = ended.id and claim <= ended.claims - ${sql.lit(attemptsKept)})
    ${note ? sql`, noted as (${note})` : sql``}`;
  return rows<{ provider: string; outcome: Ending['outcome'] }>(
    db,
    sql`select provider, outcome from ended`,
    steps,
  );
}

function noteFor(claim: Claim, ending: KeptEnding): Sql | undefined {
  if (ending.outcome === 'throttled') return noteThrottle(ending.waitMs);
  if (claim.status !== 'syncing' || ending.outcome === 'returned') return undefined;
  return noteSync(ending.outcome === 'synced' ? undefined : ending.cause);
}

/** Gives the outcome that was stored: `superseded` when the lease was lost, and nothing was. */
export async function finishAttempt(
  db: Db,
  claim: Claim,
  ending: Ending,
  maxAttempts?: number,
): Promise<Ending['outcome'] | 'superseded'> {
  if (ending.outcome === 'removed') {
    const remove = sql`delete from video_style_asset asset where ${holdsLease(claim)}`;
    return (await changedRows(db, remove)) > 0 ? 'removed' : 'superseded';
  }
  const unchanged = sql`${holdsLease(claim)} and status = ${claim.status}`;
  const [ended] = await endAttempts(db, unchanged, ending, maxAttempts, noteFor(claim, ending));
  if (ended) return ended.outcome;
  // The video was removed meanwhile. Cleanup may start now, and needs to know what was written.
  const handOver = sql`
    update video_style_asset asset
    set ${noLease},
      remote = coalesce(${jsonb(ending.outcome === 'synced' ? ending.remote : undefined)}, remote)
    where ${holdsLease(claim)}`;
  return (await changedRows(db, handOver)) > 0 ? ending.outcome : 'superseded';
}

/** Gives back the provider and outcome of each attempt whose worker went silent. */
export function expireLeases(db: Db, maxAttempts: number | undefined) {
  const error = 'The worker stopped renewing its lease: it crashed, froze or lost the database.';
  const expired = sql`asset.id in (
    select id from video_style_asset
    where (status = 'syncing' and coalesce(lease_expires_at < now(), true))
      or (status = 'pending_delete' and lease_expires_at < now())
    for update skip locked)`;
  return endAttempts(db, expired, { outcome: 'retry', cause: 'interrupted', error }, maxAttempts);
}
