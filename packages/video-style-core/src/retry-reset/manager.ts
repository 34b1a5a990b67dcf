import type { Context } from '../context.js';
import { parseInput } from '../input/parse.js';
import { makeDueNow } from './make-due-now.js';
import { makeDueNowSchema, retryFailedSchema, selectionSchema } from './request.js';
import { retryFailed } from './retry-failed.js';
import type { ResetResult, Retries } from './types.js';

export function createRetries(context: Context): Retries {
  const retries: Retries = {
    async count(selection = {}) {
      const dryRun = { ...parseInput(selectionSchema, selection), dryRun: true };
      const { total, providers } = await retries.makeDueNow(dryRun);
      return {
        total,
        providers: providers.map(({ id, label, count, message }) => ({
          ...{ id, label, count },
          ...(message && { message }),
        })),
      };
    },
    makeDueNow: async (options = {}) => makeDueNow(context, parseInput(makeDueNowSchema, options)),
    retryFailed: async (options = {}) =>
      retryFailed(context, parseInput(retryFailedSchema, options)),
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
