import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../../scripts/workspace.js';

export const tsc = join(root, 'node_modules/typescript-7/bin/tsc');
export const tsc6 = join(root, 'node_modules/typescript/bin/tsc6');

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
