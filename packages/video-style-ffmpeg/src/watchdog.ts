import { spawn } from 'node:child_process';

const script = `process.stdin.on('close', () => process.kill(Number(process.argv[1]), 'SIGKILL')).resume()`;

/**
 * Starts a watchdog that kills `target`, a process or group, if this process dies. The returned
 * function stops the watchdog.
 * A killed worker runs no exit handler and ffmpeg ignores closed pipes, so another process watches.
 */
export function killWhenOrphaned(target: number, onError: (error: Error) => void): () => void {
  const watchdog = spawn(process.execPath, ['-e', script, '--', String(target)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '' },
    detached: true,
    windowsHide: true,
  });
  watchdog.on('error', onError);
  return () => watchdog.kill('SIGKILL');
}
