import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { causes, resetSucceeded, type ResetResult } from 'video-style-core';
import { z } from 'zod';
import { numberText } from '../input.js';
import type { Mount } from '../mount.js';
import { named } from './openapi.js';
import { attribution, by } from './requests.js';
import { cause, count, flag, outcomes, retryCount, text } from './schemas.js';

const repeatable = <Item>(item: z.ZodType<Item>) =>
  z.preprocess((given) => [given].flat(), z.array(item)).optional();

const retryFailedBody = attribution.extend({
  providers: z.array(text).optional(),
  causes: z.array(z.enum(causes)).optional(),
  assetIds: z.array(text).optional(),
  limit: count.optional().describe('In total, over all providers.'),
  dryRun: flag.optional().describe('Counts the same selection and changes nothing.'),
});

const makeDueBody = retryFailedBody.extend({
  spreadMs: count.optional().describe('Spreads the due times evenly over this window.'),
  check: flag.optional().describe('Skips each provider that fails a fresh check by the workers.'),
  canary: count.optional().describe('Releases this many, and the rest only if they all sync.'),
  wait: flag.optional().describe('Answers once the workers have tried what was released.'),
  timeoutMs: count.optional().describe('For the canary, and again for the wait.'),
});

const watched = z.object({
  released: count,
  synced: count,
  failed: count,
  waiting: count,
  timedOut: flag,
  errors: z.array(z.object({ assetId: text, cause, error: text })),
});

const resetResult = named(
  'ResetResult',
  outcomes.extend({
    ok: flag.describe('False if a provider was skipped or failed, or awaited work did not sync.'),
    dryRun: z.literal(true).optional(),
    canary: watched.extend({ passed: flag }).optional(),
    wait: watched.optional(),
  }),
);

const schemas = {
  count: {
    operationId: 'countRetries',
    summary: 'Scheduled retries, by provider.',
    querystring: z.strictObject({
      providers: repeatable(text),
      causes: repeatable(z.enum(causes)),
      assetIds: repeatable(text),
      limit: numberText.optional(),
    }),
    response: { 200: retryCount },
  },
  makeDueNow: {
    operationId: 'makeRetriesDueNow',
    summary: 'Makes scheduled retries due. The next cron run syncs them.',
    body: makeDueBody,
    response: { 200: resetResult },
  },
  retryFailed: {
    operationId: 'retryFailed',
    summary: 'Gives failed assets another attempt at the next cron run.',
    body: retryFailedBody,
    response: { 200: resetResult },
  },
  retryDeletions: {
    operationId: 'retryDeletions',
    summary: 'Makes stuck deletions due.',
    body: retryFailedBody,
    response: { 200: resetResult },
  },
};

const judged = (result: ResetResult) => ({ ok: resetSucceeded(result), ...result });

export function retryRoutes(scope: FastifyInstance, { videoStyle: { retries } }: Mount): void {
  const app = scope.withTypeProvider<ZodTypeProvider>();
  app.get('/retries', { schema: schemas.count }, ({ query }) => retries.count(query));
  app.post('/retries/make-due-now', { schema: schemas.makeDueNow }, async ({ body }) =>
    judged(await retries.makeDueNow({ ...body, ...by(body) })),
  );
  app.post('/retries/retry-failed', { schema: schemas.retryFailed }, async ({ body }) =>
    judged(await retries.retryFailed({ ...body, ...by(body) })),
  );
  app.post('/retries/retry-deletions', { schema: schemas.retryDeletions }, async ({ body }) =>
    judged(await retries.retryDeletions({ ...body, ...by(body) })),
  );
}
