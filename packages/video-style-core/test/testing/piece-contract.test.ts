import { clip } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { providerContract } from '../../src/plugins/testing/index.js';
import { fakePlugin, retry, synced } from '../support/provider.js';

/** Runs the suite's cases for pieces on a provider with one fault, and gives the errors. */
async function errorsWith(fault) {
  const file = await clip();
  let isDown = false;
  const pieces = {
    async make(attempt, number) {
      if (fault !== 'deaf') attempt.signal.throwIfAborted();
      if (isDown) return retry();
      if (fault === 'public') await attempt.storeFile(`${number}.mp4`, file);
      await attempt.storePieceFile(`${number}.mp4`, file);
      return { outcome: 'made' };
    },
    async join(attempt) {
      if (fault === 'helpless' && !(await attempt.openPieceFile('0.mp4'))) return retry();
      await attempt.storeFile('h264.mp4', file);
      return synced;
    },
  };
  const cases = providerContract(async () => ({
    file,
    plugin: fakePlugin({ sync: async () => ({ outcome: 'split', pieces: 2, plan: {} }), pieces }),
    async outage(during) {
      isDown = true;
      await during();
      isDown = false;
    },
  }));
  const errors = [];
  for (const { run } of cases.filter(({ name }) => name.includes('piece')))
    await run().catch(({ message }) => errors.push(message));
  return errors;
}

test.each([
  ['none', []],
  ['deaf', ['An aborted piece ended as made']],
  ['public', ['visitors could get']],
  ['helpless', ['The sync did not succeed']],
])('judges a provider of pieces whose fault is: %s', async (fault, expected) => {
  expect(await errorsWith(fault)).toEqual(expected.map((text) => expect.stringContaining(text)));
});
