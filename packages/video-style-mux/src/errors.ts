import type { Cause, Setback } from 'video-style-core';
import { z } from 'zod';

/** Ends an attempt with a setback. Core classifies any other error that is thrown. */
export class SetbackError extends Error {
  constructor(
    readonly setback: Setback,
    /** The status of the reply, if Mux refused a request. */
    readonly status?: number,
  ) {
    super(setback.error);
  }
}

export const retry = (cause: Cause, error: string): Setback => ({ outcome: 'retry', cause, error });

/** Returns the setback of a `SetbackError`, and rethrows any other error. */
export function setbackOf(error: unknown): Setback {
  if (error instanceof SetbackError) return error.setback;
  throw error;
}

/** Gives undefined if Mux refuses the request with one of these statuses. */
export async function unlessRefused<Result>(statuses: number[], request: Promise<Result>) {
  try {
    return await request;
  } catch (error) {
    if (error instanceof SetbackError && statuses.includes(error.status ?? 0)) return undefined;
    throw error;
  }
}

export const isPlanFull = (message: string) => /plan is limited to/i.test(message);

/** Mux has two shapes of error. */
const errorMessages = z.union([
  z
    .object({ error: z.object({ messages: z.array(z.string()) }) })
    .transform((b) => b.error.messages),
  z.object({ errors: z.array(z.string()) }).transform((body) => body.errors),
]);

/** Mux has been seen to send a 429 without `Retry-After`. */
const defaultWaitSeconds = 5;

function causeOf(status: number, message: string): Cause {
  if (status === 402 || isPlanFull(message)) return 'quota';
  // Mux answers 404 for a missing permission too. Callers catch a 404 that can mean "not there".
  if ([401, 403, 404].includes(status) || /mismatching environment/i.test(message)) return 'auth';
  // This passes by itself, so it must not count towards pausing the provider.
  if (/preparing asset/i.test(message)) return 'interrupted';
  if (status === 408) return 'network';
  return status >= 500 || status === 409 ? 'provider' : 'config';
}

/** Turns a refusal of the API into a setback. None is about the file, which the API never sees. */
export function refusal(status: number, body: unknown, retryAfter?: string | null): SetbackError {
  const message = errorMessages.safeParse(body).data?.join(' ') ?? '';
  const hint = status === 404 ? ' The token may lack read and write access to Mux Video.' : '';
  const error = `Mux answered ${status}${message && `: ${message.replace(/\.$/, '')}`}.${hint}`;
  if (status !== 429) return new SetbackError(retry(causeOf(status, message), error), status);
  const waitMs = (Number(retryAfter) || defaultWaitSeconds) * 1000;
  return new SetbackError({ outcome: 'throttled', waitMs, error }, status);
}
