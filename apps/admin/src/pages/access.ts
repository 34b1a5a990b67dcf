import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../failure.js';
import type { Site } from './site.js';

/** What an `authorize` hook decides. */
export type Verdict = boolean | { actor: string } | undefined;

/**
 * Runs before each page and action, after the host's own hooks. `true` lets the request in, and
 * `{ actor }` also names who it is for the history. Anything else gives 403, unless the hook has
 * answered by itself, as with a redirect to the host's sign-in.
 */
export type Authorize = (
  request: FastifyRequest,
  reply: FastifyReply,
) => Verdict | FastifyReply | Promise<Verdict>;

/** Hosts written in JavaScript can return anything, and only a clear yes may count. */
function actorOf(verdict: unknown, { ip }: FastifyRequest): string | undefined {
  if (verdict === true) return `admin at ${ip}`;
  const { actor } = Object(verdict) as { actor?: unknown };
  return typeof actor === 'string' ? actor : undefined;
}

export function requireAccess(site: Site, authorize: Authorize) {
  return async (request: FastifyRequest, reply: FastifyReply) => {
    const actor = actorOf(await authorize(request, reply), request);
    if (reply.sent) return;
    // A redirect that was not returned may still be on its way through the host's hooks.
    if (reply.hasHeader('location')) return reply;
    if (!actor) throw new Refusal(403, 'You are not allowed to use these pages.');
    site.actors.set(request, actor);
  };
}
