import { join } from 'node:path';
import { tempDir } from 'video-style-test-kit';
import { describe, expect, test } from 'vitest';
import { folderStorage } from '../../src/storage/folder.js';
import { storageContract } from '../../src/testing/index.js';

async function folderHarness() {
  const storage = folderStorage(await tempDir());
  return { storage, misplaced: folderStorage(join(await tempDir(), 'unmounted')) };
}

describe('the folder storage', () => {
  for (const { name, run } of storageContract(folderHarness)) test(name, run);
});

test.each([
  ['ignores ranges', /^reads a range/, (real) => ({ read: (key) => real.read(key) })],
  ['ignores versions', /^notices a replaced/, (real) => ({ read: (key) => real.read(key) })],
  [
    'hides its failures',
    /^never says/,
    (real) => ({ stat: (key) => real.stat(key).catch(() => {}) }),
  ],
  ['ignores prefixes', /^lists by prefix/, (real) => ({ list: () => real.list('') })],
])('catches a storage that %s', async (_, rule, fault) => {
  const cases = storageContract(async () => {
    const { storage, misplaced } = await folderHarness();
    return {
      storage: { ...storage, ...fault(storage) },
      misplaced: { ...misplaced, ...fault(misplaced) },
    };
  });
  const { run } = cases.find(({ name }) => rule.test(name));
  await expect(run()).rejects.toMatchObject({ code: 'ERR_ASSERTION' });
});
