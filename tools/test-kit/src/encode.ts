import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { tempDir } from './temp-dir.js';
import { testRun } from './test-run.js';

/**
 * Runs ffmpeg to make a file that `clip` cannot, and gives its path in a folder of this test.
 * `command` is split at white space outside double quotes, and holds everything but the output file.
 */
export async function encode(name: string, command: string): Promise<string> {
  const file = join(await tempDir(), name);
  const words = (command.match(/(?:[^\s"]|"[^"]*")+/g) ?? []).map((word) =>
    word.replaceAll('"', ''),
  );
  const args = ['-nostdin', '-v', 'error', ...words, file];
  await promisify(execFile)(testRun().ffmpeg, args);
  return file;
}
