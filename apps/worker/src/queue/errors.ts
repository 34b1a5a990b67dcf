import { messageOf, VideoStyleError } from 'video-style-core';
import { codeOf } from 'video-style-core/internal';
import type { Backend } from './backend.js';

/** Network and TLS errors, and the SQLSTATEs for a lost connection or a refused login. */
const connectionCodes =
  /^(E(CONN[A-Z]+|HOST[A-Z]+|NET[A-Z]+|AI_[A-Z]+|NOTFOUND|NOENT|ADDRNOTAVAIL|TIMEDOUT|PIPE|PROTO)|ERR_(TLS|SSL)_.*|.*CERT.*|UNABLE_TO_.*|08...|28...|25P03|3D000|53300|57P0.)$/;

/** The drivers and Redis give these errors no code. */
const connectionMessages =
  /connection (terminated|error|is closed)|timeout (exceeded|expired)|read timeout|no answer within|not queryable|SSL|SASL|password must|^(NOAUTH|WRONGPASS|LOADING|MASTERDOWN|BUSY)\b|max number of clients/i;

const untrustedCertificate = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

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
  if (!(code ? connectionCodes.test(code) : connectionMessages.test(reason))) return undefined;
  const advice = untrustedCertificate.test(code ?? '')
    ? 'To trust a private certificate, set NODE_EXTRA_CA_CERTS to the PEM file of its authority.'
    : undefined;
  const message = `Cannot reach the queue on ${backend.description}: ${reason}.`;
  return new VideoStyleError('queue_unreachable', message, { remedy: advice, cause: error });
}
