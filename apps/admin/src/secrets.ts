import { createHash, timingSafeEqual } from 'node:crypto';
import type { onRequestHookHandler } from 'fastify';
import { Refusal } from './failure.js';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Compares digests, so that the time taken tells neither the secret nor its length. */
export const isSecret = (given: string, secret: string) =>
  timingSafeEqual(digest(given), digest(secret));

export function requireToken(token: string | undefined): onRequestHookHandler {
  return (request, reply, done) => {
    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    if (!token) return done(new Refusal(404, 'This is off until VIDEO_STYLE_API_TOKEN is set.'));
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (given !== undefined && isSecret(given, token)) return done();
    reply.header('www-authenticate', 'Bearer');
    done(new Refusal(401, 'Send the API token in the header "Authorization: Bearer <token>".'));
  };
}
