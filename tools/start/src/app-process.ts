import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Run, Setup } from './run.js';

const startTimeoutMs = 120_000;

/** Starts one of the apps with its output in a log file, and ends the run if it ever exits. */
export async function startApp(
  run: Run,
  setup: Setup,
  app: 'worker' | 'admin',
  env: NodeJS.ProcessEnv,
  isReady: (pid: number) => Promise<boolean>,
): Promise<void> {
  run.signal.throwIfAborted();
  const bin = fileURLToPath(new URL(`../../../apps/${app}/bin/run.js`, import.meta.url));
  const logFile = join(setup.folder, `${app}.log`);
  mkdirSync(setup.folder, { recursive: true });
  const log = openSync(logFile, 'w');
  const guard = new URL('end-with-parent.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', guard, bin], {
    cwd: setup.cwd,
    env: { ...setup.env, ...env },
    stdio: ['ignore', log, log, 'ipc'],
    // Out of reach of the terminal's Ctrl-C, so that things stop in order.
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
