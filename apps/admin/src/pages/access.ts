import type { FastifyReply, FastifyRequest } from 'fastify';
import { roles, type Role } from 'video-style-core';
import { admit, type Caller } from '../access/roles.js';
import { HttpError } from '../errors.js';

/**
 * The result of an `authorize` hook. `true`, or an object with `actor` or `videoStyleRole`, allows
 * the request. `actor` names the user in the history (default: `admin at <IP address>`). An answer
 * without the key `videoStyleRole` means an operator. Anything else denies the request with 403,
 * including a `videoStyleRole` that is unknown or undefined.
 */
export type Verdict =
  | boolean
  | { actor: string; videoStyleRole?: Role }
  | { actor?: string; videoStyleRole: Role }
  | undefined;

/**
 * Runs before each page and action, after the host's own hooks. `true` lets the request in as an
 * operator, `{ actor }` also names who it is for the history, and `videoStyleRole` gives another
 * role. Anything else gives 403, unless the hook has answered by itself, as with a redirect to the
 * host's sign-in. If the hook throws, the request gets an error page.
 */
export type Authorize = (
  request: FastifyRequest,
  reply: FastifyReply,
) => Verdict | FastifyReply | Promise<Verdict>;

/** A `preHandler` hook that admits the request, or else answers it. */
export type Guard = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

export const unnamedActor = ({ ip }: FastifyRequest) => `admin at ${ip}`;

/** A hook written in JavaScript can return anything, so only the stated answers grant access. */
function callerIn(verdict: unknown, request: FastifyRequest): Caller | undefined {
  const answer = Object(verdict) as { actor?: unknown; videoStyleRole?: unknown };
  // A host's lookup gives undefined for a user whom it does not list, who must not be an operator.
  const namesRole = 'videoStyleRole' in answer;
  const role = namesRole ? roles.find((each) => each === answer.videoStyleRole) : 'operator';
  const { actor } = answer;
  if (!role) return undefined;
  if (typeof actor === 'string' && actor !== '') return { role, actor, verified: true };
  const isUnnamed = verdict === true || (namesRole && actor === undefined);
  return isUnnamed ? { role, actor: unnamedActor(request) } : undefined;
}

export function guardWith(authorize: Authorize): Guard {
  return async (request, reply) => {
    const caller = callerIn(await authorize(request, reply), request);
    if (reply.sent) return;
    // A redirect that was not returned may still be on its way through the host's hooks.
    if (reply.hasHeader('location')) return reply;
    if (!caller) {
      const unsent =
        request.method === 'POST'
          ? ' Nothing was changed. If your session has ended, sign in again.'
          : '';
      throw new HttpError(403, `You are not allowed to use these pages.${unsent}`);
    }
    admit(request, caller);
  };
}
