import { messageOf, VideoStyleError } from 'video-style-core';
import { codeOf, isConnectionError, isUntrustedCertificate } from 'video-style-core/internal';
import type { Backend } from './backend.js';

/** These errors of Redis and its driver mean an outage or a refused login, and have no code. */
const redisOutage =
  /connection is closed|^(NOAUTH|WRONGPASS|LOADING|MASTERDOWN|BUSY)\b|max number of clients/i;

/** What to do when the server answers but refuses. A pattern sees the code and the message. */
const refusalRemedies: [RegExp, string][] = [
  [
    /\b(CROSSSLOT|MOVED|CLUSTERDOWN)\b|in cluster mode/,
    'Redis Cluster is not supported. Point REDIS_URL at a single Redis primary, or unset it to keep the queue in PostgreSQL.',
  ],
  [/\b(READONLY|UNBLOCKED)\b|^25006 /, 'It is read-only. Use the address of the primary.'],
  [/\b(OOM|MISCONF|NOREPLICAS)\b/, 'Redis accepts no writes until that is put right.'],
  [/\bNOPERM\b/, 'Allow the user in REDIS_URL all commands on the keys video-style:*.'],
  [/^42501 /, 'Create the schema video_style_queue with the user in DATABASE_URL as its owner.'],
];

/** Explains an outage or a refusal of the queue's server. It returns undefined for other errors. */
export function explainQueueError(backend: Backend, error: unknown): VideoStyleError | undefined {
  if (error instanceof VideoStyleError) return error;
  const code = codeOf(error);
  const reason = messageOf(error).replace(/\.$/, '');
  const remedy = refusalRemedies.find(([pattern]) => pattern.test(`${code ?? ''} ${reason}`))?.[1];
  if (remedy) {
    const message = `The queue on ${backend.description} cannot be used: ${reason}.`;
    return new VideoStyleError('invalid_config', message, { remedy, cause: error });
  }
  if (!isConnectionError(error) && !redisOutage.test(reason)) return undefined;
  const advice = isUntrustedCertificate(error)
    ? 'To trust a private certificate, set NODE_EXTRA_CA_CERTS to the PEM file of its authority.'
    : undefined;
  const message = `Cannot reach the queue on ${backend.description}: ${reason}.`;
  return new VideoStyleError('queue_unreachable', message, { remedy: advice, cause: error });
}
