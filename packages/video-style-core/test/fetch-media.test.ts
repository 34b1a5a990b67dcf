import { Readable } from 'node:stream';
import { describe, expect, it, vi } from 'vitest';
import { folderStorage } from '../src/storage/folder.js';
import { serve, setUp } from './support/system.js';

const transportHeaders = ['connection', 'date', 'keep-alive', 'transfer-encoding'];

async function summarize(response) {
  const headers = [...response.headers].filter(([name]) => !transportHeaders.includes(name));
  const body = Buffer.from(await response.arrayBuffer()).toString('base64');
  return { status: response.status, headers, body };
}

describe('fetchMedia', () => {
  it('gives the answers that serveMedia gives', async () => {
    const { videoStyle, add } = await setUp();
    await add('intro');
    const origin = await serve(videoStyle.serveMedia);
    const url = origin + (await videoStyle.deliver('intro')).sources[0].url;
    const etag = (await fetch(url, { method: 'HEAD' })).headers.get('etag');
    const cases = [
      [200, `${url}?v=1`, {}],
      [200, url, { method: 'HEAD' }],
      [206, url, { headers: { range: 'bytes=5-99' } }],
      [304, url, { headers: { 'if-none-match': etag } }],
      [412, url, { headers: { 'if-match': '"other"' } }],
      [416, url, { headers: { range: 'bytes=99999999-' } }],
      [204, url, { method: 'OPTIONS' }],
      [405, url, { method: 'POST' }],
      [404, `${origin}/media/nothing`, {}],
      [404, `${origin}/media/nothing`, { method: 'HEAD' }],
    ];
    for (const [status, address, init] of cases) {
      const answer = await summarize(await videoStyle.fetchMedia(new Request(address, init)));
      expect(answer).toEqual({ ...(await summarize(await fetch(address, init))), status });
    }
  });

  it('does not redirect a captioned video to a storage without CORS headers', async () => {
    const { videoStyle, add, another, storageDir } = await setUp();
    await add('intro');
    await videoStyle.videos.setCaptions('intro', {
      language: 'en',
      text: 'WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n',
    });
    const { deliver, fetchMedia } = another({
      publicUrl: 'https://videos.example.com',
      storage: { ...folderStorage(storageDir), url: async () => 'https://bucket.example.com/a' },
    });
    const [{ url }] = (await deliver('intro')).sources;
    const statusOf = async (address) =>
      (await summarize(await fetchMedia(new Request(address)))).status;
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(url.replace('?cors', ''))).toBe(302);
  });

  it('streams an endless file, and closes it however the client leaves', async () => {
    const { videoStyle, add, another, storageDir } = await setUp();
    await add('intro');
    let file;
    const read = async () =>
      (file = new Readable({ read: () => void file.push(Buffer.alloc(65_536)) }));
    const { fetchMedia } = another({ storage: { ...folderStorage(storageDir), read } });
    const url = `http://localhost${(await videoStyle.deliver('intro')).sources[0].url}`;

    const reader = (await fetchMedia(new Request(url))).body.getReader();
    expect((await reader.read()).value.length).toBeGreaterThan(0);
    await reader.cancel();
    expect(file.destroyed).toBe(true);

    await fetchMedia(new Request(url, { signal: AbortSignal.abort() }));
    expect(file.destroyed).toBe(true);

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const stalled = await fetchMedia(new Request(url));
    expect(file.destroyed).toBe(false);
    await vi.advanceTimersByTimeAsync(31_000);
    expect(file.destroyed).toBe(true);
    await expect(stalled.arrayBuffer()).rejects.toThrow();
  });
});
