import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import type { AdminContext } from '../context.js';
import { manualPause } from './recovery-schemas.js';
import { attribution, attributionOf } from './requests.js';
import { count, flag, text, time } from './schemas.js';

const change = {
  params: z.object({ provider: text.describe('Such as `imagekit`.') }),
  body: attribution,
  response: { 200: z.object({ provider: text, changed: flag, pause: manualPause.nullable() }) },
};

const schemas = {
  pause: {
    operationId: 'pauseProvider',
    summary: 'Pauses a provider by hand. Running attempts finish, and no other starts.',
    ...change,
  },
  resume: { operationId: 'resumeProvider', summary: 'Ends a pause by hand.', ...change },
  hours: {
    operationId: 'listAttemptsByHour',
    summary: 'Counts the successes and failures of each of the last 24 hours.',
    response: {
      200: z.object({ hours: z.array(z.object({ hour: time, synced: count, failed: count })) }),
    },
  },
};

export function providerRoutes(scope: FastifyInstance, { videoStyle }: AdminContext): void {
  const app = scope.withTypeProvider<ZodTypeProvider>();
  const { providers } = videoStyle;
  for (const action of ['pause', 'resume'] as const) {
    app.post(
      `/providers/:provider/${action}`,
      { ...needs('operator'), schema: schemas[action] },
      (request) => providers[action](request.params.provider, attributionOf(request, request.body)),
    );
  }
  app.get('/attempts-by-hour', { ...needs('viewer'), schema: schemas.hours }, async () => ({
    hours: await providers.attemptsByHour(),
  }));
}
