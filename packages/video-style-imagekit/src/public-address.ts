import ipaddr from 'ipaddr.js';
import type { Settings } from './settings.js';

function isPrivate(address: string): boolean {
  const host = new URL(address).hostname.replace(/^\[|[\].]$/g, '');
  if (ipaddr.isValid(host)) return ipaddr.process(host).range() !== 'unicast';
  return !host.includes('.') || /\.(localhost|local|internal|lan|home\.arpa)$/.test(host);
}

export const addressRemedy =
  'Set VIDEO_STYLE_PUBLIC_URL to an address that the internet can reach, or use the binary upload method.';

/** Says why ImageKit cannot fetch from this address. An emulator on a private network can. */
export function addressProblem(address: string, { baseUrl }: Settings): string | undefined {
  if (!isPrivate(address) || (baseUrl && isPrivate(baseUrl))) return undefined;
  return `The url upload method cannot work: ImageKit cannot reach ${new URL(address).host}, which is not public.`;
}
