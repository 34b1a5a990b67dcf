import type { FastifyPluginCallback } from 'fastify';
import type { Mount } from './mount.js';

export const media: FastifyPluginCallback<Mount> = (app, { videoStyle }, done) => {
  // Bodies stay unread: core answers anything but GET and HEAD with 405.
  app.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
  // The address is the permission, so it is kept out of the request log, a host's too.
  app.all('/media/*', { logLevel: 'error' }, async (request, reply) => {
    reply.hijack();
    await videoStyle.serveMedia(request.raw, reply.raw);
  });
  done();
};
