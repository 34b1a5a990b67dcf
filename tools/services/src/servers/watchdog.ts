import { spawn } from 'node:child_process';

/**
 * Runs a shell script once this process has ended, however it ended: the script waits on a pipe
 * that only this process holds. Returns a function that cancels the script.
 */
export function runAfterExit(script: string, ...args: string[]): () => void {
  const watchdog = spawn('/bin/sh', ['-c', `read _; ${script}`, 'sh', ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    cwd: '/',
  });
  watchdog.unref();
  return () => void watchdog.kill('SIGKILL');
}
