import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs an installer, with all of its output on stderr. Rejects unless it exits with 0. */
export async function runInstaller(command: readonly string[]): Promise<void> {
  // A strict umask would hide the programs from the account that runs them on root's behalf.
  const child = spawn('/bin/sh', ['-c', 'umask 022; exec "$@"', 'sh', ...command], {
    stdio: [process.stdin.isTTY ? 'inherit' : 'ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  await once(child, 'exit');
  if (child.exitCode !== 0) throw new Error(`"${shellText(command)}" failed.`);
}

/** Formats a command as it would be typed in a shell. */
export function shellText(command: readonly string[]): string {
  const quote = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`;
  return command.map((word) => (/^[\w@./=-]+$/.test(word) ? word : quote(word))).join(' ');
}
