import { sql } from 'kysely';
import type { Cause } from '../database/states.js';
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

const attemptsKept = 20;

const noLease = sql`lease_token = null, lease_expires_at = null, progress = null`;
const waiting = sql`case status when 'syncing' then 'pending_sync' else status end`;
const counted = sql`sync_attempts = sync_attempts + 1`;

const syncedAt = (remote: Sql) =>
  sql`status = 'synced', ${counted}, remote = ${remote}, last_error = null, last_error_cause = null`;

function changesFor(ending: KeptEnding, maxAttempts: number | undefined): Sql {
  if (ending.outcome === 'returned') return sql`status = ${waiting}, sync_retry_after = now()`;
  if (ending.outcome === 'synced') return syncedAt(jsonb(ending.remote));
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

/** What ending attempts writes. `changes` and `requestId` may depend on a row's `id`. */
interface Writes {
  outcome: Ending['outcome'];
  changes: Sql;
  requestId: Sql | string | null;
  cause?: Cause;
  error?: string;
  note?: Sql;
}

const writesFor = (ending: KeptEnding, maxAttempts: number | undefined): Writes => ({
  ...ending,
  changes: changesFor(ending, maxAttempts),
  requestId: ending.requestId ?? null,
});

/** One statement ends the attempts, logs them and tells the breaker: a transaction costs throughput. */
function endAttempts(
  db: Db,
  which: Sql,
  { outcome, changes, requestId, cause, error, note }: Writes,
) {
  const steps = sql`
    ended as (
      update video_style_asset asset set ${noLease}, ${changes}
      where ${which} returning id, provider, claims, claimed_at,
        case status when 'failed' then 'failed' else ${outcome} end as outcome),
    logged as (
      insert into video_style_attempt (asset_id, claim, started_at, outcome, cause, error, request_id)
      select id, claims, coalesce(claimed_at, now()), outcome, ${cause ?? null}, ${error ?? null}, ${requestId}
      from ended on conflict do nothing),
    pruned as (
      delete from video_style_attempt using ended
      where asset_id = ended.id and claim <= ended.claims - ${sql.lit(attemptsKept)})
    ${note ? sql`, noted as (${note})` : sql``}`;
  const query = sql`select id::text, provider, outcome from ended`;
  return rows<{ id: string; provider: string; outcome: Ending['outcome'] }>(db, query, steps);
}

export interface Success {
  claim: Claim;
  ending: Extract<Ending, { outcome: 'synced' }>;
}

/**
 * Stores several successes at once, and says which. It passes over a row that is locked or has
 * changed, so that none holds up the others: `finishAttempt` takes those.
 */
export async function finishSuccesses(db: Db, successes: Success[]): Promise<boolean[]> {
  // A late attempt can end together with its successor, and only one of them fits here.
  const byId = Object.fromEntries(
    successes.map(({ claim, ending }) => [claim.id, { ...ending, token: claim.token }]),
  );
  const tokens = Object.values(byId).map(({ token }) => token);
  const own = sql`${jsonb(byId)} -> id::text`;
  const which = sql`asset.id = any(array(
    select id from video_style_asset
    where id = any(${Object.keys(byId)}::bigint[]) and lease_token = any(${tokens}::uuid[])
      and status = 'syncing'
    for update skip locked))`;
  const ended = await endAttempts(db, which, {
    outcome: 'synced',
    changes: syncedAt(sql`${own} -> 'remote'`),
    requestId: sql`${own} ->> 'requestId'`,
    note: noteSync(undefined),
  });
  return successes.map(
    ({ claim }) => tokens.includes(claim.token) && ended.some(({ id }) => id === claim.id),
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
    const steps = sql`
      gone as (delete from video_style_asset asset where ${holdsLease(claim)} returning id),
      forgotten as (delete from video_style_attempt using gone where asset_id = gone.id)`;
    return (await rows(db, sql`select id from gone`, steps)).length > 0 ? 'removed' : 'superseded';
  }
  const unchanged = sql`${holdsLease(claim)} and status = ${claim.status}`;
  const [ended] = await endAttempts(db, unchanged, {
    ...writesFor(ending, maxAttempts),
    note: noteFor(claim, ending),
  });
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
  return endAttempts(
    db,
    expired,
    writesFor({ outcome: 'retry', cause: 'interrupted', error }, maxAttempts),
  );
}
