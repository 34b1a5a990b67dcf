// The root's `prepare`, which builds what `npm install <git URL>` and the Dockerfile install.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const target = fileURLToPath(new URL('../../../bundle', import.meta.url));

// pnpm runs `prepare` on every install in a checkout. npm runs it twice in a fresh clone.
if (process.env.npm_config_user_agent?.startsWith('npm/') && !existsSync(target)) {
  const { bundle } = await import('./bundle.js');
  bundle(target);
}
