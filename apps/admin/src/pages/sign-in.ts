import { scryptSync } from 'node:crypto';
import { Signer } from '@fastify/cookie';
import fastifyRateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { optionalField, optionalText, parse } from '../input.js';
import { isSecret } from '../secrets.js';
import type { Authorize } from './access.js';
import { paths, queryString } from './paths.js';
import { verifyForm } from './security.js';
import type { Site } from './site.js';

const sessionCookie = 'video_style_session';
const sessionSeconds = 12 * 3600;
const failuresAllowed = { max: 10, timeWindow: 60_000 };

const signInForm = z.strictObject({
  password: z.string(),
  name: optionalField(
    z.string().regex(/^\P{Cc}{1,100}$/u, 'must be one line of up to 100 characters'),
  ),
  next: optionalText,
});

/** Only one of our own pages, so that a link cannot send someone elsewhere after signing in. */
const ownPage = (next: unknown) =>
  typeof next === 'string' && next.startsWith(paths.styles) && /^(?!.*\.\.)[!-~]+$/.test(next)
    ? next
    : paths.assets;

/** Sessions live in a cookie whose key comes from the password, so replicas share nothing else. */
function createSessions(password: string) {
  // Slow to derive, so that a cookie is no quick way to test guesses at the password.
  const signer = new Signer(scryptSync(password, 'video-style-admin session', 32));
  return {
    issue: (name = '') => signer.sign(`${Date.now() + sessionSeconds * 1000} ${name.trim()}`),
    read({ cookies }: FastifyRequest): { name: string } | undefined {
      const { value } = signer.unsign(cookies[sessionCookie] ?? '');
      const [, expiry, name = ''] = /^(\d+) (.*)$/s.exec(value ?? '') ?? [];
      return Number(expiry) > Date.now() ? { name } : undefined;
    },
  };
}

/** Adds the sign-in page, and gives back the hook that sends strangers there. */
export async function registerSignIn(
  app: FastifyInstance,
  site: Site,
  password: string,
): Promise<Authorize> {
  const sessions = createSessions(password);
  await app.register(fastifyRateLimit, { global: false });
  const countFailure = app.createRateLimit(failuresAllowed);
  const show = (reply: FastifyReply, form: { next?: unknown; name?: string }, problem?: string) =>
    site.render(reply, 'login', {
      title: 'Sign in',
      next: ownPage(form.next),
      name: form.name,
      notice: problem ? { tone: 'bad', title: problem } : undefined,
    });

  app.get<{ Querystring: { next?: unknown } }>(paths.login, (request, reply) =>
    show(reply, { next: request.query.next }),
  );

  app.post(paths.login, { preHandler: verifyForm }, async (request, reply) => {
    const form = parse(signInForm, request.body);
    // Counted first and refunded on success, so that guesses sent together are all counted.
    const limit = await countFailure(request);
    if (!limit.isAllowed && limit.isExceeded) {
      reply.code(429).header('retry-after', limit.ttlInSeconds);
      return show(reply, form, `Too many attempts. Try again in ${limit.ttlInSeconds} seconds.`);
    }
    if (!isSecret(form.password, password)) return show(reply.code(401), form, 'Wrong password.');
    await countFailure(request, { refund: true });
    const options = { ...site.cookieOptions, maxAge: sessionSeconds };
    reply.setCookie(sessionCookie, sessions.issue(form.name), options);
    return site.redirect(reply, ownPage(form.next));
  });

  app.post(paths.logout, { preHandler: verifyForm }, (_request, reply) =>
    site.redirect(reply.clearCookie(sessionCookie, site.cookieOptions), paths.login),
  );

  return (request, reply) => {
    const session = sessions.read(request);
    if (session) return session.name ? { actor: session.name } : true;
    const page = request.url.slice(request.url.indexOf(paths.styles));
    const next = request.method === 'GET' && page !== paths.assets ? page : undefined;
    return site.redirect(reply, paths.login + queryString({ next }));
  };
}
