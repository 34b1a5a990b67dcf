import type { FastifyPluginCallback } from 'fastify';
import { within } from 'video-style-core/internal';
import { failureOf, sendJsonFailure } from './failure.js';
import type { Mount } from './mount.js';
import { requireToken } from './secrets.js';

const readyTimeoutMs = 3000;

export const probes: FastifyPluginCallback<Mount> = (app, { videoStyle, apiToken }, done) => {
  const quiet = { logLevel: 'warn' } as const;
  app.setErrorHandler(sendJsonFailure);

  app.get('/healthz', quiet, () => ({ status: 'ok' }));

  app.get('/readyz', quiet, async (request, reply) => {
    // Anyone may ask, so the answer has the error's code and not its message.
    const answer = videoStyle.ping().catch((error: unknown) => failureOf(error, request).code);
    const reason = await within(readyTimeoutMs, answer).catch(() => 'database_unreachable');
    reply.code(reason ? 503 : 200).header('cache-control', 'no-store');
    return reason ? { status: 'unavailable', reason } : { status: 'ok' };
  });

  app.get('/metrics', { ...quiet, onRequest: requireToken(apiToken) }, async (_request, reply) => {
    const metrics = await videoStyle.metrics();
    return reply.type('text/plain; version=0.0.4; charset=utf-8').send(metrics);
  });
  done();
};
