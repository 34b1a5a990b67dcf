import { maxWaitMs } from '../../database/backoff.js';
import { causes } from '../../database/states.js';
import { redact } from '../../lib/input/redact.js';
import type {
  ProcessingOutcome,
  RemoveOutcome,
  SyncOutcome,
} from '../../plugins/contracts/attempt.js';
import type { PieceOutcome, SplitOutcome } from '../../plugins/contracts/pieces.js';
import type { Claim } from '../transitions/claim.js';
import { assertRemoteId, assertStorable } from './remote-record.js';
import type { ResultToSave } from './save.js';

export type ProviderAnswer =
  SyncOutcome | ProcessingOutcome | RemoveOutcome | SplitOutcome | PieceOutcome;

const maxPieces = 100_000;

const usableWait = (ms: number, otherwise: number) => Math.min(maxWaitMs, ms > 0 ? ms : otherwise);

/** Makes a provider's answer fit to store. It throws on anything outside the contract. */
export function validated(result: ProviderAnswer, claim: Claim, secrets: string[]): ResultToSave {
  const hasId = 'requestId' in result && result.requestId;
  const request = hasId ? { requestId: redact(hasId, secrets).slice(0, 200) } : {};
  const isDeletion = claim.status === 'pending_delete';
  const makesPiece = claim.piece !== undefined && claim.piece.number < claim.piece.count;
  switch (result.outcome) {
    case 'split': {
      const { pieces, plan } = result;
      if (claim.status !== 'syncing' || makesPiece) break;
      const most = maxPieces - (claim.piece?.count ?? 0);
      if (!Number.isInteger(pieces) || pieces < 1 || pieces > most)
        throw new Error(`The provider asked for ${pieces} pieces, and not 1 to ${most}.`);
      assertStorable(plan);
      return { outcome: 'split', pieces, plan };
    }
    case 'made':
      if (!makesPiece) break;
      return { outcome: 'made' };
    case 'synced':
      if (isDeletion || makesPiece) break;
      assertStorable(result.remote);
      return { outcome: 'synced', remote: result.remote, ...request };
    case 'processing': {
      if (isDeletion || claim.piece) break;
      const { remote, remoteId } = result;
      assertStorable(remote);
      if (remoteId !== undefined) assertRemoteId(remoteId);
      const pollAfterMs = usableWait(result.pollAfterMs, 0);
      return { outcome: 'processing', remote, remoteId, pollAfterMs, ...request };
    }
    case 'removed':
      if (!isDeletion) break;
      return { outcome: 'removed', ...request };
    case 'throttled': {
      const waitMs = usableWait(result.waitMs, 1000);
      return { outcome: 'throttled', error: redact(result.error, secrets), waitMs, ...request };
    }
    case 'retry':
    case 'failed': {
      const cause = causes.includes(result.cause) ? result.cause : 'unknown';
      const failure = { cause, error: redact(result.error, secrets), ...request };
      return result.outcome === 'retry'
        ? { outcome: 'retry', ...failure, onlyCacheLeft: isDeletion && result.onlyCacheLeft }
        : {
            outcome: 'failed',
            ...failure,
            mayBeAccountWide: !isDeletion && result.mayBeAccountWide,
          };
    }
  }
  throw new Error(`The provider gave the unexpected outcome "${result.outcome}".`);
}
