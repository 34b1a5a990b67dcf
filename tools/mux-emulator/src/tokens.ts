import { createHmac, generateKeyPairSync, verify, type KeyPairKeyObjectResult } from 'node:crypto';
import { ReplyError } from 'video-style-emulator-kit';
import { errorReply } from './errors.js';

export const signingKeyId = 'emulator-signing-key';

let keyPair: KeyPairKeyObjectResult | undefined;

/** The emulators of one process share a key, because making one is slow. */
const keys = () => (keyPair ??= generateKeyPairSync('rsa', { modulusLength: 2048 }));

/** The private key as the dashboard hands it out: PEM, encoded as base64. */
export const signingPrivateKey = () =>
  Buffer.from(keys().privateKey.export({ type: 'pkcs1', format: 'pem' })).toString('base64');

export const playbackError = (status: number, message: string) =>
  new ReplyError({
    ...errorReply('error', status, message),
    headers: { 'access-control-allow-origin': '*' },
  });

function decode(part: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(Buffer.from(part, 'base64url').toString()) as object) };
  } catch {
    throw playbackError(400, 'The token is malformed');
  }
}

/** Gives the claims of a token for one playback id and audience, and refuses any other with 403. */
export function verifiedClaims(token: string | null, playbackId: string, audience: string) {
  if (!token) throw playbackError(403, 'This playback id needs a token');
  const [head = '', payload = '', signature = ''] = token.split('.');
  const [header, claims] = [decode(head), decode(payload)];
  const signed = Buffer.from(`${head}.${payload}`);
  const isValid =
    header.alg === 'RS256' &&
    (header.kid ?? claims.kid) === signingKeyId &&
    verify('sha256', signed, keys().publicKey, Buffer.from(signature, 'base64url')) &&
    claims.sub === playbackId &&
    claims.aud === audience &&
    Number(claims.exp) > Date.now() / 1000;
  if (!isValid) throw playbackError(403, 'The token is not valid');
  return claims;
}

/** Signs the address of a rung, which a player asks for without the token. */
export const rungSignature = (secret: string, expires: string, resolution: string) =>
  createHmac('sha256', secret).update(`${expires}/${resolution}`).digest('hex');
