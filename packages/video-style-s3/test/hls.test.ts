import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { createVideoStyle } from 'video-style-core';
import { ffmpeg } from 'video-style-ffmpeg';
import {
  clip,
  createBucket,
  createMigratedDatabase,
  openPage,
  tempDir,
} from 'video-style-test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { s3 } from '../src/index.js';

const hls = { ladder: [60, 120] };
const styles = { free: { hls, signed: false }, paid: { hls, signed: { expiresIn: '10m' } } };

/** A site that shows one synced video at `/STYLE`, and serves `/media`. */
async function startSite(storageOptions, seconds, ffmpegOptions = {}) {
  const database = await createMigratedDatabase(createVideoStyle);
  const options = {
    databaseUrl: database.url,
    plugins: [ffmpeg(ffmpegOptions)],
    styles,
    ...storageOptions,
  };
  const videoStyle = createVideoStyle(options);
  onTestFinished(() => videoStyle.close());
  await videoStyle.videos.add({ file: await clip({ seconds }), ref: 'intro' });
  async function work() {
    for (const { id } of await database.query('select id from video_style_asset'))
      while (await videoStyle.engine.attempt(id));
  }
  await work();
  const server = createServer(async (request, response) => {
    if (request.url.startsWith('/media/')) return videoStyle.serveMedia(request, response);
    const style = request.url.slice(1);
    const html = style in styles ? await videoStyle.renderVideo('intro', style) : '';
    response.writeHead(200, { 'content-type': 'text/html' }).end(html);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { videoStyle, work, origin: `http://127.0.0.1:${server.address().port}` };
}

async function openBucket(options = {}) {
  const { bucket, endpoint, credentials } = await createBucket();
  return s3({ bucket, endpoint, credentials, ...options });
}

async function keysIn(storage) {
  const keys = [];
  for await (const { key } of storage.list('video-style/')) keys.push(key);
  return keys.filter((key) => key.includes('/ffmpeg/'));
}

async function expectToPlayAndSeek(url, source = /hls\.m3u8$/) {
  const page = await openPage();
  await page.goto(url);
  const video = page.locator('video');
  const state = () =>
    video.evaluate(({ currentSrc, currentTime, duration, ended, error }: HTMLVideoElement) => ({
      ...{ currentSrc, currentTime, duration, ended, error: error?.message },
    }));
  await video.evaluate((element: HTMLVideoElement) => {
    element.muted = true;
    void element.play();
  });
  await expect.poll(state, { timeout: 20_000 }).toSatisfy(({ currentTime }) => currentTime > 0);
  await video.evaluate((element: HTMLVideoElement) => {
    element.currentTime = 11.5;
  });
  // Playing there without the seek would take longer than this.
  await expect.poll(state, { timeout: 10_000 }).toMatchObject({
    currentSrc: expect.stringMatching(source),
    duration: expect.closeTo(12, 0),
    ended: true,
  });
}

test('Chromium plays a stream from a folder, and seeks in it', async () => {
  const { origin } = await startSite({ storageDir: await tempDir() }, 12);
  await expectToPlayAndSeek(`${origin}/free`);
});

test('Chromium plays a signed stream from a bucket, whose addresses expire with it', async () => {
  const { origin, videoStyle } = await startSite({ storage: await openBucket() }, 12);
  await expectToPlayAndSeek(`${origin}/paid`);

  const [, { url }] = (await videoStyle.deliver('intro', 'paid')).sources;
  const redirect = await fetch(origin + url, { redirect: 'manual' });
  const location = new URL(redirect.headers.get('location'));
  const signedAt = location.searchParams
    .get('X-Amz-Date')
    .replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:');
  const expiresAt =
    Date.parse(signedAt) / 1000 + Number(location.searchParams.get('X-Amz-Expires'));
  expect(url).toContain(`/${expiresAt}-`);
  const reply = await fetch(location);
  expect([reply.status, reply.headers.get('cache-control')]).toEqual([200, 'no-store']);
});

test('Chromium plays a stream and an MP4 that were made in pieces in a bucket, of which none is left', async () => {
  const storage = await openBucket();
  const write = vi.spyOn(storage, 'write');
  const { origin, videoStyle } = await startSite({ storage }, 12, { pieceLength: '4s' });
  await expectToPlayAndSeek(`${origin}/free`);
  const [, { url }] = (await videoStyle.deliver('intro', 'paid')).sources;
  await expectToPlayAndSeek(
    (await fetch(origin + url, { redirect: 'manual' })).headers.get('location'),
    /h264\.mp4/,
  );
  expect(write.mock.calls.join()).toContain('/piece.');
  expect((await keysIn(storage)).join()).not.toContain('/piece.');
});

test('a public bucket gets no visitor of a protected video, and verify finds its lost segments', async () => {
  const storage = await openBucket({ publicUrl: 'https://cdn.test' });
  const { origin, videoStyle, work } = await startSite({ storage }, 0.2);
  async function mp4Status(style) {
    const [, { url }] = (await videoStyle.deliver('intro', style)).sources;
    return (await fetch(origin + url, { redirect: 'manual' })).status;
  }
  expect([await mp4Status('free'), await mp4Status('paid')]).toEqual([200, 200]);

  const verify = async () => JSON.stringify(await videoStyle.assets.verify());
  expect(await verify()).not.toMatch(/:"(missing|damaged)"/);
  const keys = await keysIn(storage);
  await storage.delete(keys.find((key) => key.endsWith('120p-0.m4s')));
  expect(await verify()).toContain(':"missing"');
  const playlist = keys.find((key) => key.endsWith('/60p.m3u8'));
  await storage.write(playlist, Readable.from([Buffer.from('#EXTM3U')]), {
    type: 'text/plain',
    size: 7,
  });
  expect(await verify()).toContain(':"damaged"');

  await videoStyle.videos.remove('intro');
  await work();
  expect(await keysIn(storage)).toEqual([]);
});
