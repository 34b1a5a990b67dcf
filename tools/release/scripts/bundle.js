// Builds the product into one folder that runs with Node alone, for the git install and the image.
// It imports nothing from node_modules, as it runs in a fresh clone.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { entryPoints, pnpmThroughNpm, readManifest, root } from './workspace.js';

const manifests = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'];
const sources = [...manifests, 'tsconfig.base.json', 'apps', 'examples', 'packages', 'tools'];
const isSource = (path) => !['node_modules', 'dist', '.next'].includes(basename(path));

/**
 * These npm settings, such as `--global`, belong to the user's install and would break the build's.
 */
const outerSetting = /^npm_config_(global|location|(local_)?prefix|omit|dry_run)$/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !outerSetting.test(name)),
);

/** Builds in a temporary copy, because npm has put its own node_modules in the clone. */
function buildInto(target) {
  const cwd = mkdtempSync(join(tmpdir(), 'video-style-build-'));
  const pnpm = (...args) =>
    execFileSync('npm', [...pnpmThroughNpm, ...args], { cwd, env, stdio: ['ignore', 2, 2] });
  try {
    for (const name of sources) {
      cpSync(join(root, name), join(cwd, name), { recursive: true, filter: isSource });
    }
    pnpm('install', '--frozen-lockfile', '--prefer-offline');
    // The type check is skipped, as CI has done it.
    pnpm('--filter-prod', 'video-style-release^...', 'run', 'build', '--noCheck');
    // Packages are hoisted and copied, because npm drops symbolic and hard links from a tarball.
    pnpm(
      ...['--filter', 'video-style-release', 'deploy', target],
      ...['--prod', '--prefer-offline', '--node-linker', 'hoisted'],
      '--config.package-import-method=clone-or-copy',
    );
    // These manifests refer to the temporary copy, which is about to be removed.
    for (const name of manifests) rmSync(join(target, name), { force: true });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Matches source maps, TypeScript sources, types for TypeScript 3 and a package's own tests. */
const unused = /\.map$|(?<!\.d)\.ts$|\/ts3\.4$|node_modules\/(@[^/]+\/)?[^/@]+\/test$/;

/** Matches Mux's SDK, React and hls.js. A project that uses one installs it, and Node finds it further up. */
const optional = /^node_modules\/(@mux|react|hls\.js|\.bin\/mux-[^/]+)$/;

/** Removes unused files, because npm spends half of an install on packing and unpacking each one. */
function removeUnused(target) {
  for (const path of readdirSync(target, { recursive: true })) {
    if (unused.test(path) || optional.test(path))
      rmSync(join(target, path), { recursive: true, force: true });
  }
}

/** `exports` may not point into node_modules, so each entry point gets a file that re-exports it. */
function writeEntryFiles(target) {
  const { exports } = readManifest(root);
  for (const { specifier, subpath } of entryPoints) {
    const index = readFileSync(indexOf(target, specifier), 'utf8');
    const hasDefault = /\bas default\b|^export default\b/m.test(index);
    const text = ['*', ...(hasDefault ? ['{ default }'] : [])]
      .map((names) => `export ${names} from '${specifier}';\n`)
      .join('');
    for (const file of Object.values(exports[subpath])) {
      writeFileSync(join(target, basename(file)), text);
    }
  }
}

function indexOf(target, specifier) {
  const [name, ...path] = specifier.split('/');
  const folder = join(target, 'node_modules', name);
  return join(folder, readManifest(folder).exports[['.', ...path].join('/')].default);
}

/** Builds the product into the folder `target`. Throws if the install or the build fails. */
export function bundle(target) {
  buildInto(target);
  removeUnused(target);
  writeEntryFiles(target);
}
