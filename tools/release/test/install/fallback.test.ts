import { once } from 'node:events';
import { createServer } from 'node:http';
import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { ensureProgram } from 'video-style-services';
import { clip, createMigratedDatabase, openPage, tempDir } from 'video-style-test-kit';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openFirefoxPage } from '../support/firefox.js';

beforeAll(() => ensureProgram('firefox'), 600_000);

/** Serves each video's player at `/<id>`. Nothing syncs, so the original is its only source. */
async function startShop() {
  const { url: databaseUrl } = await createMigratedDatabase(createVideoStyle);
  const videoStyle = createVideoStyle({
    databaseUrl,
    storageDir: await tempDir(),
    plugins: [imagekit()],
  });
  const server = createServer(async (request, response) => {
    if (request.url.startsWith('/media/')) return videoStyle.serveMedia(request, response);
    const html = await videoStyle.renderVideo(request.url.slice(1)).catch(() => '');
    response.setHeader('content-type', 'text/html').end(html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await videoStyle.close();
  });
  return { videoStyle, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Runs in the page. It plays the video to its end, and gives the width of the decoded picture. */
const play = () =>
  new Promise((resolve) => {
    const video = document.querySelector('video');
    video.muted = true;
    video.addEventListener('ended', () => resolve(video.videoWidth));
    video.addEventListener('error', () => resolve('It was refused.'), { capture: true });
    video.load();
    void video.play();
  });

test.for([
  ['Chromium', openPage],
  ['Firefox', openFirefoxPage],
])('originals play as the fallback in %s', { timeout: 180_000 }, async ([, open]) => {
  const { videoStyle, origin } = await startShop();
  const page = await open();
  for (const options of [
    { format: 'mov' },
    { format: 'mkv' },
    { format: 'webm', args: ['-f', 'matroska'] },
    { format: 'mp4' },
  ]) {
    const { id } = await videoStyle.videos.add({ file: await clip(options) });
    await page.goto(`${origin}/${id}`);
    expect(await page.evaluate(play), JSON.stringify(options)).toBe(160);
  }
});
