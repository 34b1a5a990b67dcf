import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { unprivilegedAccount } from '../account.js';
import { Home } from './home.js';

const run = promisify(execFile);

/** Opens the cluster kept in `folder`, which need not exist yet. */
export async function durableHome(folder: string): Promise<Home> {
  const cluster = resolve(folder, 'cluster');
  await mkdir(dirname(cluster), { recursive: true });
  await mkdir(cluster, { recursive: true, mode: 0o700 });
  await removeStalePidFile(cluster);

  const nobody = unprivilegedAccount();
  if (!nobody) return new Home(cluster);
  const { uid, gid } = await stat(cluster);
  // A cluster that an ordinary user made stays theirs when root starts it.
  if (uid !== 0) return new Home(cluster, { uid, gid });
  await run('chown', ['-R', `${nobody.uid}:${nobody.gid}`, cluster]);
  return new Home(cluster, nobody);
}

/** PostgreSQL refuses to start if the file is empty, or if its number now names another process. */
async function removeStalePidFile(cluster: string): Promise<void> {
  const file = join(cluster, 'data/postmaster.pid');
  if (!existsSync(file)) return;
  const pid = Number.parseInt(await readFile(file, 'utf8'));
  if (pid > 0 && (await isLivePostgres(pid))) {
    throw new Error(`PostgreSQL is already running in ${cluster} (process ${pid}). Stop it first.`);
  }
  await rm(file, { force: true });
}

async function isLivePostgres(pid: number): Promise<boolean> {
  if (process.platform === 'linux') {
    return /\(postgres\) [^Z]/.test(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ''));
  }
  const listing = await run('ps', ['-o', 'comm=', '-p', String(pid)]).catch(() => undefined);
  return listing?.stdout.includes('postgres') ?? false;
}

/** Creates the cluster unless it is there, and returns its password. */
export async function ensureCluster(home: Home, postgres: string, durable: boolean) {
  if (!existsSync(home.path('data'))) {
    // Built under another name, so that an interrupted start leaves no half-made cluster.
    await rm(home.path('data.new'), { recursive: true, force: true });
    await home.write('password', randomBytes(18).toString('hex'));
    const initdb = home.spawn(join(dirname(postgres), 'initdb'), [
      `--pgdata=${home.serverPath('data.new')}`,
      `--pwfile=${home.serverPath('password')}`,
      `--locale=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
      ...['--username=postgres', '--auth=scram-sha-256', '--encoding=UTF8'],
      ...(durable ? [] : ['--no-sync']),
    ]);
    await once(initdb, 'exit');
    if (initdb.exitCode !== 0) throw await home.failure('PostgreSQL could not create its cluster:');
    await rename(home.path('data.new'), home.path('data'));
  }
  return (await readFile(home.path('password'), 'utf8')).trim();
}
