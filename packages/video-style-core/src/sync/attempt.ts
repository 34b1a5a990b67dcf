import { setTimeout as sleep } from 'node:timers/promises';
import type { Cause } from '../database/states.js';
import type { Context } from '../context.js';
import { codeOf } from '../errors.js';
import { finishRemovals } from '../videos/remove.js';
import { batched } from './batch.js';
import { claimAssets, type Claim } from './claim.js';
import { finishAttempt, finishSuccesses, type Ending, type Success } from './finish.js';
import { Lease } from './lease.js';
import { work } from './work.js';
import { Workspace } from './workspace.js';

/** What an attempt came to. */
export interface AttemptReport {
  assetId: string;
  videoId: string;
  provider: string;
  /** `returned`: given back at shutdown. `superseded`: the lease was lost, and nothing was written. */
  outcome: 'synced' | 'removed' | 'retry' | 'failed' | 'throttled' | 'returned' | 'superseded';
  cause?: Cause;
  error?: string;
  requestId?: string;
  durationMs: number;
}

/** How long an aborted provider gets to tidy up, before the attempt ends without it. */
const abortGraceMs = 2000;
const saveRetryMs = 500;

/** The next attempt waits for its claim but not for this one's saving, so saving makes way. */
const successWindowMs = 40;

function unlessAbandoned(working: Promise<Ending>, signal: AbortSignal) {
  return new Promise<Ending | undefined>((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    const abandon = () => (timer = setTimeout(() => resolve(undefined), abortGraceMs));
    signal.addEventListener('abort', abandon);
    void working.then((ending) => {
      signal.removeEventListener('abort', abandon);
      clearTimeout(timer);
      resolve(ending);
    });
  });
}

/** An aborted provider's complaint is about the abort, and says nothing about the asset. */
function judge(result: Ending | undefined, lease: Lease, shutdown?: AbortSignal): Ending {
  const succeeded = result?.outcome === 'synced' || result?.outcome === 'removed';
  if (result && (succeeded || !lease.signal.aborted)) return result;
  if (shutdown?.aborted) return { outcome: 'returned' };
  return { outcome: 'retry', cause: 'interrupted', error: 'The worker could not renew its lease.' };
}

/** A short loss of the database should not cost a finished upload. */
async function save({ config, database }: Context, claim: Claim, lease: Lease, ending: Ending) {
  for (;;) {
    try {
      return await database.use((db) => finishAttempt(db, claim, ending, config.maxAttempts));
    } catch (error) {
      const isHopeless = lease.hasRunOut || lease.signal.aborted;
      if (isHopeless || codeOf(error) !== 'database_unreachable') throw error;
      await sleep(saveRetryMs);
    }
  }
}

/** The two statements that every successful attempt runs, shared among concurrent ones. */
export const sharedStatements = (context: Context) => ({
  claim: batched((assetIds: string[]) => claimAssets(context, assetIds)),
  // After a failure each attempt saves on its own, which also tells whose fault it was.
  succeed: batched(
    (successes: Success[]) =>
      context.database.use((db) => finishSuccesses(db, successes)).catch(() => []),
    successWindowMs,
  ),
});

export async function attempt(
  context: Context,
  shared: ReturnType<typeof sharedStatements>,
  assetId: string,
  shutdown?: AbortSignal,
  onSuccess?: () => void,
): Promise<AttemptReport | undefined> {
  const started = performance.now();
  const claim = shutdown?.aborted ? undefined : await shared.claim(assetId);
  const provider = claim && context.registry.providers.get(claim.provider);
  if (!claim || !provider) return undefined;

  const lease = new Lease(context, claim);
  const workspace = new Workspace(context, claim, lease.signal);
  const stop = () => lease.abort('The worker is stopping.');
  if (shutdown?.aborted) stop();
  shutdown?.addEventListener('abort', stop);
  try {
    const result = lease.signal.aborted
      ? undefined
      : await unlessAbandoned(work({ context, provider, claim, lease, workspace }), lease.signal);
    await workspace.dispose();
    const ending = judge(result, lease, shutdown);
    if (ending.outcome === 'synced') onSuccess?.();
    const isSaved = ending.outcome === 'synced' && (await shared.succeed({ claim, ending }));
    const outcome = isSaved ? 'synced' : await save(context, claim, lease, ending);
    const videoId = claim.stored.video.id;
    if (outcome === 'removed') await finishRemovals(context, videoId);
    return {
      ...{ assetId, videoId, provider: provider.id },
      outcome,
      ...('cause' in ending && { cause: ending.cause, error: ending.error }),
      ...(ending.requestId && { requestId: ending.requestId }),
      durationMs: Math.round(performance.now() - started),
    };
  } finally {
    shutdown?.removeEventListener('abort', stop);
    lease.release();
  }
}
