import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PassThrough, type Readable } from 'node:stream';
import { messageOf } from 'video-style-core';
import { failureOf, notInstalled, type Exit } from './failure.js';
import { killWhenOrphaned } from './watchdog.js';

/** The path of the ffmpeg to run, and the signal that aborts its runs. */
export interface Program {
  path: string;
  signal: AbortSignal;
}

export interface Listeners {
  onOutput?: (line: string) => void;
  /** Takes the output as bytes. The run waits for it, and ffmpeg is ended if it gives up. */
  readOutput?: (bytes: Readable) => Promise<void>;
  /** `origin` names the part of ffmpeg that logged the line, or is empty. */
  onInfo?: (text: string, origin: string) => void;
}

// Each line is logged with its level, so that text in a file's metadata cannot pass for an error.
const commonArguments = ['-hide_banner', '-nostdin', '-nostats', '-loglevel', 'level+info'];
const logLine = /^(?:\[([^\]]+?) @ [^\]]+\] )*\[(\w+)\] (.*)$/;
const maxErrorLines = 40;

/**
 * ffmpeg gets its own process group. One kill then ends a wrapper script together with its ffmpeg,
 * and Ctrl-C reaches only the worker, which shuts down cleanly.
 */
const ownGroup = process.platform !== 'win32';

const linesTo = (onLine: (line: string) => void) => async (bytes: Readable) => {
  await once(createInterface(bytes).on('line', onLine), 'close');
};

/** Runs ffmpeg and waits until it has exited. Throws a `Failure`, or the reason of the abort. */
export async function run(program: Program, args: string[], listeners: Listeners): Promise<Exit> {
  program.signal.throwIfAborted();
  const child = spawn(program.path, [...commonArguments, ...args], {
    stdio: ['ignore', 'pipe', 'pipe'],
    // The only addresses that ffmpeg opens are on this machine, and no proxy may see them.
    env: { ...process.env, AV_LOG_FORCE_NOCOLOR: '1', FFREPORT: undefined, http_proxy: undefined },
    detached: ownGroup,
  });
  if (child.pid === undefined) {
    const [error] = (await once(child, 'error')) as [unknown];
    throw notInstalled(`Cannot start ffmpeg: ${messageOf(error)}`);
  }

  const target = ownGroup ? -child.pid : child.pid;
  const kill = () => {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // The process has just exited by itself.
    }
  };
  const stopWatchdog = killWhenOrphaned(target, kill);
  program.signal.addEventListener('abort', kill);

  const errors: string[] = [];
  // Node drops a child's output that nobody has begun to read when it exits, so a pipe takes it at once.
  const output = child.stdout.pipe(new PassThrough());
  const { onOutput = () => undefined, readOutput = linesTo(onOutput) } = listeners;
  const reading = readOutput(output).then(
    () => undefined,
    (error: unknown) => {
      const isCause = !output.readableEnded;
      if (isCause) kill();
      child.stdout.destroy();
      return { error, isCause };
    },
  );
  createInterface(child.stderr).on('line', (line) => {
    const [, origin = '', level, text = ''] = logLine.exec(line) ?? [];
    if (level === 'info') listeners.onInfo?.(text, origin);
    if (level !== 'error' && level !== 'fatal' && level !== 'panic') return;
    // Local paths and addresses mean nothing to an operator, and would keep equal errors from being grouped.
    errors.push(
      text
        .replace(/file:.*[/\\]/, '')
        .replace(/http:\/\/[\w.:/-]*\w/, 'input')
        .trim(),
    );
    if (errors.length > maxErrorLines) errors.splice(maxErrorLines / 2, 1);
  });

  const [code, signal] = (await once(child, 'close').finally(() => {
    stopWatchdog();
    program.signal.removeEventListener('abort', kill);
  })) as [Exit['code'], Exit['signal']];
  const unread = await reading;
  program.signal.throwIfAborted();
  const exit = { code, signal, errors };
  const failure = failureOf(exit);
  // A reader that failed before the output ended had ffmpeg killed, so its error is the cause.
  // One that failed afterwards may only have noticed ffmpeg's own failure, which then comes first.
  if (unread && (unread.isCause || !failure)) throw unread.error;
  if (failure) throw failure;
  return exit;
}
