import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { loopback } from '../input.js';
import { bytesOf, type StoredFile } from '../stored-file.js';

/**
 * Lets ffmpeg seek in stored files while `work` runs, so that none is copied to this machine's disk.
 * They are served on the loopback interface, at addresses that nobody else can guess.
 */
export async function withAddresses<Result>(
  work: (addressOf: (file: StoredFile) => string) => Promise<Result>,
): Promise<Result> {
  const files = new Map<string, StoredFile>();
  const errors: unknown[] = [];

  function answer({ url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const file = files.get(url);
    const start = Number(/^bytes=(\d+)-/.exec(headers.range ?? '')?.[1] ?? 0);
    if (!file || start >= file.size) {
      response.writeHead(file ? 416 : 404).end();
      return;
    }
    response.writeHead(206, {
      'content-range': `bytes ${start}-${file.size - 1}/${file.size}`,
      'content-length': file.size - start,
    });

    // A failed read has been noted, and any other error is ffmpeg hanging up.
    pipeline(bytesOf(file, start), response).catch(() => undefined);
  }

  const server = createServer(answer).listen(0, loopback);
  await once(server, 'listening');
  function addressOf(file: StoredFile): string {
    const path = `/${randomUUID()}`;
    const read = (start: number, end: number) =>
      file.read(start, end).catch((error: unknown) => {
        errors.push(error);
        throw error;
      });
    files.set(path, { size: file.size, read });
    return `http://${loopback}:${(server.address() as AddressInfo).port}${path}`;
  }
  try {
    // ffmpeg takes a failed read for the end of the file or for damage, so its verdict does not count.
    return await work(addressOf).finally(() => {
      if (errors.length > 0) throw errors[0];
    });
  } finally {
    server.close().closeAllConnections();
  }
}
