import type { IncomingMessage, ServerResponse } from 'node:http';
import { fastify } from 'fastify';
import { parseOptions, VideoStyleError } from 'video-style-core';
import { z } from 'zod';
import type { Authorize, Verdict } from './pages/access.js';
import { restoreParsedBody } from './parsed-body.js';
import { registerAdmin, type AdminOptions } from './plugin.js';
import { serverOptions } from './server-options.js';

/** Options of `createAdminHandler`: those of the Fastify plugin, with the host's own request types. */
export interface AdminHandlerOptions<
  Request extends IncomingMessage = IncomingMessage,
  Response extends ServerResponse = ServerResponse,
> extends Omit<AdminOptions, 'authorize'> {
  /** The path that the handler is mounted at, such as `/videos`. Default: the root. */
  prefix?: string;
  /**
   * Does what the plugin's hook does, but gets the host's own request and response, with whatever
   * its middleware has put on them. It may answer by itself, as with a redirect, if it begins to do
   * so before it returns or its promise settles.
   */
  authorize?: (
    request: Request,
    response: Response,
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- Express's `redirect` gives void.
  ) => Verdict | Response | void | Promise<Verdict | Response | void>;
  /** True, or the addresses of the proxies whose `X-Forwarded` headers count. Default: false. */
  trustProxy?: boolean | string;
}

/** Answers a request under the prefix. Any other goes to `next`, or without that gets a 404. */
export type AdminHandler<
  Request extends IncomingMessage = IncomingMessage,
  Response extends ServerResponse = ServerResponse,
> = (request: Request, response: Response, next?: (error?: unknown) => void) => void;

const ownOptions = z.object({
  prefix: z
    .string()
    .regex(/^(\/[\w.~-]+)*\/?$/, 'must be a path such as /videos')
    .transform((path) => path.replace(/\/$/, ''))
    .default(''),
  trustProxy: z.union([z.boolean(), z.string()]).default(false),
  authorize: z.custom((value) => typeof value === 'function', 'must be a function').optional(),
});

/** Express takes the path that a handler is mounted at off `url`, and keeps both in these. */
interface Mounted {
  originalUrl?: string;
  baseUrl?: string;
}

const isUnder = (folder: string, url: string) =>
  `${url.replace(/\?.*/s, '')}/`.startsWith(`${folder}/`);

/**
 * Gives the whole admin app as a request handler for `node:http`, Express, Connect and their like.
 * It logs only errors, to standard output. Rejects with `invalid_config` if an option is missing,
 * unknown or invalid.
 */
export async function createAdminHandler<
  Request extends IncomingMessage = IncomingMessage,
  Response extends ServerResponse = ServerResponse,
>(options: AdminHandlerOptions<Request, Response>): Promise<AdminHandler<Request, Response>> {
  const { prefix, trustProxy } = parseOptions('createAdminHandler', ownOptions, options);
  const { authorize: askHost, ...given } = options;
  delete given.trustProxy;
  const authorize: Authorize = async (request, reply) => {
    const verdict = await askHost?.(request.raw as Request, reply.raw as Response);
    if (reply.raw.headersSent) reply.hijack();
    // Whatever is not a verdict denies the request.
    return verdict as Verdict;
  };

  const app = fastify({ ...serverOptions('error'), trustProxy });
  app.addHook('preParsing', restoreParsedBody);
  const admin = { ...given, ...(askHost && { authorize }) };
  await app.register((scope) => registerAdmin(scope, admin, true), { prefix });
  await app.ready();

  return (request, response, next) => {
    const { originalUrl = request.url ?? '/', baseUrl = '' } = request as Mounted;
    if (next && !isUnder(baseUrl.toLowerCase(), prefix.toLowerCase())) {
      const message = `The admin is mounted at ${baseUrl}, but its prefix is ${prefix || '/'}.`;
      const remedy = 'Give createAdminHandler that path as its prefix.';
      next(new VideoStyleError('invalid_config', message, { remedy }));
    } else if (next && !isUnder(prefix, originalUrl)) {
      next();
    } else {
      request.url = originalUrl;
      app.routing(request, response);
    }
  };
}
