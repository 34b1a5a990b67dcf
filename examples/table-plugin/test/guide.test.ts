import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';

const read = (path: string) => readFile(new URL(path, import.meta.url), 'utf8');

test.each(['transcripts', 'mirror'])('the guide shows %s.ts as it is', async (name) => {
  expect(await read('../../../docs/providers.md')).toContain(await read(`../src/${name}.ts`));
});
