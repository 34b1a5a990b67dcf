import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { coreLayers } from './packages/video-style-core/eslint.layers.js';

const apps = ['video-style-admin', 'video-style-cli', 'video-style-worker'];
const plugins = ['video-style-imagekit', 'video-style-mux', 'video-style-ffmpeg', 'video-style-s3'];
const queue = ['bullmq', 'ioredis'];
const web = ['fastify', '@fastify/*'];
const sql = ['kysely', 'pg'];
const internals = ['video-style-*/src/**', 'video-style-*/dist/**', '**/packages/**', '**/apps/**'];

const outside = (forbidden) => ({
  group: [...forbidden, ...internals],
  message: 'See the import table in docs/architecture.md.',
});

/** One row of the import table in docs/architecture.md. */
function mayNotImport(files, forbidden) {
  const patterns = [outside(forbidden)];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['**/dist/', '**/.video-style/', '**/.next/', '**/next-env.d.ts'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    // One program for all packages checks the libraries' types once, instead of once for each.
    languageOptions: { parserOptions: { project: 'tsconfig.eslint.json' } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    // This package has the browser's types in place of Node's.
    files: ['packages/video-style-react/src/**'],
    languageOptions: { parserOptions: { project: 'packages/video-style-react/tsconfig.json' } },
  },
  {
    files: ['apps/admin/public/**', '**/test/**'],
    languageOptions: { globals: globals.browser },
  },
  coreLayers(
    outside([...apps, ...plugins, ...queue, ...web, '@imagekit/*', '@mux/*', '@aws-sdk/*']),
  ),
  mayNotImport('packages/video-style-{imagekit,mux,ffmpeg,s3}/src/**', [
    ...[...apps, ...plugins, ...queue, ...web, ...sql],
    // The bundled plugins use what any other plugin can use, and no more.
    ...['video-style-core/internal', 'video-style-core/worker'],
  ]),
  mayNotImport('packages/video-style-react/src/**', ['video-style-*', 'node:*']),
  mayNotImport('apps/admin/src/**', [...apps, ...queue, ...sql]),
  mayNotImport('apps/worker/src/**', [...apps, ...sql]),
  // The PostgreSQL queue hands BullMQ a pool whose connections it can watch and drop.
  mayNotImport('apps/worker/src/queue/**', [...apps, 'kysely']),
  // Commands that need the worker load it with import(), which this rule lets through.
  mayNotImport('apps/cli/src/**', [...apps, ...queue, ...web, ...sql]),
);
