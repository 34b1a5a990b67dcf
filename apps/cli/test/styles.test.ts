import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { deployment } from './support.js';

it('saves, lists and deletes a style, and says what is wrong with one', async () => {
  const { cwd, run, json } = await deployment();
  expect(await run('styles save card {"width":64}')).toMatchObject({ code: 0 });
  const [, card] = (await json('styles')).value.styles;
  expect(card).toMatchObject({ name: 'card', source: 'stored', options: { provider: 'imagekit' } });

  await writeFile(join(cwd, 'card.json'), '\ufeff{\r\n  "width": 32\r\n}\r\n', 'utf16le');
  const save = `styles save card --file card.json --if-version ${card.stored.version}`;
  expect(await run(save)).toMatchObject({ code: 0 });
  expect(await run(save)).toMatchObject({ code: 1, stderr: expect.stringContaining('changed by') });
  expect((await run('styles')).stdout).toMatch(/card +stored by .*"width":32/);
  expect((await run('history')).stdout).toContain('styles save card (width: 64 → 32)');

  for (const [command, message] of [
    ['styles save card {width:1}', 'OPTIONS: is not JSON'],
    ['styles save card {"widht":9}', 'widht: is not a known option'],
    ['styles save card', 'either as JSON'],
    ['styles delete card', '--yes'],
  ])
    expect(await run(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect((await json('styles delete card --yes')).value).toEqual({ name: 'card', deleted: true });
});
