// Runs the CLI on the deployment that the start command is running. See cli-script.ts.
import { existsSync, readFileSync } from 'node:fs';
import { withAbsolutePaths } from './cli-paths.js';
import type { Connection } from './cli-script.js';
import { replaceEnvironment, productVariables, omitVariables } from './variables.js';

const [file = '', ...args] = process.argv.slice(2);
if (!existsSync(file)) {
  console.error('Error: This is not running. Run the start command in another terminal first.');
  process.exit(1);
}
const { cwd, env } = JSON.parse(readFileSync(file, 'utf8')) as Connection;

// The CLI runs in the deployment's folder, but typed paths are relative to the caller's folder.
process.argv.splice(2, Infinity, ...withAbsolutePaths(args));

// The caller's own variables could point at another deployment, so only its limits are kept.
const limits = Object.entries(process.env).filter(([name]) =>
  /^VIDEO_STYLE_(ALLOW_PRIVATE_URLS|MAX_FILE_SIZE|DOWNLOAD_TIMEOUT)$/.test(name),
);
replaceEnvironment({
  ...omitVariables(process.env, productVariables),
  ...env,
  ...Object.fromEntries(limits),
});
process.chdir(cwd);
await import(new URL('../../../apps/cli/bin/run.js', import.meta.url).href);
