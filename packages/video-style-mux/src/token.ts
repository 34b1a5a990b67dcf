import { createPrivateKey, sign, type KeyObject } from 'node:crypto';

/** Parsing a key takes longer than signing with it, and settings are read for each delivery. */
let last: { text: string; key: KeyObject | undefined } | undefined;

function parse(text: string): KeyObject | undefined {
  // In a variable, PEM's line breaks are often written as `\n`.
  const pem = text.includes('-----') ? text.replaceAll('\\n', '\n') : Buffer.from(text, 'base64');
  try {
    const key = createPrivateKey(pem);
    return key.asymmetricKeyType === 'rsa' ? key : undefined;
  } catch {
    return undefined;
  }
}

/** Gives the RSA key that the text holds as PEM or as PEM in base64, or else undefined. */
export function readPrivateKey(text: string): KeyObject | undefined {
  if (last?.text !== text) last = { text, key: parse(text) };
  return last.key;
}

const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** Makes an RS256 JSON Web Token. The SDK can too, but only asynchronously and from the clock. */
export function signToken(claims: object, kid: string, key: KeyObject): string {
  // The standard has the key's id in the header, and Mux's SDK has it in the payload.
  const content = `${encode({ alg: 'RS256', typ: 'JWT', kid })}.${encode({ ...claims, kid })}`;
  return `${content}.${sign('sha256', Buffer.from(content), key).toString('base64url')}`;
}
