import { scryptSync } from 'node:crypto';
import { Signer, type CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Keeps values in the browser, where they can be read but neither changed nor kept past their time. */
export class SignedCookies<Value> {
  readonly #signer: Signer;
  readonly #seconds: number;
  readonly #options: CookieSerializeOptions;

  /** Each `purpose` gets a key of its own, so that one kind of cookie cannot pass for another. */
  constructor(secret: string, purpose: string, seconds: number, options: CookieSerializeOptions) {
    // scrypt is slow, so a cookie gives no quick way to test guesses at the secret.
    this.#signer = new Signer(scryptSync(secret, `video-style-admin ${purpose}`, 32));
    this.#seconds = seconds;
    this.#options = options;
  }

  set(reply: FastifyReply, name: string, value: Value): void {
    const json = JSON.stringify({ value, expiresAt: Date.now() + this.#seconds * 1000 });
    const signed = this.#signer.sign(Buffer.from(json).toString('base64url'));
    reply.setCookie(name, signed, { ...this.#options, maxAge: this.#seconds });
  }

  read({ cookies }: FastifyRequest, name: string): Value | undefined {
    const { value: encoded } = this.#signer.unsign(cookies[name] ?? '');
    if (!encoded) return undefined;
    const json = Buffer.from(encoded, 'base64url').toString();
    const { value, expiresAt } = JSON.parse(json) as { value: Value; expiresAt: number };
    return expiresAt > Date.now() ? value : undefined;
  }

  clear(reply: FastifyReply, name: string): void {
    reply.clearCookie(name, this.#options);
  }
}
