import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { codeOf, VideoStyleError } from '../errors.js';
import { formatDuration } from '../input/duration.js';
import type { Db } from './query.js';

/** Joins the caller's transaction, or opens one in which each statement sees the latest rows. */
export function inTransaction<Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<Result> {
  if (db.isTransaction) return work(db);
  return db.transaction().setIsolationLevel('read committed').execute(work);
}

/** Takes a named lock until the transaction ends. Unlike a session lock, it works behind PgBouncer. */
export async function lock(db: Db, name: string): Promise<void> {
  const key = sql`hashtextextended(${`video_style:${name}`}, 0)`;
  await sql`select pg_advisory_xact_lock(${key})`.execute(db);
}

/** Changes a PostgreSQL setting until the transaction ends. */
export async function setLocal(db: Db, name: string, value: string): Promise<void> {
  await sql`select set_config(${name}, ${value}, true)`.execute(db);
}

/** The SQLSTATEs of a lock timeout and of a deadlock. */
const lockConflicts = ['55P03', '40P01'];

export const isLockConflict = (error: unknown) => lockConflicts.includes(codeOf(error) ?? '');

const maxYieldMs = 600_000;

interface Yielding {
  /** The name of a lock to wait for first, so that transactions of one kind take turns. */
  turn?: string;
  /** How long to wait for any other lock. The default is far below PostgreSQL's deadlock check. */
  lockWaitMs?: number;
}

/**
 * Runs a transaction that makes way for others: when it meets a lock, it rolls back and tries again.
 * It therefore never holds some rows while it waits for more, which could deadlock a host's
 * transaction. Inside a caller's transaction it simply waits, as that is not ours to roll back.
 */
export async function inYieldingTransaction<Result>(
  db: Db,
  { turn, lockWaitMs = 20 }: Yielding,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  const deadline = performance.now() + maxYieldMs;
  for (let pauseMs = 25; ; pauseMs = Math.min(2 * pauseMs, 1000)) {
    const started = performance.now();
    try {
      return await inTransaction(db, async (transaction) => {
        if (turn) await lock(transaction, turn);
        if (!db.isTransaction) await setLocal(transaction, 'lock_timeout', `${lockWaitMs}ms`);
        return work(transaction);
      });
    } catch (error) {
      if (db.isTransaction || !isLockConflict(error)) throw error;
      if (performance.now() > deadline) {
        const message = `Another transaction has held a lock that this needs for over ${formatDuration(maxYieldMs)}.`;
        throw new VideoStyleError('conflict', message, {
          remedy: 'End it, and try again.',
          cause: error,
        });
      }
    }
    // A long try earns a long pause, so that the others get their share of the time.
    await sleep(pauseMs + performance.now() - started);
  }
}
