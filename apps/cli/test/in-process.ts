import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { main } from '../dist/main.js';

/** Like `runNode` on the bin, without the second that a process takes to start. One at a time. */
export async function runInProcess(args, { cwd, env, input = '', isTerminal = false }) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const stdin = Readable.from([Buffer.from(input)]);
  if (isTerminal) for (const stream of [stdin, stdout]) stream.isTTY = true;
  const printed = Promise.all([text(stdout), text(stderr)]);
  const before = { cwd: process.cwd(), env: process.env, console };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin),
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout),
    vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr),
    vi.spyOn(process, 'exit').mockReturnValue(undefined),
  ];
  process.chdir(cwd);
  process.env = { ...before.env, ...env };
  try {
    await main(args);
    for (const stream of [stdout, stderr]) stream.end();
    const [out, err] = await printed;
    return { code: process.exitCode ?? 0, stdout: out, stderr: err };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.chdir(before.cwd);
    Object.assign(process, { env: before.env, exitCode: undefined });
    globalThis.console = before.console;
  }
}
