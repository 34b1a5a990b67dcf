import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { marked } from 'marked';
import { pnpmThroughNpm, root } from './workspace.js';

const run = promisify(execFile);

export const tarballName = ({ name, version }) => `${name}-${version}.tgz`;

/** The links and images of a Markdown text that lead to other files, each with that file's path. */
export function fileLinks(text, folder) {
  const hrefs = new Set();
  marked.walkTokens(marked.lexer(text), ({ href }) => {
    if (href && !/^([a-z]+:|#)/.test(href)) hrefs.add(href);
  });
  return [...hrefs].map((href) => ({ href, file: join(folder, href.split('#')[0]) }));
}

/** Every file that can be reached from a page by following links. */
async function reachableFrom(page) {
  const files = new Set([page]);
  for (const file of files) {
    if (!file.endsWith('.md')) continue;
    for (const link of fileLinks(await readFile(file, 'utf8'), dirname(file))) files.add(link.file);
  }
  return files;
}

/**
 * The docs have no public address that a README could link to. A package therefore carries the pages
 * that its README leads to, in `manual`, where they lie as they do in the repository.
 */
async function addManual(folder, unpacked) {
  const readme = join(folder, 'README.md');
  for (const file of await reachableFrom(readme)) {
    const copy = join(unpacked, 'manual', relative(root, file));
    if ((await stat(file)).isDirectory()) await mkdir(copy, { recursive: true });
    else await cp(file, copy);
  }
  let text = await readFile(readme, 'utf8');
  for (const { href } of fileLinks(text, folder))
    text = text.replaceAll(`](${href})`, `](${join('manual', relative(root, folder), href)})`);
  await writeFile(join(unpacked, 'README.md'), text);
}

/** After an upgrade, `npm install *.tgz` would otherwise be given two versions of the package. */
async function removeEarlierTarballs({ name }, folder) {
  const anyVersion = new RegExp(`^${name}-\\d.*\\.tgz$`);
  for (const file of await readdir(folder)) if (anyVersion.test(file)) await rm(join(folder, file));
}

/** Packs built packages, each into the folder that `folderOf` gives for its manifest. Gives the paths. */
export async function pack(packages, folderOf) {
  const staging = await mkdtemp(join(tmpdir(), 'video-style-pack-'));
  async function finish({ folder, manifest }) {
    const cwd = join(staging, manifest.name);
    const tarball = join(folderOf(manifest), tarballName(manifest));
    for (const each of [cwd, dirname(tarball)]) await mkdir(each, { recursive: true });
    await run('tar', ['-xzf', join(staging, tarballName(manifest))], { cwd });
    await addManual(folder, join(cwd, 'package'));
    await removeEarlierTarballs(manifest, dirname(tarball));
    await run('tar', ['-czf', tarball, 'package'], { cwd });
    return tarball;
  }
  try {
    const filters = packages.flatMap(({ manifest }) => ['--filter', manifest.name]);
    const args = [
      ...pnpmThroughNpm,
      '--dir',
      root,
      ...filters,
      'pack',
      '--pack-destination',
      staging,
    ];
    await run('npm', args, { cwd: staging, maxBuffer: 2 ** 26 });
    return await Promise.all(packages.map(finish));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
