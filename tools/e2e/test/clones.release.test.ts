import { readdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { clip, startPrivatePostgres } from 'video-style-test-kit';
import { expect, onTestFinished, test } from 'vitest';
import { deploy, eventually } from './deployment.js';

/** Production with a synced video and a worker, and a `pg_basebackup` of it under the same name. */
async function productionAndClone() {
  const server = await startPrivatePostgres();
  const environment = 'production';
  const production = await deploy({
    databaseUrl: server.url,
    // A clone first waits out the leases that it has copied, and then six intervals for an answer.
    env: {
      VIDEO_STYLE_ENVIRONMENT: environment,
      VIDEO_STYLE_LEASE: '5s',
      VIDEO_STYLE_CRON_INTERVAL: '1s',
    },
    options: { environment },
  });
  await production.add(1);
  const worker = await production.worker();
  await production.expectOneRemoteFileEach();

  const { url } = await startPrivatePostgres({ cloneOf: server.url });
  const storageDir = production.env.VIDEO_STYLE_STORAGE_DIR;
  const clone = createVideoStyle({
    databaseUrl: url,
    storageDir,
    environment,
    plugins: [imagekit()],
  });
  onTestFinished(() => clone.close());
  const [{ id }] = (await clone.videos.list()).videos;

  return {
    server,
    production,
    clone,
    id,
    startCloneWorker: () => production.worker({ DATABASE_URL: url }),
    async stopProduction() {
      worker.kill();
      await worker.exited;
    },
    async originals() {
      const names = await readdir(storageDir, { recursive: true });
      return names
        .filter((name) => name.endsWith('-original.mp4'))
        .map((name) => join(storageDir, name));
    },
  };
}

const becomesCopy = (videoStyle) =>
  eventually(async () => expect((await videoStyle.activity()).isCopy).toBe(true));

test('a clone with a live worker deletes only its own videos, and never holds up production', async () => {
  const { server, production, clone, id, startCloneWorker, originals } = await productionAndClone();
  const { emulator, videoStyle } = production;
  await production.add(1);
  for (const path of await originals()) await utimes(path, 0, 0);
  await clone.videos.remove(id);
  expect(await clone.styles.prune()).toMatchObject({ strayFiles: 0, unknown: { files: 1 } });
  await startCloneWorker();
  await becomesCopy(clone);

  const own = await clone.videos.add({ file: await clip({ seed: 9 }) });
  await eventually(() => expect(emulator.files()).toHaveLength(3));
  await clone.videos.remove(own.id);
  await eventually(async () => expect(await originals()).toHaveLength(2));
  await production.expectOneRemoteFileEach();
  expect((await clone.status()).stuckDeletions).toBe(2);

  await server.stop();
  await server.start();
  await eventually(() => videoStyle.videos.remove(id));
  await eventually(async () => expect(await originals()).toHaveLength(1));
  expect((await videoStyle.activity()).isCopy).toBe(false);
});

test('a restore to an earlier time goes on by itself, and keeps the originals that it does not know', async () => {
  const { production, clone, id, startCloneWorker, stopProduction, originals } =
    await productionAndClone();
  const [earlier] = await originals();
  await production.add(1);
  await stopProduction();
  for (const path of await originals()) await utimes(path, 0, 0);

  await startCloneWorker();
  await clone.videos.remove(id);
  await eventually(async () => expect(await originals()).not.toContain(earlier));
  expect(await clone.styles.prune()).toMatchObject({ strayFiles: 0, unknown: { files: 1 } });
  expect(await originals()).toHaveLength(1);
});

test('a production that was down and has restarted still answers, and is not taken for the copy', async () => {
  const { server, production, clone, startCloneWorker, stopProduction } =
    await productionAndClone();
  const { videoStyle } = production;
  await production.add(1);
  await production.expectOneRemoteFileEach();
  // Production is told from its clone by having run a cron since, which a fast machine may not have.
  const session = await production.connect();
  const lastCheck = async () =>
    (await session.query('select checked_at from video_style_environment')).rows;
  const before = await lastCheck();
  await eventually(async () => expect(await lastCheck()).not.toEqual(before));
  await stopProduction();
  await server.stop();
  await startCloneWorker();
  const isWaiting = async (instance) =>
    (await instance.status()).warnings.join().includes('may be a clone');
  await clone.videos.remove((await clone.videos.list()).videos[0].id);
  await eventually(async () => expect(await isWaiting(clone)).toBe(false));

  await server.start();
  await production.worker();
  await becomesCopy(clone);
  const [newest] = (await videoStyle.videos.list()).videos;
  await videoStyle.videos.remove(newest.id);
  await eventually(() => expect(production.emulator.files()).toEqual([]));
  expect((await videoStyle.activity()).isCopy).toBe(false);
});
