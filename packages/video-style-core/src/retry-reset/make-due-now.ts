import type { z } from 'zod';
import type { Context } from '../context.js';
import type { FollowedRelease, RetryRequest, RetryResetHandler } from '../contracts/handler.js';
import type { ResetResult } from '../contracts/retries.js';
import { codeOf } from '../errors.js';
import { recordAction } from '../history/history.js';
import { deleteHistoryEntry, setHistoryResult } from '../repositories/history.js';
import { failedChecksByProvider } from '../workers/ask-workers.js';
import { HandlerDispatch } from './handler-dispatch.js';
import { requestOf, type makeDueNowSchema } from './request.js';
import { watch } from './watch.js';

export type ResetContext = Pick<Context, 'config' | 'database' | 'registry'>;

type Options = z.output<typeof makeDueNowSchema>;

/** Deals the canaries out in turn, so that one provider's backlog cannot take them all. */
function shareOut(canaries: number, available: Map<string, number>): Map<string, number> {
  const shares = new Map<string, number>();
  for (let turn = 1, left = canaries; turn <= canaries && left > 0; turn += 1) {
    for (const [id, count] of available) {
      if (count < turn || left === 0) continue;
      shares.set(id, turn);
      left -= 1;
    }
  }
  return shares;
}

async function chooseHandlers(
  context: ResetContext,
  options: Options,
  request: RetryRequest,
): Promise<HandlerDispatch> {
  const dispatch = new HandlerDispatch(context.registry, options.providers);
  const fields = Object.keys(requestOf({ ...request, limit: options.limit ?? options.canary }));
  dispatch.requireSupport(fields as (keyof RetryRequest)[]);
  if (options.wait || options.canary) {
    dispatch.skip((handler) =>
      handler.makeDueNowAndFollow ? undefined : 'Its handler cannot follow released work.',
    );
  }
  // A database that is down is the whole operation's error, not each handler's.
  await context.database.verify();
  if (options.check) {
    const { config, database, registry } = context;
    const reasons = await failedChecksByProvider(
      database,
      config.environment,
      registry.providers.keys(),
    );
    // A provider with nothing selected has nothing to hold back.
    const selected = await dispatch.countEach(async (handler) =>
      reasons.has(handler.id)
        ? handler.countScheduled(requestOf({ ...request, spreadMs: undefined }))
        : 0,
    );
    dispatch.skip(({ id }) => (selected.get(id) ? reasons.get(id) : undefined));
  }
  return dispatch;
}

async function release(dispatch: HandlerDispatch, options: Options, save: () => Promise<void>) {
  const request = requestOf(options);
  const releases: FollowedRelease[] = [];
  const watched: Pick<ResetResult, 'canary' | 'wait'> = {};

  async function makeDue(handler: RetryResetHandler, share: RetryRequest, follow?: boolean) {
    const followed = follow ? await handler.makeDueNowAndFollow?.(share) : undefined;
    if (followed) releases.push(followed);
    return (followed ?? (await handler.makeDueNow(share))).count;
  }
  const watchFor = (phase: 'canary' | 'wait', timeoutMs: number) =>
    watch(releases, timeoutMs, (progress) => options.onProgress?.({ ...progress, phase }));

  if (options.canary) {
    const trial = requestOf({ ...request, spreadMs: undefined });
    const available = await dispatch.countEach((handler) => handler.countScheduled(trial));
    const shares = shareOut(Math.min(options.canary, options.limit ?? Infinity), available);
    await dispatch.apply(trial, async (handler, share) => {
      const limit = shares.get(handler.id);
      return limit ? makeDue(handler, { ...share, limit }, true) : 0;
    });
    await save();
    const canary = await watchFor('canary', options.timeoutMs);
    // With no canary released there is no proof, so only an empty selection passes.
    const isProven = canary.released > 0 || shares.size === 0;
    watched.canary = { ...canary, passed: isProven && canary.synced === canary.released };
    if (!watched.canary.passed) return watched;
  }
  await dispatch.apply(request, (handler, share) => makeDue(handler, share, options.wait));
  await save();
  if (options.wait)
    watched.wait = await watchFor('wait', options.timeoutMs + (options.spreadMs ?? 0));
  return watched;
}

export async function makeDueNow(context: ResetContext, options: Options): Promise<ResetResult> {
  const request = requestOf(options);
  const dispatch = await chooseHandlers(context, options, request);
  if (options.dryRun) {
    await dispatch.apply(request, (handler, share) => handler.countScheduled(share));
    return { ...dispatch.result, dryRun: true };
  }
  const { database } = context;
  const { providers, canary, check } = options;
  const selection = { providers, ...request, canary, check };
  // The entry is written first, so that a reset whose process dies still shows who asked for it.
  const id = await database.use((db) => recordAction(db, 'retry-due-now', options, selection));
  try {
    // The reset stands even if its counts cannot be saved, and the caller must hear of it.
    const save = () =>
      database.use((db) => setHistoryResult(db, id, dispatch.result)).catch(() => undefined);
    const watched = await release(dispatch, options, save);
    return { ...dispatch.result, ...watched };
  } catch (error) {
    // A request that turned out to be bad input changed nothing, so it leaves no entry.
    const changedNothing = codeOf(error) === 'invalid_input' && dispatch.result.total === 0;
    if (changedNothing) await database.use((db) => deleteHistoryEntry(db, id));
    throw error;
  }
}
