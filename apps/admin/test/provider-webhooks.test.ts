import { imagekit } from 'video-style-imagekit';
import { expect, test } from 'vitest';
import { browse, root, startAdmin } from './support.js';

const styles = { default: { hls: { ladder: [240] }, prepare: true, fallback: false } };

test('a provider’s webhook makes a prepared stream ready, which then plays', async () => {
  const webhookSecret = 'whsec_of_the_test';
  const { url, videoStyle, emulator, add, work, rows } = await startAdmin({
    styles,
    plugins: [imagekit({ webhookSecret })],
  });
  const webhookUrl = `${url}/webhooks/imagekit`;
  Object.assign(emulator.settings, { processingMs: Infinity, webhookSecret, webhookUrl });
  const [{ id }] = await add('intro');
  // The second round is for the prepared asset, which waits for the upload.
  await work().then(work);
  const [waiting] = await rows();
  expect(waiting.status).toBe('processing');

  emulator.finishProcessing();
  await expect.poll(async () => (await rows())[0].retryAt).not.toBe(waiting.retryAt);
  await work();
  expect((await videoStyle.deliver(id)).ready).toBe(true);

  const page = await browse(url);
  await page.goto(`${url}${root}/videos/${id}`);
  const video = page.locator('#style-default video');
  await video.evaluate((element: HTMLVideoElement) => {
    element.muted = true;
    void element.play();
  });
  const playing = () =>
    video.evaluate(
      ({ currentTime, currentSrc }: HTMLVideoElement) => currentTime > 0 && currentSrc,
    );
  await expect
    .poll(playing, { timeout: 20_000 })
    .toEqual(expect.stringContaining('ik-master.m3u8'));
});

test('a webhook that is unsigned, too large or for another provider is refused', async () => {
  const { url } = await startAdmin();
  const post = async (provider, body) =>
    (await fetch(`${url}/webhooks/${provider}`, { method: 'POST', body })).status;
  expect(await post('imagekit', '{}')).toBe(401);
  expect(await post('imagekit', undefined)).toBe(401);
  expect(await post('imagekit', Buffer.alloc(2 ** 20 + 1))).toBe(413);
  expect(await post('nobody', '{}')).toBe(404);
});
