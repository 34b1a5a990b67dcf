import type { FastifyRequest, FastifyServerOptions } from 'fastify';
import { hideSecrets } from 'video-style-core/internal';
import { HttpError, sendJsonError } from './errors.js';

/** Describes a request for the log without its headers, query or media token: all can be secret. */
const describeRequest = ({ method, url, ip }: FastifyRequest) => ({
  method,
  url: hideSecrets(url.replace(/\?.*/s, '')).replace(/[\da-f]{32}/g, '[token]'),
  remoteAddress: ip,
});

/** The options of a Fastify server that is the admin's own: the program's, or a request handler's. */
export const serverOptions = (level: 'info' | 'error'): FastifyServerOptions => ({
  logger: { level, serializers: { req: describeRequest } },
  // The longest ref must fit, percent-encoded.
  routerOptions: { maxParamLength: 2000 },
  frameworkErrors: (_error, request, reply) =>
    void sendJsonError(new HttpError(400, 'The address is not valid.'), request, reply),
});
