import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer, isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { messageOf } from 'video-style-core';
import { readVariable } from 'video-style-core/internal';

const defaultPort = 3000;

/** Resolves to the port if it is free, and rejects otherwise. Port 0 picks any free port. */
async function tryPort(host: string, port: number): Promise<number> {
  const probe = createServer().listen(port, host);
  await once(probe, 'listening');
  const taken = (probe.address() as AddressInfo).port;
  await once(probe.close(), 'close');
  return taken;
}

/**
 * Chooses the admin app's address from HOST and PORT. The default is 127.0.0.1, on port 3000 or else
 * any free one. Rejects if PORT is invalid or in use.
 */
export async function chooseAddress() {
  const host = readVariable('HOST') ?? '127.0.0.1';
  const wanted = readVariable('PORT');
  if (wanted && !(/^\d+$/.test(wanted) && Number(wanted) < 65_536)) {
    throw new Error('PORT must be a number up to 65535.');
  }
  const trying = wanted
    ? tryPort(host, Number(wanted))
    : tryPort(host, defaultPort).catch(() => tryPort(host, 0));
  const port = await trying.catch((error: unknown) => {
    const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Error(
      isBusy
        ? `Port ${wanted ?? ''} is in use. Stop what listens there, or change or unset PORT.`
        : `Cannot listen on ${host} (${messageOf(error)}). Check HOST and PORT.`,
    );
  });
  const reachable = host === '0.0.0.0' ? '127.0.0.1' : host === '::' ? '::1' : host;
  return {
    url: `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`,
    env: { HOST: host, PORT: String(port) },
  };
}

/** Returns the user's password, which is never printed, or a generated one that `folder` keeps. */
export async function chooseAdminPassword(folder: string) {
  const own = readVariable('VIDEO_STYLE_ADMIN_PASSWORD');
  if (own) return { value: own, shown: '(your VIDEO_STYLE_ADMIN_PASSWORD)' };
  const file = join(folder, 'admin-password');
  let value = (await readFile(file, 'utf8').catch(() => '')).trim();
  if (!value) {
    value = randomBytes(10).toString('hex');
    await mkdir(folder, { recursive: true });
    await writeFile(file, `${value}\n`, { mode: 0o600 });
  }
  return { value, shown: value };
}
