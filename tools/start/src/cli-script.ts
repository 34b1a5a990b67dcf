import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Run, Deployment } from './run.js';
import { productVariables } from './variables.js';

/** What the CLI needs to see the deployment as the apps do. */
export interface Connection {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export const shellQuote = (text: string) =>
  /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** Writes a script that runs the CLI on this deployment from any terminal, and returns its path. */
export async function writeCliScript(run: Run, { folder, cwd, env }: Deployment): Promise<string> {
  const own = Object.entries(env).filter(([name]) => productVariables.test(name));
  const connection: Connection = { cwd, env: Object.fromEntries(own) };
  const file = join(folder, 'connection.json');
  await writeFile(file, JSON.stringify(connection), { mode: 0o600 });
  run.atEnd(() => rm(file, { force: true }));

  const script = join(folder, 'cli');
  const words = [process.execPath, fileURLToPath(new URL('cli.js', import.meta.url)), file];
  const text = `#!/bin/sh\nexec ${words.map(shellQuote).join(' ')} "$@"\n`;
  await writeFile(script, text, { mode: 0o755 });
  return script;
}
