import { causes } from '../database/states.js';
import type { Context } from '../context.js';
import { codeOf, messageOf } from '../errors.js';
import type { AnyProvider } from '../plugins/registry.js';
import { redact } from '../input/redact.js';
import { resolveSettings } from '../settings/resolve.js';
import { usingStorage } from '../storage/failure.js';
import { isOwnKey } from '../storage/keys.js';
import { maxWaitMs } from './backoff.js';
import type { Claim } from './claim.js';
import type { RemoveOutcome, SyncOutcome } from '../contracts/attempt.js';
import type { Ending } from './finish.js';
import type { Lease } from './lease.js';
import { filesPrefix, type Workspace } from './workspace.js';

interface Job {
  context: Context;
  provider: AnyProvider;
  claim: Claim;
  lease: Lease;
  workspace: Workspace;
}

type Settings = ReturnType<typeof resolveSettings>;
type Outcome = SyncOutcome | RemoveOutcome;

const misconfigured = (error: string) => ({ outcome: 'retry', cause: 'config', error }) as const;

const attemptOf = ({ claim, lease }: Job, settings: Settings) => ({
  video: claim.stored.video,
  settings: settings.values,
  environment: claim.environment,
  signal: lease.signal,
  now: () => lease.now(),
});

async function sync(job: Job, settings: Settings): Promise<Outcome> {
  const { provider, claim, lease, workspace } = job;
  if (settings.problem) return misconfigured(settings.problem);
  return provider.sync({
    ...attemptOf(job, settings),
    variant: claim.variant,
    spec: claim.spec ?? undefined,
    remote: claim.remote ?? undefined,
    source: workspace.source,
    record: (remote) => lease.record(remote),
    reportProgress: (fraction) => lease.reportProgress(fraction),
    storeFile: (name, path) => workspace.storeFile(name, path),
    tempDir: () => workspace.tempDir(),
  });
}

async function remove(job: Job, settings: Settings): Promise<Outcome> {
  const { context, provider, claim } = job;
  const { config, storage } = context;
  // Another environment's remote file may be serving visitors.
  if (claim.environment === config.environment && claim.remote !== null && provider.remove) {
    if (settings.problem) return misconfigured(settings.problem);
    const outcome = await provider.remove({ ...attemptOf(job, settings), remote: claim.remote });
    if (outcome.outcome !== 'removed') return outcome;
  }
  const prefix = filesPrefix(claim);
  if (isOwnKey(config.environment, prefix)) {
    await usingStorage(storage, async () => {
      for await (const { key } of storage.list(prefix)) await storage.delete(key);
    });
  }
  return { outcome: 'removed' };
}

function outcomeOf(error: unknown): Outcome {
  const code = codeOf(error);
  const message = messageOf(error);
  if (code === 'source_missing' || code === 'source_changed') {
    return { outcome: 'failed', cause: 'source', error: message };
  }
  if (code === 'storage_unreachable' || code === 'invalid_config') return misconfigured(message);
  const cause = code === 'database_unreachable' ? 'interrupted' : 'unknown';
  return { outcome: 'retry', cause, error: message };
}

/** A plugin's answer, made fit to store. Anything outside the contract throws. */
function toEnding(result: Outcome, claim: Claim, secrets: string[]): Ending {
  const hasId = 'requestId' in result && result.requestId;
  const request = hasId ? { requestId: redact(hasId, secrets).slice(0, 200) } : {};
  if (result.outcome === 'synced' || result.outcome === 'removed') {
    const expected = claim.status === 'syncing' ? 'synced' : 'removed';
    if (result.outcome === expected) return { ...result, ...request };
  } else if (result.outcome === 'throttled') {
    const waitMs = Math.min(maxWaitMs, result.waitMs > 0 ? result.waitMs : 1000);
    const error = redact(result.error, secrets);
    return { outcome: 'throttled', cause: 'rate_limit', error, waitMs, ...request };
  } else if (['retry', 'failed'].includes(result.outcome)) {
    const cause = causes.includes(result.cause) ? result.cause : 'unknown';
    return { outcome: result.outcome, cause, error: redact(result.error, secrets), ...request };
  }
  throw new Error(`The provider gave the unexpected outcome "${result.outcome}".`);
}

/** Does a claimed asset's sync or deletion with the settings of this moment. It never throws. */
export async function work(job: Job): Promise<Ending> {
  const { provider, claim, workspace } = job;
  let secrets: string[] = [];
  let ending: Ending;
  try {
    const settings = resolveSettings(provider, claim.settings);
    secrets = settings.secrets;
    const outcome = await (claim.status === 'syncing' ? sync : remove)(job, settings);
    ending = toEnding(outcome, claim, secrets);
  } catch (error) {
    ending = toEnding(outcomeOf(error), claim, secrets);
  }
  const { failure } = workspace;
  return failure && ending.outcome !== 'synced'
    ? toEnding(outcomeOf(failure), claim, secrets)
    : ending;
}
