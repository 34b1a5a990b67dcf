import { readdir, readFile } from 'node:fs/promises';
import { request } from 'node:http';
import { clip } from 'video-style-test-kit';
import { apiToken } from './support.js';

export const mib = 2 ** 20;

/** A valid MP4 of any size: a small clip, then a box of padding that is not all the same byte. */
export async function videoOf(size: number, seed = 'padding') {
  const start = await readFile(await clip());
  const padding = Buffer.alloc(size - start.length, `${seed}!`);
  padding.writeUInt32BE(padding.length);
  padding.write('free', 4);
  return Buffer.concat([start, padding]);
}

export async function partsIn(storageDir: string) {
  const names = await readdir(storageDir, { recursive: true });
  return names.filter((name) => /upload-[^/]+\/./.test(name));
}

/** Speaks tus by hand, so that a test can stop anywhere. */
export function tusClient(origin: string, secret = apiToken) {
  const common = { 'tus-resumable': '1.0.0', authorization: `Bearer ${secret}` };
  const patchHeaders = (offset: number) => ({
    ...common,
    'content-type': 'application/offset+octet-stream',
    'upload-offset': String(offset),
  });
  function create(size: number, metadata: Record<string, string> = {}) {
    const pairs = Object.entries({ filename: 'clip.mp4', ...metadata }).map(
      ([key, value]) => `${key} ${Buffer.from(value).toString('base64')}`,
    );
    const headers = { ...common, 'upload-length': String(size), 'upload-metadata': pairs.join() };
    return fetch(`${origin}/api/v1/uploads`, { method: 'POST', headers });
  }
  const head = (path: string) => fetch(origin + path, { method: 'HEAD', headers: common });
  return {
    create,
    head,
    async start(size: number, metadata?: Record<string, string>) {
      const response = await create(size, metadata);
      return response.headers.get('location') ?? Promise.reject(new Error(await response.text()));
    },
    offset: async (path: string) => Number((await head(path)).headers.get('upload-offset')),
    cancel: (path: string) => fetch(origin + path, { method: 'DELETE', headers: common }),
    send: (path: string, offset: number, body: Buffer) =>
      fetch(origin + path, { method: 'PATCH', headers: patchHeaders(offset), body }),
    /** Announces the whole file, sends its start, and leaves the request open. */
    async sendStart(path: string, file: Buffer, length: number) {
      const headers = { ...patchHeaders(0), 'content-length': file.length };
      const open = request(origin + path, { method: 'PATCH', headers, agent: false });
      open.on('error', () => undefined);
      await new Promise((sent) => open.write(file.subarray(0, length), sent));
      return open;
    },
  };
}

export async function refusalOf(answer: Promise<Response>) {
  const response = await answer;
  const { error } = (await response.json()) as { error: { code: string } };
  return `${response.status} ${error.code}`;
}
