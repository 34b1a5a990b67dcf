import type { FastifyInstance } from 'fastify';
import { VideoStyleError, parseOptions, type VideoStyle } from 'video-style-core';
import { z } from 'zod';
import { basePath } from './addresses.js';
import { api } from './api/api.js';
import { media } from './media.js';
import type { Authorize } from './pages/access.js';
import { pages } from './pages/pages.js';
import { probes } from './probes.js';

/** Options of the plugin. Give either `authorize` or `password`. */
export interface AdminOptions {
  /** The host migrates and closes it. */
  videoStyle: VideoStyle;
  /** Decides who may use the pages, in place of the sign-in page. */
  authorize?: Authorize;
  /** Turns on the sign-in page. */
  password?: string | undefined;
  /** The bearer token of the JSON API and `/metrics`. Both are off without one. */
  apiToken?: string | undefined;
}

const secret = z.string().min(1, 'must not be empty').optional();
const optionsSchema = z.strictObject({
  videoStyle: z.custom<VideoStyle>(Boolean, 'must be the result of createVideoStyle'),
  authorize: z
    .custom<Authorize>((value) => typeof value === 'function', 'must be a function')
    .optional(),
  password: secret,
  apiToken: secret,
  // Fastify passes its own options on.
  prefix: z.unknown().optional(),
  logLevel: z.unknown().optional(),
  logSerializers: z.unknown().optional(),
});

/** With `ownsRoot`, the root and every unknown address below it are ours to answer. */
export async function registerAdmin(
  app: FastifyInstance,
  options: AdminOptions,
  ownsRoot: boolean,
) {
  const { videoStyle, authorize, password, apiToken } = parseOptions(
    'videoStyleAdmin',
    optionsSchema,
    options,
  );
  const access = authorize ?? password;
  if (!access || (authorize && password)) {
    throw new VideoStyleError('invalid_config', 'Give exactly one of authorize and password.');
  }
  const mount = { videoStyle, apiToken, base: basePath(app.prefix, videoStyle.publicUrl) };

  // Each part adds the parsers that it needs, so a host's cannot read or buffer our bodies.
  app.removeAllContentTypeParsers();
  // Keeps these routes out of a host's own OpenAPI document.
  app.addHook('onRoute', (route) => {
    route.schema = { ...route.schema, hide: true };
  });
  await app.register(media, mount);
  await app.register(probes, mount);
  await app.register(api, { ...mount, prefix: '/api/v1' });
  await app.register(pages, { ...mount, access, ownsRoot });
}

/** The pages, the JSON API, the probes and `/media`, as a Fastify plugin for any prefix. */
export async function videoStyleAdmin(app: FastifyInstance, options: AdminOptions): Promise<void> {
  const { prefix = '/' } = options as { prefix?: string };
  await registerAdmin(app, options, prefix.length > 1);
}
