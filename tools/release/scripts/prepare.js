// This is the root's `prepare` script. It builds what `npm install <git URL>` and the Dockerfile install.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const { env } = process;
const root = realpathSync(fileURLToPath(new URL('../../..', import.meta.url)));
const target = join(root, 'bundle');

/**
 * With `--global`, npm's preparation of a git URL replaces the package's folder by a link to the
 * temporary clone. It then unpacks through that link and deletes the clone, which breaks the commands.
 * This puts a real folder back.
 */
function restoreGlobalFolder() {
  if (!env._PACOTE_NO_PREPARE_ || !env.npm_config_global_prefix) return;
  const folder = join(env.npm_config_global_prefix, 'lib/node_modules/video-style');
  if (!existsSync(folder) || realpathSync(folder) !== root) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// pnpm runs `prepare` on every install in a checkout. npm runs it twice in a fresh clone.
if (env.npm_config_user_agent?.startsWith('npm/')) {
  if (!existsSync(target)) (await import('./bundle.js')).bundle(target);
  restoreGlobalFolder();
}
