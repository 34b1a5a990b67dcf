import { unprivilegedAccount } from '../account.js';
import { ensureProgram } from '../programs/install.js';
import { freePort } from './free-port.js';
import { ServerFolder } from './server-folder.js';
import { startServer, type Server } from './server.js';

const quoted = (urlPart: string) => `"${decodeURIComponent(urlPart).replaceAll('"', '""')}"`;

/** Starts PgBouncer in transaction mode. Its `url` leads to the same database, as the same user. */
export async function startPgBouncer(databaseUrl: string): Promise<Server> {
  const target = new URL(databaseUrl);
  const program = await ensureProgram('pgbouncer');
  const serverFolder = await ServerFolder.temporary('pgbouncer', unprivilegedAccount());
  await serverFolder.write('users.txt', `${quoted(target.username)} ${quoted(target.password)}\n`);
  return startServer({
    label: 'PgBouncer',
    program,
    serverFolder,
    // PgBouncer holds no data, and the meaning of gentler signals differs between its versions.
    stopSignal: 'SIGKILL',
    async prepare() {
      const url = new URL(target);
      url.host = `127.0.0.1:${await freePort()}`;
      const config = [
        '[databases]',
        `* = host=${target.hostname} port=${target.port || 5432}`,
        '[pgbouncer]',
        `listen_addr = ${url.hostname}`,
        `listen_port = ${url.port}`,
        'unix_socket_dir =',
        'pool_mode = transaction',
        'max_client_conn = 300',
        'auth_type = scram-sha-256',
        `auth_file = ${serverFolder.serverPath('users.txt')}`,
      ];
      await serverFolder.write('pgbouncer.ini', `${config.join('\n')}\n`);
      return {
        url: url.href,
        args: [serverFolder.serverPath('pgbouncer.ini')],
        isReady: (log) => log.includes('process up'),
      };
    },
  });
}
