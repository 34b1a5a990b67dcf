import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Run, Deployment } from './run.js';

const startTimeoutMs = 120_000;

/** Starts one of the apps with its output in a log file, and ends the run if it ever exits. */
export async function startApp(
  run: Run,
  deployment: Deployment,
  app: 'worker' | 'admin',
  env: NodeJS.ProcessEnv,
  isReady: (pid: number) => Promise<boolean>,
): Promise<void> {
  run.signal.throwIfAborted();
  const bin = fileURLToPath(new URL(`../../../apps/${app}/bin/run.js`, import.meta.url));
  const logFile = join(deployment.folder, `${app}.log`);
  mkdirSync(deployment.folder, { recursive: true });
  const log = openSync(logFile, 'w');
  const preload = new URL('end-with-parent.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', preload, bin], {
    cwd: deployment.cwd,
    env: { ...deployment.env, ...env },
    stdio: ['ignore', log, log, 'ipc'],
    // The terminal's Ctrl-C does not reach a detached app, so the run can stop things in order.
    detached: true,
  });
  closeSync(log);

  function failure(what: string): Error {
    const lastLines = readFileSync(logFile, 'utf8').trimEnd().split('\n').slice(-10);
    return new Error([`The ${app} ${what}. The end of ${logFile}:`, ...lastLines].join('\n  '));
  }
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  void exited.then(() => run.end(failure('stopped')));
  run.atEnd(() => {
    child.kill('SIGTERM');
    return exited;
  });

  const deadline = Date.now() + startTimeoutMs;
  while (!(await isReady(child.pid ?? 0).catch(() => false))) {
    if (Date.now() > deadline) throw failure('did not become ready');
    await sleep(100, undefined, { signal: run.signal });
  }
}
