import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureProgram } from '../programs/install.js';
import { freePort } from './free-port.js';
import { ServerFolder } from './server-folder.js';
import { startServer, type Server } from './server.js';

const REPLY_TIMEOUT_MS = 30_000;

/**
 * Starts a throwaway Redis, with any further command-line `flags`. Its keys survive `halt()` and
 * `resume()`. Rejects with the end of its log if it cannot start.
 */
export async function startRedis(flags: string[] = []): Promise<Server> {
  const program = await ensureProgram('redis-server');
  return startServer({
    label: 'Redis',
    program,
    serverFolder: await ServerFolder.temporary('redis'),
    stopSignal: 'SIGTERM',
    async prepare() {
      const port = String(await freePort());
      return {
        url: `redis://127.0.0.1:${port}`,
        // Any save point makes it save on shutdown; this one is too far off to disturb a benchmark.
        args: ['--bind', '127.0.0.1', '--port', port, '--save', '86400', '1', ...flags],
        isReady: (log) => log.includes('Ready to accept connections'),
      };
    },
  });
}

/** Starts a one-node Redis Cluster. Like a larger one, it refuses commands that cross slots. */
export async function startRedisCluster(): Promise<Server> {
  const busPort = String(await freePort());
  const node = await startRedis(['--cluster-enabled', 'yes', '--cluster-port', busPort]);
  await askRedis(node.url, 'CLUSTER ADDSLOTSRANGE 0 16383');
  await waitForReply(node.url, 'CLUSTER INFO', 'cluster_state:ok');
  return node;
}

/** Sends one command on a new connection, and returns the raw reply, which may be an error. */
export function askRedis(url: string, command: string): Promise<string> {
  const { hostname: host, port } = new URL(url);
  const signal = AbortSignal.timeout(REPLY_TIMEOUT_MS);
  const socket = connect({ host, port: Number(port), signal });
  socket.write(`${command}\r\nQUIT\r\n`);
  return text(socket).then((replies) => replies.replace(/\+OK\r\n$/, ''));
}

/** Repeats a command until its reply contains `expected`. Rejects after 30 seconds. */
export async function waitForReply(url: string, command: string, expected: string): Promise<void> {
  const deadline = Date.now() + REPLY_TIMEOUT_MS;
  for (;;) {
    const reply = await askRedis(url, command);
    if (reply.includes(expected)) return;
    if (Date.now() > deadline) throw new Error(`Redis never reported ${expected}:\n${reply}`);
    await sleep(25);
  }
}
