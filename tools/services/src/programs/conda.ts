import { existsSync } from 'node:fs';
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { isRoot } from '../account.js';
import type { Software } from './catalog.js';
import { runInstaller } from './run.js';

function cacheFolder(): string {
  // The account that runs PostgreSQL for root cannot read root's home folder.
  if (isRoot()) return '/var/cache/video-style';
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'video-style');
}

const prefixOf = (software: Software) => join(cacheFolder(), software.commands[0]);
const markerOf = (software: Software) => join(prefixOf(software), '.complete');

/** Returns the cached copy's `bin` folder, or nothing unless its installation was completed. */
export function cachedFolders(software: Software): string[] {
  return existsSync(markerOf(software)) ? [join(prefixOf(software), 'bin')] : [];
}

/** Installs into the cache with micromamba, one process at a time. Rejects if micromamba fails. */
export async function installFromConda(software: Software, condaPackage: string): Promise<void> {
  const cache = cacheFolder();
  await mkdir(cache, { recursive: true });
  await chmod(cache, 0o755);
  const release = await lock(cache, {
    lockfilePath: join(cache, '.lock'),
    stale: 30_000,
    retries: { retries: 1800, factor: 1, minTimeout: 1000 },
  });
  try {
    // Another process may have installed it while this one waited.
    if (existsSync(markerOf(software))) return;
    await rm(prefixOf(software), { recursive: true, force: true });
    await runInstaller([
      ...['micromamba', 'create', '--yes', '--quiet'],
      ...['--root-prefix', join(cache, 'micromamba'), '--prefix', prefixOf(software)],
      ...['--override-channels', '--channel', 'conda-forge', condaPackage],
    ]);
    await writeFile(markerOf(software), '');
  } finally {
    await release();
  }
}
