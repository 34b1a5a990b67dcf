import { createHmac } from 'node:crypto';
import type { Account } from './account.js';
import { deliveryReply, ReplyError } from './reply.js';

const noExpiry = '9999999999';

export const unauthorized = (text: string) =>
  new ReplyError(deliveryReply(401, 'EUNAUTHORIZED', text));

function signatureOf({ privateKey, urlEndpoint }: Account, href: string, expiry: string): string {
  const text = href.slice(urlEndpoint.length + 1).replace(/[?&]ik-[st]=[^&]*/g, '') + expiry;
  return createHmac('sha1', privateKey).update(text).digest('hex');
}

/** Whether the URL is signed. Refuses a signature that is wrong or has expired. */
export function checkSignature(url: URL, account: Account): boolean {
  const signature = url.searchParams.get('ik-s');
  if (signature === null) return false;
  const expiry = url.searchParams.get('ik-t') ?? noExpiry;
  if (signature !== signatureOf(account, url.href, expiry)) throw unauthorized('Invalid signature');
  if (!(Number(expiry) >= Date.now() / 1000)) throw unauthorized('The URL has expired');
  return true;
}

/** Signs an address that a reply leads to, if its request was signed, and with the same expiry. */
export function signed(account: Account, href: string, request: URL): string {
  if (!request.searchParams.has('ik-s')) return href;
  const expiry = request.searchParams.get('ik-t') ?? noExpiry;
  return `${href}&ik-t=${expiry}&ik-s=${signatureOf(account, href, expiry)}`;
}
