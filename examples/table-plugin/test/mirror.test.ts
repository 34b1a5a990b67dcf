import { mkdir, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { handlerContract, providerContract, sharedTableHarness } from 'video-style-core/testing';
import { clip, createDatabase, tempDir } from 'video-style-test-kit';
import { test } from 'vitest';
import { mirror } from '../src/index.js';

const cases = providerContract(async () => {
  const root = await tempDir();
  const [folder, other] = [join(root, 'public'), join(root, 'other')];
  await Promise.all([mkdir(folder), mkdir(other)]);
  return {
    plugin: mirror({ folder, url: 'https://static.example.com' }),
    file: await clip(),
    remoteFiles: async () => [...(await readdir(folder)), ...(await readdir(other))],
    otherSettings: { folder: other },
    async outage(during) {
      await rename(folder, `${folder}.away`);
      await during();
      await rename(`${folder}.away`, folder);
    },
  };
});

const handlerCases = handlerContract(async () =>
  sharedTableHarness(mirror(), (await createDatabase()).url),
);

for (const { name, run } of [...cases, ...handlerCases]) test(name, run);
