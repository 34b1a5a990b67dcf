import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clip } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { deployment } from './support.js';

it('imports a sheet whose paths start from its folder, and names the bad lines', async () => {
  const { cwd, run } = await deployment();
  await mkdir(join(cwd, 'shop'));
  await copyFile(await clip(), join(cwd, 'shop/a.mp4'));
  await writeFile(join(cwd, 'shop/list.csv'), 'SKU;File;Title\n007;a.mp4;Été\n\n008;;\n', 'latin1');
  expect((await run('import shop/list.csv')).stderr).toContain('--encoding');

  const command = 'import shop/list.csv --encoding windows-1252';
  expect((await run(`${command} --dry-run`)).stdout).toContain('2 rows: 1 to add, 1 would fail.');
  expect((await run(`${command} --report shop/list.csv`)).code).toBe(2);
  expect(await run(`${command} --report out.csv`)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(
      'Line 4 (008): source: must not be empty\n2 rows: 1 added, 1 failed.',
    ),
  });
  expect(await readFile(join(cwd, 'out.csv'), 'utf8')).toContain('"added"');
  expect((await run('history')).stdout).toContain('import list.csv: 1 added, 1 failed');
});
