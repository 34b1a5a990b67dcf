import type { Context } from '../context.js';
import { parseInput } from '../input/parse.js';
import { makeDueNow } from './make-due-now.js';
import { makeDueNowSchema, retryFailedSchema, selectionSchema } from './request.js';
import { providerCountedBy } from './repository.js';
import { Round } from './round.js';
import { retryRows } from './retry-rows.js';
import type { ResetResult, Retries, RetryCount } from './types.js';

function withoutOutcomes({ total, providers }: ResetResult): RetryCount {
  return {
    total,
    providers: providers.map(({ id, label, count, message }) => ({
      ...{ id, label, count },
      ...(message && { message }),
    })),
  };
}

/** As `count()`, for a caller that has just counted the shared table and need not do so twice. */
export async function countKnowing(
  { registry }: Context,
  scheduledOf: (provider: string) => number,
): Promise<RetryCount> {
  const round = new Round(registry, undefined);
  await round.apply({}, async (handler, request) => {
    const provider = providerCountedBy(handler);
    return provider === undefined ? handler.countScheduled(request) : scheduledOf(provider);
  });
  return withoutOutcomes(round.result);
}

export function createRetries(context: Context): Retries {
  const retries: Retries = {
    count: async (selection = {}) =>
      withoutOutcomes(
        await retries.makeDueNow({ ...parseInput(selectionSchema, selection), dryRun: true }),
      ),
    makeDueNow: async (options = {}) => makeDueNow(context, parseInput(makeDueNowSchema, options)),
    retryFailed: async (options = {}) =>
      retryRows(context, 'retry-failed', parseInput(retryFailedSchema, options)),
    retryDeletions: async (options = {}) =>
      retryRows(context, 'retry-deletions', parseInput(retryFailedSchema, options)),
  };
  return retries;
}

/** False if a provider was skipped or threw, a canary did not pass, or awaited work did not sync. */
export function resetSucceeded({ providers, canary, wait }: ResetResult): boolean {
  return (
    providers.every(({ outcome }) => outcome === 'done') &&
    canary?.passed !== false &&
    !wait?.failed &&
    !wait?.timedOut
  );
}
