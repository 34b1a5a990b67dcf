import { BlockList, isIP } from 'node:net';
import type { Settings } from './settings.js';

const privateNetworks = new BlockList();
for (const network of [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16'],
  ...['172.16.0.0/12', '192.168.0.0/16', '::/127', 'fc00::/7', 'fe80::/10'],
]) {
  const [address = '', bits] = network.split('/');
  privateNetworks.addSubnet(address, Number(bits), isIP(address) === 6 ? 'ipv6' : 'ipv4');
}

function isPrivate(address: string): boolean {
  const host = new URL(address).hostname.replace(/^\[|[\].]$/g, '');
  if (isIP(host)) return privateNetworks.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
  return !host.includes('.') || /\.(localhost|local|internal|lan|home\.arpa)$/.test(host);
}

export const addressRemedy =
  'Set VIDEO_STYLE_PUBLIC_URL to an address that the internet can reach, or use the binary upload method.';

/** Why ImageKit could never fetch an original from this address. An emulator next door can. */
export function addressProblem(address: string, { baseUrl }: Settings): string | undefined {
  if (!isPrivate(address) || (baseUrl && isPrivate(baseUrl))) return undefined;
  return `The url upload method cannot work: ImageKit cannot reach ${new URL(address).host}, which is not public.`;
}
