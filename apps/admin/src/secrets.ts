import { createHash, timingSafeEqual } from 'node:crypto';
import type { onRequestAsyncHookHandler } from 'fastify';
import { Refusal } from './failure.js';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Compares digests, so that the time taken tells neither the secret nor its length. */
export const isSecret = (given: string, secret: string) =>
  timingSafeEqual(digest(given), digest(secret));

export function requireToken(token: string | undefined): onRequestAsyncHookHandler {
  return async (request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    if (!token) throw new Refusal(404, 'This is off until VIDEO_STYLE_API_TOKEN is set.');
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (given !== undefined && isSecret(given, token)) return;
    reply.header('www-authenticate', 'Bearer');
    throw new Refusal(401, 'Send the API token in the header "Authorization: Bearer <token>".');
  };
}
