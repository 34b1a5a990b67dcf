import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The packages that users install. */
export const published = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(root, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(root, group, entry.name))
    .map((folder) => ({ folder, manifest: readManifest(folder) })),
);

/** Core's entries for our own apps, which are outside the public interface. */
const privatePaths = ['./internal', './worker'];

/**
 * Every public module: its `specifier`, the path of its `types`, and the `subpath`
 * under which the root package, as installed from git, exports it.
 */
export const entryPoints = published.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([path, target]) => target.types && !privatePaths.includes(path))
    .map(([path, target]) => {
      const specifier = manifest.name + path.slice(1);
      const subpath = specifier.replace(/^video-style-core/, '.').replace(/^video-style-/, './');
      return { specifier, subpath, types: join(folder, target.types) };
    }),
);

/** Arguments that make `npm` run the workspace's pnpm, which need not be installed. */
export const pnpmThroughNpm = [
  ...['exec', '--yes', '--prefer-offline', '--'],
  readManifest(root).packageManager,
];
