import { lookup } from 'node:dns/promises';
import type { Config } from '../../config/config.js';
import { within } from '../../lib/deadline.js';

const lookupMs = 2000;

/**
 * Tells whether a download from a host is sure to be refused as private, without connecting to it.
 * A name that does not resolve in time is given the benefit of the doubt.
 */
export async function isForbiddenHost(
  hostname: string,
  allowed: Config['allowPrivateUrls'],
): Promise<boolean> {
  if (allowed === true) return false;
  // The download's agents judge with this library too, but only while they connect.
  const { default: ipaddr } = await import('ipaddr.js');
  const resolving = lookup(hostname.replace(/^\[|\]$/g, ''), { all: true });
  const found = await within(lookupMs, resolving).catch(() => []);
  return found.some(({ address }) => {
    const parsed = ipaddr.parse(address);
    const isListed = (allowed || []).some((range) => {
      if (!range.includes('/')) return range === address;
      const [network, bits] = ipaddr.parseCIDR(range);
      return network.kind() === parsed.kind() && parsed.match(network, bits);
    });
    return parsed.range() !== 'unicast' && !isListed;
  });
}
