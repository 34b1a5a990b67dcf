import { createHash, timingSafeEqual } from 'node:crypto';
import fastifyRateLimit from '@fastify/rate-limit';
import { fastify, type FastifyRequest, type onRequestAsyncHookHandler } from 'fastify';
import { admit } from './access/roles.js';
import { HttpError } from './errors.js';

/** A token of this length cannot be guessed at any rate, so the limit need never refuse it. */
const unguessableTokenLength = 32;

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Compares digests, so that the time taken reveals neither the secret nor its length. */
const matchesSecret = (given: string, secret: string) =>
  timingSafeEqual(digest(given), digest(secret));

/**
 * Returns a function that compares a guess with the secret, and allows each client address ten
 * wrong guesses a minute. Past that, its result has `retryAfterSeconds`. The caller must then
 * refuse the right guess too, or the response would still tell a guesser when it has succeeded.
 */
export async function createSecretCheck(secret: string) {
  // On the host's instance, we would get the host's limiter with its version, store and keys.
  const limiter = fastify();
  await limiter.register(fastifyRateLimit, { global: false });
  const countGuess = limiter.createRateLimit({ max: 10, timeWindow: 60_000 });
  return async (request: FastifyRequest, guess: string) => {
    const isCorrect = matchesSecret(guess, secret);
    const limit = await countGuess(request, { increment: !isCorrect });
    const isLimited = !limit.isAllowed && limit.isExceeded;
    return { isCorrect, retryAfterSeconds: isLimited ? limit.ttlInSeconds : undefined };
  };
}

/** Returns a hook that answers 401 to a wrong token, 429 to too many, and 404 if none is set. */
export async function createTokenHook(
  token: string | undefined,
): Promise<onRequestAsyncHookHandler> {
  const checkToken = await createSecretCheck(token ?? '');
  const caller = { role: 'operator', actor: 'API token' } as const;
  return async (request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    if (!token) throw new HttpError(404, 'This is off until VIDEO_STYLE_API_TOKEN is set.');
    // A request without a token guesses nothing, so it does not count against the limit.
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (given !== undefined) {
      const { isCorrect, retryAfterSeconds } = await checkToken(request, given);
      if (isCorrect && token.length >= unguessableTokenLength) return admit(request, caller);
      if (retryAfterSeconds !== undefined) {
        reply.header('retry-after', retryAfterSeconds);
        const message = `Too many wrong tokens came from this address. Try again in ${retryAfterSeconds} seconds.`;
        throw new HttpError(429, message);
      }
      if (isCorrect) return admit(request, caller);
    }
    reply.header('www-authenticate', 'Bearer');
    throw new HttpError(401, 'Send the API token in the header "Authorization: Bearer <token>".');
  };
}
