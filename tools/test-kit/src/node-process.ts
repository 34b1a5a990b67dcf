import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

interface NodeOptions {
  /** Variables to add to the test's own environment. `undefined` removes one. */
  env?: NodeJS.ProcessEnv;
  /** The working folder. Default: the test's own. */
  cwd?: string;
}

/** A running Node script. */
export interface NodeProcess {
  pid: number;
  /** Returns its stdout and stderr so far, interleaved. */
  output: () => string;
  /** Sends it a signal. Default: SIGTERM. */
  kill: (signal?: NodeJS.Signals) => void;
  /** Resolves to its exit code, or `null` if a signal ended it. */
  exited: Promise<number | null>;
}

/** Starts a Node script, and kills it at the end of the test. Throws if `cwd` does not exist. */
export function spawnNode(script: string, args: string[] = [], options: NodeOptions = {}) {
  const { child, printed, exited } = launch(script, args, options);
  child.stdin.end();
  if (child.pid === undefined) throw new Error(`Could not start ${script}: check its cwd.`);
  const running: NodeProcess = {
    pid: child.pid,
    output: () => printed.both,
    kill: (signal) => void child.kill(signal),
    exited,
  };
  return running;
}

/** Runs a Node script to its end, with `input` on stdin. It resolves whatever the exit code is. */
export async function runNode(
  script: string,
  args: string[] = [],
  options: NodeOptions & { input?: string | Uint8Array } = {},
): Promise<{ code: number | null; stdout: string; stderr: string }> {
  const { child, printed, exited } = launch(script, args, options);
  // A script is free to exit without reading its input.
  child.stdin.on('error', () => undefined).end(options.input);
  const code = await exited;
  return { code, stdout: printed.stdout, stderr: printed.stderr };
}

function launch(script: string, args: string[], { env, cwd }: NodeOptions) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    // Node parses the machine's extra certificates at every start, and no test needs them.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  const printed = { stdout: '', stderr: '', both: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      printed[name] += text;
      printed.both += text;
    });
  }
  // A grandchild process may keep the pipes open, which would delay the `close` event for ever.
  child.once('exit', () => {
    setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, 2000).unref();
  });
  const exited = once(child, 'close').then(() => child.exitCode);
  onTestFinished(async ({ task }) => {
    child.kill('SIGKILL');
    await exited;
    if (task.result?.state === 'fail') {
      console.error(`Last output of ${[script, ...args].join(' ')}:\n${printed.both.slice(-4000)}`);
    }
  });
  return { child, printed, exited };
}
