import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { testRun } from './test-run.js';

/** Creates an empty folder, which is removed when the test ends. */
export async function tempDir(): Promise<string> {
  const folder = await realpath(await mkdtemp(join(testRun().folder, 'dir-')));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
