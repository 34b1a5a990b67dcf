import { existsSync } from 'node:fs';
import { symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import { createVideoStyle } from 'video-style-core';
import { createMigratedDatabase, runNode, tempDir } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { entryPoints, root } from '../scripts/workspace.js';
import { ownModules, strictConfig, tsc } from './support/compile.js';
import { pages, readPage } from './support/docs.js';

it('compiles each TypeScript sample as a strict module of its own', async () => {
  const samples = pages.flatMap((page) =>
    readPage(page)
      .filter(({ type, lang }) => type === 'code' && /^(tsx?|typescript)\b/.test(lang))
      .map(({ text, lang }, index) => ({
        text,
        file: `${page.replaceAll('/', '_')}-${index + 1}.${lang === 'tsx' ? lang : 'mts'}`,
      })),
  );
  expect(samples).not.toEqual([]);
  const cwd = await tempDir();
  await symlink(ownModules, join(cwd, 'node_modules'));
  await writeFile(join(cwd, 'package.json'), '{ "type": "module" }');
  for (const { file, text } of samples) await writeFile(join(cwd, file), text);
  // Samples may also import by the names that an install from git has.
  const paths = Object.fromEntries(
    entryPoints.map(({ subpath, types }) => [subpath.replace('.', 'video-style'), [types]]),
  );
  const files = samples.map(({ file }) => file);
  const config = strictConfig(files, { noEmit: true, skipLibCheck: true, jsx: 'react-jsx', paths });
  await writeFile(join(cwd, 'tsconfig.json'), config);

  expect(await runNode(tsc, [], { cwd })).toEqual({ code: 0, stdout: '', stderr: '' });
}, 180_000);

const plainText = ({ tokens, text }) => tokens?.map(plainText).join('') ?? text;

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return readPage(page)
    .filter(({ type }) => type === 'heading')
    .map((heading) => slugger.slug(plainText(heading)));
}

function resolves(page, href) {
  const [path, anchor] = href.split('#').map(decodeURIComponent);
  const target = path ? join(path.startsWith('/') ? '.' : dirname(page), path) : page;
  if (target.startsWith('..') || !existsSync(join(root, target))) return false;
  return !anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor);
}

it.each(pages)('has links that resolve in %s', (page) => {
  const broken = readPage(page)
    .filter(({ type, href }) => ['link', 'image'].includes(type) && !/^[a-z]+:/.test(href))
    .map(({ href }) => href)
    .filter((href) => !resolves(page, href));
  expect(broken).toEqual([]);
});

it('runs each SQL sample on a migrated database', async () => {
  const samples = pages
    .flatMap(readPage)
    .filter(({ type, lang }) => type === 'code' && lang === 'sql');
  expect(samples).not.toEqual([]);
  const { query } = await createMigratedDatabase(createVideoStyle);
  for (const { text } of samples) await expect(query(text), text).resolves.toEqual([]);
});
