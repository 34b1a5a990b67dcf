import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { AttemptResult, Outcome, ResultOf } from '../database/outcomes.js';
import type { Db } from '../database/query.js';
import { codeOf } from '../errors.js';
import { handOverToCleanup, type Claim } from '../repositories/assets/transitions/claim.js';
import { deleteAsset } from '../repositories/assets/transitions/delete.js';
import {
  giveBack,
  markFailed,
  markSynced,
  markThrottled,
  scheduleRetry,
} from '../repositories/assets/transitions/finish.js';
import { Lease } from './lease.js';

/** A result that an attempt tries to save. Only the saving can find that it was superseded. */
export type ResultToSave = Exclude<AttemptResult, ResultOf<'superseded'>>;

const saveRetryMs = 500;

/** Runs the transition that fits a result. Gives undefined if the asset changed meanwhile. */
async function transition(db: Db, claim: Claim, result: ResultToSave, maxAttempts?: number) {
  switch (result.outcome) {
    case 'synced':
      return markSynced(db, claim, result);
    case 'retry':
      return scheduleRetry(db, claim, result, maxAttempts);
    case 'failed':
      return markFailed(db, claim, result);
    case 'throttled':
      return markThrottled(db, claim, result);
    case 'returned':
      return giveBack(db, claim);
    case 'removed':
      return (await deleteAsset(db, claim)) ? 'removed' : undefined;
  }
}

async function saveOnce(db: Db, claim: Claim, result: ResultToSave, maxAttempts?: number) {
  const saved = await transition(db, claim, result, maxAttempts);
  if (saved) return saved;
  // Either the video was removed during the attempt, or the lease was lost.
  const remote = result.outcome === 'synced' ? result.remote : undefined;
  return (await handOverToCleanup(db, claim, remote)) ? result.outcome : 'superseded';
}

/**
 * Saves an attempt's result, and gives the outcome that was stored. It keeps trying while the lease
 * lasts, so that a short loss of the database does not cost a finished upload.
 */
export async function saveResult(
  { config, database }: Pick<Context, 'config' | 'database'>,
  claim: Claim,
  lease: Lease,
  result: ResultToSave,
): Promise<Outcome> {
  for (;;) {
    try {
      return await database.use((db) => saveOnce(db, claim, result, config.maxAttempts));
    } catch (error) {
      const isLeaseGone = lease.hasExpired || lease.signal.aborted;
      if (isLeaseGone || codeOf(error) !== 'database_unreachable') throw error;
      await sleep(saveRetryMs);
    }
  }
}
