import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';

const shell = '/bin/sh';
const shellScript = 'read line; kill -9 "$0"';
const nodeScript = `process.stdin.on('close', () => process.kill(Number(process.argv[1]), 'SIGKILL')).resume()`;

/**
 * Starts a watchdog that kills `target`, a process or group, if this process dies. The returned
 * function stops the watchdog.
 * A killed worker runs no exit handler and ffmpeg ignores closed pipes, so another process watches.
 */
export function killWhenOrphaned(target: number, onError: (error: Error) => void): () => void {
  // Node takes as long to start as a short run of ffmpeg, so it only stands in for a missing shell.
  const [command, args] = existsSync(shell)
    ? [shell, ['-c', shellScript]]
    : [process.execPath, ['-e', nodeScript, '--']];
  const watchdog = spawn(command, [...args, String(target)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '' },
    detached: true,
    windowsHide: true,
  });
  watchdog.on('error', onError);
  return () => watchdog.kill('SIGKILL');
}
