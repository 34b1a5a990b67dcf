import { once } from 'node:events';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { folderStorage } from '../src/storage/folder.js';
import { serve, setUp } from './support/system.js';

/** Serves a video whose file is far larger than a socket's buffers, and notes each opening of it. */
async function serving() {
  const { videoStyle, add, another, storageDir } = await setUp();
  await add('intro');
  const folder = folderStorage(storageDir);
  const opened = [];
  const storage = {
    ...folder,
    stat: async (key) => ({ ...(await folder.stat(key)), size: 2 ** 40 }),
    async read() {
      opened.push(
        new Readable({
          read() {
            this.push(Buffer.alloc(65_536));
          },
        }),
      );
      return opened.at(-1);
    },
  };
  const { serveMedia } = another({ storage });
  const answers = [];
  const origin = await serve((request, response) => answers.push(serveMedia(request, response)));
  const path = (await videoStyle.deliver('intro')).sources[0].url;

  /** Sends requests on one connection, and reads nothing. */
  async function pipeline(count) {
    const socket = connect(new URL(origin).port, '127.0.0.1').on('error', () => undefined);
    onTestFinished(() => void socket.destroy());
    socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(count));
    await once(socket, 'readable');
    return socket;
  }
  return { url: origin + path, opened, answers, pipeline };
}

describe('/media', () => {
  it('opens one file for pipelined requests, and closes it at a hang-up', async () => {
    const { opened, answers, pipeline } = await serving();
    (await pipeline(200)).destroy();
    await Promise.all(answers);
    expect([answers.length, opened.map(({ destroyed }) => destroyed)]).toEqual([200, [true]]);
  });

  it('cuts off a client that has stopped reading', async () => {
    const { opened, pipeline } = await serving();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await pipeline(1);
    await vi.waitFor(() => {
      vi.advanceTimersByTime(31_000);
      expect(opened[0].destroyed).toBe(true);
    }, 20_000);
  });

  it('answers 412 when the file is not the one that the client has', async () => {
    const { url } = await serving();
    const head = (headers = {}) => fetch(url, { method: 'HEAD', headers });
    const etag = (await head()).headers.get('etag');
    const conditions = [
      { 'if-match': `"other", ${etag}` },
      { 'if-match': '*' },
      { 'if-match': '"other"' },
      { 'if-match': `W/${etag}` },
      { 'if-unmodified-since': new Date(0).toUTCString() },
    ];
    const statuses = await Promise.all(conditions.map(async (each) => (await head(each)).status));
    expect(statuses).toEqual([200, 200, 412, 412, 412]);
  });

  it('passes a CORS preflight for a range', async () => {
    const { url } = await serving();
    const headers = {
      origin: 'https://shop.example',
      'access-control-request-method': 'GET',
      'access-control-request-headers': 'range',
    };
    const response = await fetch(url, { method: 'OPTIONS', headers });
    expect([response.status, Object.fromEntries(response.headers)]).toMatchObject([
      204,
      {
        'access-control-allow-origin': '*',
        'access-control-allow-headers': expect.stringContaining('range'),
      },
    ]);
  });
});
