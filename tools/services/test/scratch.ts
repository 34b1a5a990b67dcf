import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Creates a folder of mode 700. The test kit cannot be used here, as it depends on this package. */
export async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), 'video-style-scratch-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}
