import type { FastifyPluginCallback } from 'fastify';
import { needs } from './access/roles.js';
import type { AdminContext } from './context.js';

export const media: FastifyPluginCallback<AdminContext> = (app, { videoStyle }, done) => {
  // Bodies stay unread: core answers anything but GET and HEAD with 405.
  app.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
  // Anyone who knows a media address can fetch the file, so it stays out of the request log.
  app.all('/media/*', { ...needs('public'), logLevel: 'error' }, async (request, reply) => {
    reply.hijack();
    await videoStyle.serveMedia(request.raw, reply.raw);
  });
  done();
};
