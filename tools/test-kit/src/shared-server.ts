import { execFileSync } from 'node:child_process';
import type { ServerName, starters } from './setup/launcher.js';
import { testRun } from './test-run.js';

type Address<Name extends ServerName> = Omit<
  Awaited<ReturnType<(typeof starters)[Name]>>,
  'stop' | 'halt' | 'resume'
>;

const addresses = new Map<ServerName, unknown>();

const request = `
  const reply = await fetch(process.argv[1]);
  process[reply.ok ? 'stdout' : 'stderr'].write(await reply.text());
  process.exitCode = reply.ok ? 0 : 1;`;

/**
 * Returns the address of a server that the whole run shares, and starts it on first use. Throws if
 * it cannot start. A child process makes the request, so that helpers such as `redisUrl()` need no
 * `await`, and so that a test's fake timers or stubbed `fetch` cannot interfere.
 */
export function sharedServer<Name extends ServerName>(name: Name): Address<Name> {
  if (!addresses.has(name)) {
    const args = ['--input-type=module', '-e', request, `${testRun().launcherUrl}/${name}`];
    const reply = execFileSync(process.execPath, args, { env: {}, stdio: 'pipe' });
    addresses.set(name, JSON.parse(reply.toString()));
  }
  return addresses.get(name) as Address<Name>;
}
