import { Failure, notInstalled } from './failure.js';
import { run, type Program } from './run.js';

async function outputOf(program: Program, args: string[]): Promise<string[]> {
  const lines: string[] = [];
  try {
    await run(program, args, { onOutput: (line) => lines.push(line) });
  } catch (error) {
    if (!(error instanceof Failure) || error.cause !== 'provider') throw error;
    throw notInstalled(`${program.path} is not a working ${error.message}`);
  }
  return lines;
}

/** Lists ffmpeg's encoders. The list is not cached, because ffmpeg may be replaced at any time. */
export async function installedEncoders(program: Program): Promise<string[]> {
  const lines = await outputOf(program, ['-encoders']);
  return lines.flatMap((line) => /^ [A-Z.]+ +(\w\S*)/.exec(line)?.[1] ?? []);
}

export async function versionOf(program: Program): Promise<string> {
  const [line = ''] = await outputOf(program, ['-version']);
  return /version (\S+)/.exec(line)?.[1] ?? 'of an unknown version';
}
