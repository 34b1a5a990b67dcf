import type { FastifyPluginCallback } from 'fastify';
import { within } from 'video-style-core/internal';
import { needs } from './access/roles.js';
import { toErrorResponse, sendJsonError } from './errors.js';
import type { AdminContext } from './context.js';

const readyTimeoutMs = 3000;

export const probes: FastifyPluginCallback<AdminContext> = (
  app,
  { videoStyle, requireToken },
  done,
) => {
  const quiet = { logLevel: 'warn' } as const;
  app.setErrorHandler(sendJsonError);

  app.get('/healthz', { ...needs('public'), ...quiet }, () => ({ status: 'ok' }));

  app.get('/readyz', { ...needs('public'), ...quiet }, async (request, reply) => {
    // This route is public, so the response has the error's code and not its message.
    const answer = videoStyle
      .ping()
      .catch((error: unknown) => toErrorResponse(error, request).code);
    const reason = await within(readyTimeoutMs, answer).catch(() => 'database_unreachable');
    reply.code(reason ? 503 : 200).header('cache-control', 'no-store');
    return reason ? { status: 'unavailable', reason } : { status: 'ok' };
  });

  app.get(
    '/metrics',
    { ...needs('viewer'), ...quiet, onRequest: requireToken },
    async (_request, reply) => {
      const metrics = await videoStyle.metrics();
      return reply.type('text/plain; version=0.0.4; charset=utf-8').send(metrics);
    },
  );
  done();
};
