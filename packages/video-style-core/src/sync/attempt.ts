import type { Context } from '../context.js';
import { causeOf, type Outcome } from '../database/outcomes.js';
import type { Cause } from '../database/states.js';
import { finishRemovals } from '../videos/finish-removals.js';
import { callProvider } from './call-provider.js';
import { Lease } from './lease.js';
import { saveResult, type ResultToSave } from './save.js';
import type { SharedStatements } from './shared-statements.js';
import { Workspace } from './workspace.js';

/** What became of one attempt. */
export interface AttemptReport {
  assetId: string;
  videoId: string;
  provider: string;
  /**
   * `returned` means that the worker shut down and gave the asset back. `superseded` means that the
   * lease was lost, so nothing was written.
   */
  outcome: Outcome;
  /** Why it did not succeed. */
  cause?: Cause;
  error?: string;
  /** The provider's id for the request, for its support desk. */
  requestId?: string;
  durationMs: number;
}

/** How long an aborted provider gets to tidy up, before the attempt ends without it. */
const abortGraceMs = 2000;

/** Waits for the provider, or gives undefined once it has ignored an abort for too long. */
function waitForProvider(call: Promise<ResultToSave>, signal: AbortSignal) {
  return new Promise<ResultToSave | undefined>((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    const abandon = () => (timer = setTimeout(() => resolve(undefined), abortGraceMs));
    signal.addEventListener('abort', abandon);
    void call.then((result) => {
      signal.removeEventListener('abort', abandon);
      clearTimeout(timer);
      resolve(result);
    });
  });
}

/** After an abort only a success counts: any error is about the abort, and not about the asset. */
function accountForAbort(
  result: ResultToSave | undefined,
  lease: Lease,
  shutdown?: AbortSignal,
): ResultToSave {
  const succeeded = result?.outcome === 'synced' || result?.outcome === 'removed';
  if (result && (succeeded || !lease.signal.aborted)) return result;
  if (shutdown?.aborted) return { outcome: 'returned' };
  return { outcome: 'retry', cause: 'interrupted', error: 'The worker could not renew its lease.' };
}

function detailsOf(result: ResultToSave): Pick<AttemptReport, 'cause' | 'error' | 'requestId'> {
  return {
    ...('error' in result && { cause: causeOf(result), error: result.error }),
    ...('requestId' in result && result.requestId && { requestId: result.requestId }),
  };
}

/** Claims an asset, calls its provider and saves the result. Gives undefined if it is not due. */
export async function attempt(
  context: Context,
  shared: SharedStatements,
  assetId: string,
  shutdown?: AbortSignal,
  onSuccess?: () => void,
): Promise<AttemptReport | undefined> {
  const started = performance.now();
  const claim = shutdown?.aborted ? undefined : await shared.claim(assetId);
  const provider = claim && context.registry.providers.get(claim.provider);
  if (!claim || !provider) return undefined;

  const lease = new Lease(context.database, claim, context.config.lease);
  const workspace = new Workspace(context, claim, lease.signal);
  const stop = () => lease.abort('The worker is stopping.');
  if (shutdown?.aborted) stop();
  shutdown?.addEventListener('abort', stop);
  try {
    const answer = lease.signal.aborted
      ? undefined
      : await waitForProvider(
          callProvider({ context, provider, claim, lease, workspace }),
          lease.signal,
        );
    await workspace.dispose();
    const result = accountForAbort(answer, lease, shutdown);
    if (result.outcome === 'synced') onSuccess?.();
    const isSaved = result.outcome === 'synced' && (await shared.saveSuccess({ claim, result }));
    const outcome = isSaved ? 'synced' : await saveResult(context, claim, lease, result);
    const videoId = claim.stored.video.id;
    if (outcome === 'removed') await finishRemovals(context, videoId);
    const durationMs = Math.round(performance.now() - started);
    return { assetId, videoId, provider: provider.id, outcome, ...detailsOf(result), durationMs };
  } finally {
    shutdown?.removeEventListener('abort', stop);
    lease.release();
  }
}
