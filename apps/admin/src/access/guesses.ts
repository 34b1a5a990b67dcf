import { createHash, timingSafeEqual } from 'node:crypto';
import fastifyRateLimit from '@fastify/rate-limit';
import { fastify, type FastifyRequest } from 'fastify';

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
