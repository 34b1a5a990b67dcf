import { scryptSync } from 'node:crypto';
import { Signer } from '@fastify/cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import { optionalField, optionalText, parse } from '../input.js';
import { createSecretCheck } from '../secrets.js';
import type { Authorize } from './access.js';
import { paths, queryString } from './paths.js';
import { verifyForm } from './security.js';
import type { Site } from './site.js';

const sessionCookie = 'video_style_session';
const sessionSeconds = 12 * 3600;

const signInForm = z.strictObject({
  password: z.string(),
  name: optionalField(
    z.string().regex(/^\P{Cc}{1,100}$/u, 'must be one line of up to 100 characters'),
  ),
  next: optionalText,
});

/** Accepts only an admin page, so that a link cannot send someone elsewhere after signing in. */
const safeRedirectPath = (next: unknown) =>
  typeof next === 'string' && next.startsWith(paths.styles) && /^(?!.*\.\.)[!-~]+$/.test(next)
    ? next
    : paths.assets;

/** Sessions live in a cookie whose key comes from the password, so replicas share nothing else. */
function createSessions(password: string) {
  // scrypt is slow, so a stolen cookie gives no quick way to test guesses at the password.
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

/** Adds the sign-in page, and returns a hook that redirects visitors without a session to it. */
export async function registerSignIn(
  app: FastifyInstance,
  site: Site,
  password: string,
): Promise<Authorize> {
  const sessions = createSessions(password);
  const checkPassword = await createSecretCheck(password);
  const show = (reply: FastifyReply, form: { next?: unknown; name?: string }, problem?: string) =>
    site.render(reply, 'login', {
      title: 'Sign in',
      next: safeRedirectPath(form.next),
      name: form.name,
      notice: problem ? { tone: 'bad', title: problem } : undefined,
    });

  app.get<{ Querystring: { next?: unknown } }>(paths.login, needs('public'), (request, reply) =>
    show(reply, { next: request.query.next }),
  );

  app.post(paths.login, { ...needs('public'), preHandler: verifyForm }, async (request, reply) => {
    const form = parse(signInForm, request.body);
    const { isCorrect, retryAfterSeconds } = await checkPassword(request, form.password);
    if (retryAfterSeconds !== undefined) {
      reply.code(429).header('retry-after', retryAfterSeconds);
      return show(reply, form, `Too many attempts. Try again in ${retryAfterSeconds} seconds.`);
    }
    if (!isCorrect) return show(reply.code(401), form, 'Wrong password.');
    const options = { ...site.cookieOptions, maxAge: sessionSeconds };
    reply.setCookie(sessionCookie, sessions.issue(form.name), options);
    return site.redirect(reply, safeRedirectPath(form.next));
  });

  app.post(paths.logout, { ...needs('public'), preHandler: verifyForm }, (_request, reply) =>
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
