import { createInterface } from 'node:readline/promises';
import { isRoot } from '../account.js';
import type { PackageManager, Software } from './catalog.js';
import { onPath } from './path.js';
import { runInstaller, shellText } from './run.js';

const managers: PackageManager[] = ['apt-get', 'dnf', 'brew'];

const needsSudo = (manager: PackageManager) => !isRoot() && manager !== 'brew';

function steps(manager: PackageManager, software: Software): string[][] {
  const packages = software.systemPackages[manager]?.split(' ');
  if (!packages) return [];
  if (manager === 'brew') return [['brew', 'install', ...packages]];
  const install = [manager, 'install', '-y', ...packages];
  return manager === 'apt-get' ? [['apt-get', 'update'], install] : [install];
}

function commandLine(manager: PackageManager, software: Software): string {
  return steps(manager, software)
    .map((step) => shellText(needsSudo(manager) ? ['sudo', ...step] : step))
    .join(' && ');
}

/** Returns the install command of this machine's package manager, or of each if it has none. */
export function systemCommandLines(software: Software): string[] {
  const own = managers.find(onPath);
  return (own ? [own] : managers).map((manager) => commandLine(manager, software)).filter(Boolean);
}

/** Installs with apt, dnf or Homebrew, and asks first on a terminal. Rejects with the reason. */
export async function installFromSystem(software: Software): Promise<void> {
  const manager = managers.find(onPath);
  if (!manager) throw new Error(`None of ${managers.join(', ')} is on PATH.`);
  if (needsSudo(manager) && !onPath('sudo')) {
    throw new Error(`${manager} needs root, and sudo is not on PATH.`);
  }
  const hasTerminal = process.stdin.isTTY && process.stderr.isTTY;
  if (hasTerminal && !(await confirm(`Run "${commandLine(manager, software)}"?`))) {
    throw new Error(`You chose not to run ${manager}.`);
  }
  const sudo = hasTerminal ? ['sudo'] : ['sudo', '--non-interactive'];
  for (const step of steps(manager, software)) {
    await runInstaller(needsSudo(manager) ? [...sudo, ...step] : step);
  }
}

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^(y|yes)?$/i.test((await terminal.question(`${question} [Y/n] `)).trim());
  } finally {
    terminal.close();
  }
}
