import { resolveSettings } from '../../config/settings/resolve.js';
import type { Context } from '../../context.js';
import { codeOf, messageOf } from '../../lib/errors.js';
import type { StreamedFile } from '../../plugins/contracts/attempt.js';
import { waitForTurn } from '../../plugins/pacing/pacing.js';
import type { AnyProvider } from '../../plugins/registry.js';
import { usingStorage } from '../../storage/failure.js';
import { isAdoptedRemoteFile } from '../../videos/adopting/model.js';
import type { Claim } from '../transitions/claim.js';
import { validated, type ProviderAnswer } from './answer.js';
import { outcomeWithoutBase } from './base.js';
import type { Lease } from './lease.js';
import { UnstorableRecord } from './remote-record.js';
import { hasRemote, type ResultToSave } from './save.js';
import { filesPrefix, type Workspace } from './workspace.js';

interface Call {
  context: Pick<Context, 'config' | 'database' | 'storage'>;
  provider: AnyProvider;
  claim: Claim;
  lease: Lease;
  workspace: Workspace;
}

type Settings = ReturnType<typeof resolveSettings>;

const misconfigured = (error: string) => ({ outcome: 'retry', cause: 'config', error }) as const;

const attemptOf = ({ context, claim, lease }: Call, settings: Settings) => ({
  video: claim.stored.video,
  settings: settings.values,
  environment: claim.environment,
  signal: lease.signal,
  now: () => lease.now(),
  waitForTurn(name: string, intervalMs: number) {
    const pace = { provider: claim.provider, name, intervalMs };
    return lease.progress.excuse(waitForTurn(context.database, pace, lease.signal));
  },
});

/** An adopted remote file is never touched. It stays in use if it is whole, and else makes way for an upload. */
async function keepAdopted(call: Call, settings: Settings): Promise<ProviderAnswer | undefined> {
  const { variant, spec, remote } = call.claim;
  const attempt = { ...attemptOf(call, settings), variant, spec: spec ?? undefined, remote };
  const found = (await call.provider.inspect?.(attempt)) ?? 'present';
  if (found === 'missing' || found === 'damaged') return undefined;
  return found === 'present' ? { outcome: 'synced', remote } : found;
}

async function sync(call: Call, settings: Settings): Promise<ProviderAnswer> {
  const { provider, claim, lease, workspace } = call;
  const withoutBase = outcomeWithoutBase(claim);
  if (withoutBase) return withoutBase;
  if (settings.problem) return misconfigured(settings.problem);
  const isAdopted = isAdoptedRemoteFile(claim.remote);
  const kept = isAdopted && (await keepAdopted(call, settings));
  if (kept) return kept;
  const attempt = {
    ...attemptOf(call, settings),
    variant: claim.variant,
    spec: claim.spec ?? undefined,
    remote: isAdopted ? undefined : (claim.remote ?? undefined),
    ...(claim.isPoll && claim.webhookNote !== null && { webhookNote: claim.webhookNote }),
    ...(claim.base && { baseRemote: claim.base.remote }),
    source: await workspace.openSource(),
    record: (remote: unknown) => lease.record(remote),
    reportProgress: (fraction: number) => lease.reportProgress(fraction),
    storeFile: (name: string, file: string | StreamedFile) => workspace.storeFile(name, file),
    tempDir: () => workspace.tempDir(),
  };
  if (claim.piece && provider.pieces) {
    const { set, number, count, plan } = claim.piece;
    const input = {
      ...attempt,
      plan,
      storePieceFile: (name: string, path: string) => workspace.storePieceFile(set, name, path),
      openPieceFile: (name: string) => workspace.openPieceFile(set, name),
    };
    return number < count ? provider.pieces.make(input, number) : provider.pieces.join(input);
  }
  const outcome = await (claim.isPoll && provider.poll
    ? provider.poll(attempt)
    : provider.sync(attempt));
  if (outcome.outcome === 'processing' && !provider.poll)
    throw new Error('The provider answered "processing", but has no poll method.');
  if (outcome.outcome === 'split' && !provider.pieces)
    throw new Error('The provider answered "split", but has no pieces member.');
  return outcome;
}

async function remove(call: Call, settings: Settings): Promise<ProviderAnswer> {
  const { context, provider, claim, workspace } = call;
  const { storage } = context;
  // An asset that is made from another, or is an adopted remote file, has no file of ours to delete.
  const ownsFile = claim.baseVariant === null && !isAdoptedRemoteFile(claim.remote);
  if (ownsFile && claim.remote !== null && provider.remove) {
    if (settings.problem) return misconfigured(settings.problem);
    const outcome = await provider.remove({ ...attemptOf(call, settings), remote: claim.remote });
    if (outcome.outcome !== 'removed') return outcome;
  }
  await usingStorage(storage, async () => {
    let wasEmpty = true;
    for await (const { key } of storage.list(filesPrefix(claim))) {
      wasEmpty = false;
      await storage.delete(key);
    }
    // A rendition with no files may mean the wrong storage, where its real ones would be left behind.
    const isRendition = claim.spec !== null && claim.baseVariant === null && claim.remote !== null;
    if (wasEmpty && isRendition) await workspace.assertRightStorage();
  });
  return { outcome: 'removed' };
}

/** What an error that was thrown during an attempt means for the asset. */
function answerFor(error: unknown): ProviderAnswer {
  const code = codeOf(error);
  const message = messageOf(error);
  if (code === 'source_missing' || code === 'source_changed') {
    return { outcome: 'failed', cause: 'source', error: message };
  }
  if (error instanceof UnstorableRecord)
    return { outcome: 'retry', cause: 'provider', error: message };
  if (code === 'source_archived') return { outcome: 'retry', cause: 'source', error: message };
  if (code === 'storage_unreachable' || code === 'invalid_config') return misconfigured(message);
  const cause = code === 'database_unreachable' ? 'interrupted' : 'unknown';
  return { outcome: 'retry', cause, error: message };
}

/** Does a claimed asset's sync, poll or deletion with the settings of this moment. It never throws. */
export async function callProvider(call: Call): Promise<ResultToSave> {
  const { provider, claim, workspace } = call;
  let secrets: string[] = [];
  let result: ResultToSave;
  try {
    const settings = resolveSettings(provider, claim.settings);
    secrets = settings.secrets;
    const outcome = await (claim.status === 'pending_delete' ? remove : sync)(call, settings);
    result = validated(outcome, claim, secrets);
  } catch (error) {
    result = validated(answerFor(error), claim, secrets);
  }
  const { failure } = workspace;
  return failure && !hasRemote(result) ? validated(answerFor(failure), claim, secrets) : result;
}
