import type { Cause } from 'video-style-core';
import { z } from 'zod';
import { AttemptError, PathTakenError } from './errors.js';
import type { HttpReply } from './http-call.js';
import { parseJson } from './replies.js';
import type { Settings } from './settings.js';

type UploadMethod = Settings['uploadMethod'];

const defaultWaitMs = 10_000;
const ownFileName = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.\w+/g;
const tooLarge = /file size exceeds/i;
const quota = /limit exceeded|quota|(storage|upload|purge|usage) limit/i;

function retryDelayOf(headers: HttpReply['headers']): number {
  const asked = [Number(headers['x-ratelimit-reset']), Number(headers['retry-after']) * 1000].find(
    (ms) => ms > 0,
  );
  return Math.ceil(asked ?? defaultWaitMs);
}

/** ImageKit's error bodies have no code, so only the message tells one 400 from another. */
function causeOf(status: number, message: string, method: UploadMethod | undefined): Cause {
  if (status >= 500 || status === 409) return 'provider';
  if (status === 408) return 'network';
  if (method && tooLarge.test(message)) return 'rejected';
  if (/too many requests/i.test(message)) return 'rate_limit';
  if (status === 402 || quota.test(message)) return 'quota';
  if (status === 429) return 'rate_limit';
  if (status === 401 || status === 403) return 'auth';
  if (status === 413) return method === 'binary' ? 'rejected' : 'config';
  if (!method || ![400, 415, 422].includes(status) || method === 'url') return 'config';
  if (/token|expire|signature|authenticat/i.test(message)) return 'auth';
  if (/missing file parameter/i.test(message)) return 'provider';
  return /folder|custom.?metadata/i.test(message) ? 'config' : 'rejected';
}

/** Returns the message of a JSON body, or else the body's text without its tags, as one line. */
function messageIn({ text }: HttpReply): string {
  const stated = z.object({ message: z.string() }).safeParse(parseJson(text)).data?.message;
  // An address in the message may be the secret one of an original, so only its host is kept.
  const plain = (stated ?? text).slice(0, 2000).replace(/(https?:\/\/[^\s/]+)\/\S*/g, '$1/...');
  const line = (stated ? plain : plain.replace(/<[^>]*>/g, ' ')).replace(/[\s\p{Cc}]+/gu, ' ');
  // Cutting can split a surrogate pair, and PostgreSQL cannot store half of one.
  return (
    line
      .trim()
      .slice(0, 300)
      .replace(/\p{Cs}/gu, '') || '(no body)'
  );
}

/** Turns an error reply into an attempt's outcome. `method` is given only for an upload. */
export function errorOfReply(
  reply: HttpReply,
  call: { action: string; method: UploadMethod | undefined; requestId: string | undefined },
): AttemptError {
  const { status, headers } = reply;
  const { action, method, requestId } = call;
  // Without the file's name, the refusals of different files can be compared.
  const message = messageIn(reply).replace(ownFileName, 'FILE');
  const report = { error: `ImageKit answered the ${action} with ${status}: ${message}`, requestId };
  // Purges have a ration of their own, so waiting for one must not hold uploads back.
  if (status === 429 && action !== 'CDN purge') {
    return new AttemptError({ outcome: 'throttled', waitMs: retryDelayOf(headers), ...report });
  }
  if (status === 400 && /already exists/i.test(message)) {
    const error = 'ImageKit has this file already, but its search does not show it yet.';
    return new PathTakenError({ outcome: 'retry', cause: 'provider', ...report, error });
  }
  const cause = causeOf(status, message, method);
  if (cause !== 'rejected') return new AttemptError({ outcome: 'retry', cause, ...report });
  // A required field or an upload check of the account gets the same 400 as a bad file.
  const mayBeAccountWide = status === 400 && !tooLarge.test(message);
  return new AttemptError({ outcome: 'failed', cause, mayBeAccountWide, ...report });
}
