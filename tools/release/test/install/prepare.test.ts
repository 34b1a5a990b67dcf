import { existsSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { pnpmThroughNpm, readManifest, root } from '../../scripts/workspace.js';
import { commitAll, createProject, installTimeout } from './project.js';

const project = await createProject();

/** Creates a package with the real `prepare` script and a tiny bundle, which is quick to build. */
async function createRoot(name) {
  const folder = join(project.home, name);
  const scripts = join(folder, 'tools/release/scripts');
  await mkdir(scripts, { recursive: true });
  await cp(join(root, 'tools/release/scripts/prepare.js'), join(scripts, 'prepare.js'));
  await writeFile(
    join(scripts, 'bundle.js'),
    `import { mkdirSync, writeFileSync } from 'node:fs';
     export function bundle(target) {
       mkdirSync(target);
       writeFileSync(target + '/run.js', '#!/usr/bin/env node\\nconsole.log("ran")');
     }`,
  );
  const manifest = {
    ...{ name: 'video-style', version: '0.0.0', type: 'module', files: ['bundle'] },
    bin: { 'video-style': 'bundle/run.js' },
    scripts: { prepare: readManifest(root).scripts.prepare },
  };
  await writeFile(join(folder, 'package.json'), JSON.stringify(manifest));
  return folder;
}

it('builds nothing during pnpm install', { timeout: installTimeout }, async () => {
  const cwd = await createRoot('checkout');
  expect(await project.run('npm', [...pnpmThroughNpm, 'install'], { cwd })).toContain('prepare');
  expect(existsSync(join(cwd, 'bundle'))).toBe(false);
});

it('leaves working bins after a global install from git', async () => {
  const repository = await createRoot('repository');
  await commitAll(project, repository);
  const prefix = join(project.home, 'global');
  const url = `git+${pathToFileURL(repository)}`;
  await project.run('npm', ['install', '--global', '--prefix', prefix, '--offline', url]);
  expect(await project.run(join(prefix, 'bin/video-style'), [])).toBe('ran\n');
});
