import type { APIError } from '@imagekit/nodejs';
import type { Cause } from 'video-style-core';
import { Failure, PathTaken } from './failure.js';
import type { Settings } from './settings.js';

type UploadMethod = Settings['uploadMethod'];

const defaultWaitMs = 10_000;
const quota = /limit exceeded|quota|(storage|upload|purge|usage) limit/i;

function waitOf(headers: Headers | undefined): number {
  const asked = [
    Number(headers?.get('x-ratelimit-reset')),
    Number(headers?.get('retry-after')) * 1000,
  ].find((ms) => ms > 0);
  return Math.ceil(asked ?? defaultWaitMs);
}

/** The bodies have no error code, so only the message tells one 400 from another. */
function causeOf(status: number, message: string, method: UploadMethod | undefined): Cause {
  if (status >= 500 || status === 409) return 'provider';
  if (status === 408) return 'network';
  if (method && /file size exceeds/i.test(message)) return 'rejected';
  if (/too many requests/i.test(message)) return 'rate_limit';
  if (status === 402 || quota.test(message)) return 'quota';
  if (status === 401 || status === 403) return 'auth';
  if (status === 413) return method === 'binary' ? 'rejected' : 'config';
  if (!method || ![400, 415, 422].includes(status) || method === 'url') return 'config';
  if (/token|expire|signature|authenticat/i.test(message)) return 'auth';
  if (/missing file parameter/i.test(message)) return 'provider';
  return /folder/i.test(message) ? 'config' : 'rejected';
}

function messageIn({ error: body, message }: APIError): string {
  const stated = body && 'message' in body ? body.message : undefined;
  const text = typeof stated === 'string' ? stated : message.replace(/^\d+ (status code )?/, '');
  // A quoted address may be the one that gives access to the original.
  const plain = text.slice(0, 2000).replace(/(https?:\/\/[^\s/]+)\/\S*/g, '$1/...');
  return (stated ? plain : plain.replace(/<[^>]*>/g, ' '))
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 300);
}

/** What an error reply means. `method` is given for an upload. */
export function failureOf(reply: APIError, action: string, method?: UploadMethod): Failure {
  const { status = 0, headers } = reply;
  const message = messageIn(reply);
  const report = {
    error: `ImageKit answered the ${action} with ${status}: ${message}`,
    requestId: headers?.get('x-ik-requestid') ?? undefined,
  };
  if (status === 429) {
    return new Failure({ outcome: 'throttled', waitMs: waitOf(headers), ...report });
  }
  if (status === 400 && /already exists/i.test(message)) {
    const error = 'ImageKit has this file already, but its search does not show it yet.';
    return new PathTaken({ outcome: 'retry', cause: 'provider', ...report, error });
  }
  const cause = causeOf(status, message, method);
  return new Failure({ outcome: cause === 'rejected' ? 'failed' : 'retry', cause, ...report });
}
