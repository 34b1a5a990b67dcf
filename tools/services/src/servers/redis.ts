import { ensureProgram } from '../programs/install.js';
import { freePort } from './free-port.js';
import { Home } from './home.js';
import { startServer, type Server } from './server.js';

/** Starts a throwaway Redis. Its keys survive `halt()` and `resume()`. */
export async function startRedis(): Promise<Server> {
  const program = await ensureProgram('redis-server');
  return startServer({
    label: 'Redis',
    program,
    home: await Home.temporary('redis'),
    stopSignal: 'SIGTERM',
    async prepare() {
      const port = String(await freePort());
      return {
        url: `redis://127.0.0.1:${port}`,
        // Any save point makes it save on shutdown; this one is too far off to disturb a benchmark.
        args: ['--bind', '127.0.0.1', '--port', port, '--save', '86400', '1'],
        isReady: (log) => log.includes('Ready to accept connections'),
      };
    },
  });
}
