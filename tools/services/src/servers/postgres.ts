import { unprivilegedAccount } from '../account.js';
import { ensureProgram } from '../programs/install.js';
import { freePort } from './free-port.js';
import { Home } from './home.js';
import { durableHome, ensureCluster } from './postgres-cluster.js';
import { startServer, type Server } from './server.js';

export interface PostgresOptions {
  /** Keeps the data here, with PostgreSQL's ordinary settings. Omitted: fast, and thrown away. */
  folder?: string;
  /** Server settings, such as `{ shared_buffers: '1GB' }`. */
  settings?: Record<string, string | number>;
}

const throwawaySettings = {
  fsync: 'off',
  synchronous_commit: 'off',
  full_page_writes: 'off',
  max_connections: 300,
};

/** Starts a private, password-protected cluster. Its `url` names the database `postgres`. */
export async function startPostgres({ folder, settings }: PostgresOptions = {}): Promise<Server> {
  const program = await ensureProgram('postgres');
  const durable = folder !== undefined;
  const home = durable
    ? await durableHome(folder)
    : await Home.temporary('postgres', unprivilegedAccount());
  const password = await ensureCluster(home, program, durable);
  return startServer({
    label: 'PostgreSQL',
    program,
    home,
    // "Fast shutdown": it does not wait for clients to leave.
    stopSignal: 'SIGINT',
    async prepare() {
      const port = await freePort();
      const all = {
        ...(durable ? {} : throwawaySettings),
        ...settings,
        port,
        listen_addresses: '127.0.0.1',
        unix_socket_directories: '',
        lc_messages: 'C',
      };
      const flags = Object.entries(all).map(([name, value]) => `--${name}=${value}`);
      return {
        url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
        args: ['-D', home.serverPath('data'), ...flags],
        isReady: (log) => log.includes('ready to accept connections'),
      };
    },
  });
}
