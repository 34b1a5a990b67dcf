import type { FastifyPluginCallback } from 'fastify';
import { needs } from './access/roles.js';
import type { AdminContext } from './context.js';

/** Takes providers' webhooks. They need no token, because each provider verifies its own. */
export const providerWebhooks: FastifyPluginCallback<AdminContext> = (
  app,
  { videoStyle },
  done,
) => {
  // Core reads the body itself, since the signature covers its exact bytes.
  app.addContentTypeParser('*', (_request, body, parsed) => parsed(null, body));
  app.post<{ Params: { provider: string }; Body: AsyncIterable<Uint8Array> | undefined }>(
    '/webhooks/:provider',
    needs('public'),
    async ({ params, body = null, headers, log }, reply) => {
      const { status, message } = await videoStyle.receiveWebhook(params.provider, {
        body,
        headers,
      });
      if (status !== 200) {
        log.warn({ status }, message);
        // The body may be unread, so the connection cannot serve another request.
        void reply.header('connection', 'close');
      }
      return reply.code(status).send({ message: status < 500 ? message : 'Try again later.' });
    },
  );
  done();
};
