import type { FastifyReply, FastifyRequest } from 'fastify';
import { admit } from '../access/roles.js';
import { HttpError } from '../errors.js';

/**
 * The result of an `authorize` hook. `true` or `{ actor }` allows the request, and `actor` names
 * the user in the history (default: `admin at <IP address>`). Anything else denies it with 403.
 */
export type Verdict = boolean | { actor: string } | undefined;

/**
 * Runs before each page and action, after the host's own hooks. `true` lets the request in, and
 * `{ actor }` also names who it is for the history. Anything else gives 403, unless the hook has
 * answered by itself, as with a redirect to the host's sign-in. If the hook throws, the request
 * gets an error page.
 */
export type Authorize = (
  request: FastifyRequest,
  reply: FastifyReply,
) => Verdict | FastifyReply | Promise<Verdict>;

/** A hook written in JavaScript can return anything, so only `true` and `{ actor }` grant access. */
function actorOf(verdict: unknown, { ip }: FastifyRequest): string | undefined {
  if (verdict === true) return `admin at ${ip}`;
  const { actor } = Object(verdict) as { actor?: unknown };
  return typeof actor === 'string' ? actor : undefined;
}

export function requireAccess(authorize: Authorize) {
  return async (request: FastifyRequest, reply: FastifyReply) => {
    const actor = actorOf(await authorize(request, reply), request);
    if (reply.sent) return;
    // A redirect that was not returned may still be on its way through the host's hooks.
    if (reply.hasHeader('location')) return reply;
    if (!actor) throw new HttpError(403, 'You are not allowed to use these pages.');
    admit(request, { actor, role: 'operator' });
  };
}
