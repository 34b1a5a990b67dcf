import { readdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ListObjectsV2Command, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { clip, createBucket, openPage, redisUrl, tempDir } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { deploy, eventually, password, runRecoveryLoop, sha256 } from './deployment.js';

const s3Package = pathToFileURL(createRequire(import.meta.url).resolve('video-style-s3'));

it(
  'runs the loop on an adopted bucket, with two admins and two workers that share no folder',
  { timeout: 120_000 },
  async () => {
    const { bucket, endpoint, credentials, env } = await createBucket();
    const deployment = await deploy({
      env: { ...env, REDIS_URL: redisUrl(), VIDEO_STYLE_STORAGE_DIR: '' },
    });
    const client = new S3Client({
      endpoint,
      credentials,
      region: 'us-east-1',
      forcePathStyle: true,
    });
    const keys = ['library/a b.mp4', 'library/c+d.mp4', 'library/été.mp4', 'library/deep/e.mp4'];
    for (const [seed, Key] of keys.entries()) {
      const Body = await readFile(await clip({ seed }));
      deployment.checksums.push(sha256(Body));
      await client.send(new PutObjectCommand({ Bucket: bucket, Key, Body }));
    }
    const objects = async () =>
      (await client.send(new ListObjectsV2Command({ Bucket: bucket }))).Contents;
    const before = await objects();

    const config = `import { s3 } from '${s3Package}'; export default { storage: s3({ bucket: '${bucket}' }) };`;
    const homes = [
      deployment.folder,
      await tempDir(),
      await tempDir(),
      await tempDir(),
      await tempDir(),
    ];
    for (const home of homes) await writeFile(join(home, 'video-style.config.mjs'), config);
    await deployment.breakKey();
    const [first, second] = await Promise.all([
      deployment.admin({ TMPDIR: homes[1] }, homes[1]),
      deployment.admin({ TMPDIR: homes[2] }, homes[2]),
      deployment.worker({ TMPDIR: homes[3], IMAGEKIT_UPLOAD_METHOD: 'binary' }, homes[3]),
      deployment.worker({ TMPDIR: homes[4], IMAGEKIT_UPLOAD_METHOD: 'url' }, homes[4]),
    ]);
    const added = await deployment.cli(['add', `s3://${bucket}/library/`, '--json']);
    expect(JSON.parse(added.stdout).videos).toHaveLength(keys.length);

    await runRecoveryLoop(deployment, async () => {
      const page = await openPage();
      await page.goto(`${first.address}/login`);
      await page.fill('[name=password]', password);
      await Promise.all([page.waitForURL(/assets/), page.press('[name=password]', 'Enter')]);
      await page.goto(`${second.address}/admin/config/media/video-styles/assets`);
      await page.getByRole('button', { name: 'Make pending sync retries due now' }).click();
      return eventually(
        async () => (await deployment.videoStyle.history()).entries[0].result.total,
      );
    });

    const [{ video }] = await deployment.assets();
    const original = (await deployment.videoStyle.deliver(video.id, 'default')).sources.at(-1).url;
    const response = await fetch(second.address + original);
    expect(response.url.startsWith(endpoint)).toBe(true);
    expect(deployment.checksums).toContain(sha256(Buffer.from(await response.arrayBuffer())));

    await deployment.videoStyle.videos.remove(video.id);
    await eventually(() => expect(deployment.emulator.files()).toHaveLength(keys.length - 1));
    await eventually(async () => expect(await deployment.assets()).toHaveLength(keys.length - 1));
    expect(await objects()).toEqual(before);
    for (const home of homes.slice(1))
      expect(await readdir(home)).toEqual(['video-style.config.mjs']);
  },
);
