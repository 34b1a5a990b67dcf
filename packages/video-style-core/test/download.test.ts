import { readFile } from 'node:fs/promises';
import { clip } from 'video-style-test-kit';
import { describe, expect, it, vi } from 'vitest';
import { serve, setUp } from './support/system.js';

const allowPrivateUrls = ['127.0.0.1'];
const redirectTo = (location) => (_, response) => response.writeHead(302, { location }).end();

describe('adding from a URL', () => {
  it('follows a redirect, and names the video after the path', async () => {
    const { videoStyle } = await setUp({ allowPrivateUrls: ['127.0.0.0/24'] });
    const bytes = await readFile(await clip());
    const origin = await serve(
      redirectTo(await serve((_, response) => response.end(bytes), '127.0.0.2')),
    );
    expect(await videoStyle.videos.add({ url: `${origin}/my%20clip.mp4?token=x` })).toMatchObject({
      name: 'my clip.mp4',
      size: bytes.length,
    });
  });

  it('does not contact a loopback address that is not allowed, directly or by redirect', async () => {
    const { videoStyle, another } = await setUp();
    const listener = vi.fn((_, response) => response.end());
    const direct = await serve(listener);
    for (const url of [direct, direct.replace('127.0.0.1', 'localhost')]) {
      await expect(videoStyle.videos.add({ url })).rejects.toMatchObject({ code: 'forbidden_url' });
    }
    const url = await serve(redirectTo(await serve(listener, '127.0.0.2')));
    await expect(another({ allowPrivateUrls }).videos.add({ url })).rejects.toMatchObject({
      code: 'forbidden_url',
    });
    expect(listener).not.toHaveBeenCalled();
  });

  it.each([
    ['answered 404', (_, response) => response.writeHead(404).end()],
    ['more than 5 redirects', redirectTo('/again')],
    ['other than http', redirectTo('data:,text')],
    [
      'aborted',
      (_, response) =>
        response.writeHead(200, { 'content-length': 99 }).write('x', () => response.destroy()),
    ],
    ['size limit', (_, response) => response.writeHead(200, { 'content-length': 1001 }).write('x')],
    ['size limit', (_, response) => response.write(Buffer.alloc(1001))],
    ['timed out', (_, response) => response.write('x'), '100ms'],
  ])(
    'says "%s", without the URL’s secrets, and keeps nothing',
    async (words, listener, downloadTimeout = '1m') => {
      const { videoStyle, files } = await setUp({
        allowPrivateUrls,
        maxFileSize: 1000,
        downloadTimeout,
      });
      const url = `${(await serve(listener)).replace('//', '//user:hunter2@')}/a.mp4?token=hunter2`;
      await expect(videoStyle.videos.add({ url })).rejects.toThrow(
        new RegExp(`^(?!.*hunter2).*a\\.mp4.*${words}`),
      );
      expect(await files()).toEqual([]);
    },
  );
});
