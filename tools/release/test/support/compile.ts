import { fileURLToPath } from 'node:url';
import { createRequire } from 'node:module';

export const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** The tsconfig.json of a user who checks strictly. */
export function strictConfig(files, options = {}) {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    skipDefaultLibCheck: true,
    ...options,
  };
  return JSON.stringify({ compilerOptions, files });
}

export const ownModules = fileURLToPath(new URL('../../node_modules', import.meta.url));
