import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

/** Test files that run at the same time each draw from a range of their own. */
const rangeSize = 3000;
const firstPort = 11_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 7) * rangeSize;

const handedOut = new Set<number>();

/**
 * Returns a loopback port that nothing listens on, or rejects after 100 tries. The port is below the
 * range that the kernel gives to outgoing connections, so none takes it while a server is stopped.
 */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = firstPort + randomInt(rangeSize);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    if (await isFree(port)) return port;
  }
  throw new Error('Found no free port on 127.0.0.1.');
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().once('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}
