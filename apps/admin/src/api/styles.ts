import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import { signingRuleFor } from '../access/signing-rule.js';
import type { AdminContext } from '../context.js';
import { attribution, attributionOf } from './requests.js';
import { count, flag, text } from './schemas.js';
import {
  anyStyle,
  retireResult,
  styleEntry,
  styleOptions,
  styleReadiness,
} from './style-schemas.js';

const params = z.object({ name: text.describe('A style’s name.') });
const version = text.optional();

const schemas = {
  list: {
    operationId: 'listStyles',
    summary:
      'Lists the usable styles with their defaults filled in, and where each style comes from.',
    response: { 200: z.object({ styles: z.array(anyStyle), entries: z.array(styleEntry) }) },
  },
  save: {
    operationId: 'saveStyle',
    summary: 'Stores a style for every process.',
    params,
    body: attribution.extend({
      options: styleOptions,
      version: version.describe(
        'The `stored.version` to replace. Without it, the style must be new.',
      ),
    }),
    response: { 200: styleEntry },
  },
  delete: {
    operationId: 'deleteStyle',
    summary: 'Deletes a stored style. Its renditions stay until they are pruned.',
    params,
    querystring: attribution.extend({
      version: version.describe('Deletes it only if this is still its `stored.version`.'),
    }),
    response: { 200: z.object({ name: text, deleted: z.literal(true) }) },
  },
  startWarm: {
    operationId: 'startWarm',
    summary: 'Warms a style for the first 1,000 videos, and leaves the rest to the workers.',
    params,
    body: attribution,
    response: { 200: z.object({ scheduled: count, finished: flag }) },
  },
  readiness: {
    operationId: 'getStyleReadiness',
    summary: 'Counts the videos that are ready at each provider, for one style or for all.',
    querystring: z.strictObject({ style: text.optional() }),
    response: { 200: z.object({ styles: z.array(styleReadiness) }) },
  },
  retire: {
    operationId: 'retireProvider',
    summary: 'Deletes a provider’s copies that no style needs, of videos that are ready elsewhere.',
    body: attribution.extend({
      provider: text,
      dryRun: flag.optional().describe('Counts, and changes nothing.'),
    }),
    response: { 200: retireResult },
  },
};

export function styleRoutes(
  scope: FastifyInstance,
  { videoStyle: { styles } }: AdminContext,
): void {
  const app = scope.withTypeProvider<ZodTypeProvider>();

  app.get('/styles', { ...needs('viewer'), schema: schemas.list }, async () => {
    const entries = await styles.entries();
    return { styles: styles.list(), entries };
  });
  app.put('/styles/:name', { ...needs('editor'), schema: schemas.save }, (request) =>
    styles.save(request.params.name, request.body.options, {
      ...attributionOf(request, request.body),
      ...signingRuleFor(request),
      version: request.body.version ?? null,
    }),
  );
  app.delete('/styles/:name', { ...needs('editor'), schema: schemas.delete }, async (request) => {
    const { name } = request.params;
    await styles.delete(name, {
      ...attributionOf(request, request.query),
      ...signingRuleFor(request),
      version: request.query.version,
    });
    return { name, deleted: true as const };
  });
  app.post('/styles/:name/warm', { ...needs('editor'), schema: schemas.startWarm }, (request) =>
    styles.startWarm(request.params.name, attributionOf(request, request.body)),
  );
  app.get(
    '/styles/readiness',
    { ...needs('viewer'), schema: schemas.readiness },
    async ({ query }) => ({
      styles: await styles.readiness(query.style),
    }),
  );
  app.post('/styles/retire', { ...needs('operator'), schema: schemas.retire }, (request) => {
    const { provider, dryRun } = request.body;
    return styles.retire(provider, { ...attributionOf(request, request.body), dryRun });
  });
}
