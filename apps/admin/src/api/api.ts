import { fastifySwagger } from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { Refusal, sendJsonFailure } from '../failure.js';
import { noFields, parse } from '../input.js';
import type { Mount } from '../mount.js';
import { requireToken } from '../secrets.js';
import { deliveryRoutes } from './delivery.js';
import { openApiOptions } from './openapi.js';
import { operationRoutes } from './operations.js';
import { retryRoutes } from './retries.js';
import { failure } from './schemas.js';
import { uploadRoute, videoRoutes } from './videos.js';

function useZodSchemas(app: FastifyInstance): void {
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (input) => {
    try {
      return { value: parse(schema, input, httpPart) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // The compiler checks answers against their schemas. A cause from a newer version must pass.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.addHook('onRoute', (route) => {
    const { response, ...schema } = route.schema ?? {};
    const responses = { ...(response as object), default: failure };
    route.schema = { querystring: noFields, ...schema, response: responses };
  });
  app.addHook('preValidation', (request, _reply, done) => {
    const { body, routeOptions } = request;
    // No body is no fields, and a route that takes none must not drop the ones it is sent.
    if (body === undefined) request.body = {};
    else if (!routeOptions.schema?.body) parse(noFields, body);
    done();
  });
}

export async function api(app: FastifyInstance, { videoStyle, base, apiToken }: Mount) {
  const mount = { videoStyle, base, apiToken };
  app.addHook('onRequest', requireToken(apiToken));
  app.setErrorHandler(sendJsonFailure);
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'There is no such route. /api/v1/openapi.json lists them.');
  });
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) =>
      body === '' ? done(null, undefined) : void parseJson(request, body, done),
  );
  useZodSchemas(app);
  await app.register(fastifySwagger, openApiOptions(app.prefix, base));

  app.get('/openapi.json', () => app.swagger());
  for (const add of [operationRoutes, retryRoutes, videoRoutes, deliveryRoutes]) add(app, mount);
  await app.register(uploadRoute, mount);
}
