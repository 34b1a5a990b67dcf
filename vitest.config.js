import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps,tools,examples}/*/test/**/*.test.ts'],
    globalSetup: ['tools/test-kit/dist/global-setup.js'],
    // Built workspace packages load as they would for a user, without being transformed again.
    server: { deps: { external: [/\/dist\//] } },
    // Most tests wait on servers and child processes, not on the CPU.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
