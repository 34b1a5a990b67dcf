import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const slowFolders = [
  '/tools/release/',
  '/tools/start/',
  '/tools/e2e/',
  '/apps/',
  '/video-style-s3/',
];
const rankOf = ({ moduleId }) =>
  [...slowFolders, '/'].findIndex((folder) => moduleId.includes(folder));

/** A long file that started last would end alone, with the other cores idle. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  test: {
    include: ['{packages,apps,tools,examples}/*/test/**/*.test.ts'],
    globalSetup: ['tools/test-kit/dist/global-setup.js'],
    // Built workspace packages load as they would for a user, without being transformed again.
    server: { deps: { external: [/\/dist\//] } },
    // Loading the libraries anew for each file would take a fifth of the run.
    isolate: false,
    setupFiles: ['tools/test-kit/src/each-test.ts'],
    // One more than two cores need, as tests also wait on servers.
    maxWorkers: 3,
    sequence: { sequencer: SlowFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
