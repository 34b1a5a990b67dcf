import { ReplyError, type Reply } from 'video-style-emulator-kit';
import type { Unconfirmed } from './unconfirmed.js';

const errorTypes: Partial<Record<number, string>> = {
  400: 'invalid_parameters',
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not_found',
  412: 'precondition_failed',
  429: 'too_many_requests',
};

export function errorReply(shape: 'error' | 'errors', status: number, message: string): Reply {
  const error = { type: errorTypes[status] ?? 'error', messages: [message] };
  return { status, body: shape === 'error' ? { error } : { errors: [message] } };
}

/** Ends a request with an error in the shape that the account is set to. */
export function refusal(account: { unconfirmed: Unconfirmed }, status: number, message: string) {
  return new ReplyError(errorReply(account.unconfirmed.errorShape, status, message));
}

export function rateLimitReply({ rateLimitShape, sendsRetryAfter }: Unconfirmed, waitMs: number) {
  return {
    ...errorReply(rateLimitShape, 429, 'Too many requests, retry later.'),
    ...(sendsRetryAfter && { headers: { 'retry-after': String(Math.ceil(waitMs / 1000)) } }),
  };
}
