import { execFile } from 'node:child_process';
import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unprivilegedAccount } from '../account.js';
import { softwareOf, type ProgramName, type Software } from './catalog.js';
import { cachedFolders } from './conda.js';
import { isExecutable, onPath, pathFolders } from './path.js';

/** Returns the path of a working copy of the program, or undefined. It installs nothing. */
export async function findProgram(name: ProgramName): Promise<string | undefined> {
  const software = softwareOf(name);
  const [main, ...companions] = software.commands;
  for (const folder of candidateFolders(software)) {
    if (!companions.every((command) => isExecutable(join(folder, command)))) continue;
    for (const command of software.names ?? [main]) {
      const file = join(folder, command);
      if (await works(file, software)) return name === main ? file : join(folder, name);
    }
  }
  return undefined;
}

function candidateFolders(software: Software): Set<string> {
  const link = onPath(software.commands[0]);
  return new Set([
    ...pathFolders(),
    ...(link ? [dirname(realpathSync(link))] : []),
    ...(software.folders ?? []).flatMap(expandNewestFirst),
    ...cachedFolders(software),
  ]);
}

function expandNewestFirst(pattern: string): string[] {
  const [, parent, start = '', rest = ''] = /^(.*)\/([^/]*)\*(.*)$/.exec(pattern) ?? [];
  if (!parent) return [pattern];
  try {
    return readdirSync(parent)
      .filter((entry) => entry.startsWith(start))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((entry) => join(parent, entry, rest));
  } catch {
    return [];
  }
}

/** Runs the file as the account that will use it, since a wrapper may point where that cannot go. */
async function works(file: string, software: Software): Promise<boolean> {
  if (!isExecutable(file)) return false;
  const account = software.refusesRoot ? unprivilegedAccount() : undefined;
  try {
    const options = { ...account, cwd: '/', timeout: 60_000 };
    await promisify(execFile)(file, [software.versionArgument], options);
    return true;
  } catch {
    return false;
  }
}
