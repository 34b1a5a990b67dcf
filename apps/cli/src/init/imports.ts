import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { ProviderId } from './templates.js';

function isInstalled(specifier: string): boolean {
  try {
    createRequire(resolve('package.json')).resolve(specifier);
    return true;
  } catch {
    return false;
  }
}

/** The names that the working folder imports core and a plugin by, which depend on how it installed them. */
export function importNames(provider: ProviderId) {
  const fromTarballs = { core: 'video-style-core', plugin: `video-style-${provider}` };
  const fromGit = ['video-style', 'video-style-core'].map((core) => ({
    core,
    plugin: `${core}/${provider}`,
  }));
  const found = [fromTarballs, ...fromGit].find(({ plugin }) => isInstalled(plugin));
  // An install from git has Mux's plugin, but not its SDK.
  const lacksSdk = provider === 'mux' && found !== fromTarballs && !isInstalled('@mux/mux-node');
  const missing = found ? (lacksSdk ? '@mux/mux-node@15' : undefined) : fromTarballs.plugin;
  return { ...(found ?? fromTarballs), missing };
}
