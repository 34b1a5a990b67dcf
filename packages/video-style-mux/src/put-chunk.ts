import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { formatDuration, messageOf } from 'video-style-core';
import type { Caller } from './api.js';
import { refusal, retry, SetbackError } from './errors.js';

/** Some bytes of a file of `total` bytes. With none, a PUT asks how many have arrived. */
export interface Chunk {
  bytes: Uint8Array;
  offset: number;
  total: number;
}

/** The SDK sends no bytes, and `fetch` would copy each chunk and cannot tell slow from stalled. */
function put({ settings, signal }: Caller, url: URL, { bytes, offset, total }: Chunk) {
  const range = bytes.length > 0 ? `${offset}-${offset + bytes.length - 1}` : '*';
  const headers = { 'content-range': `bytes ${range}/${total}`, 'content-length': bytes.length };
  const options = { method: 'PUT', headers, signal, timeout: settings.timeout };
  return new Promise<IncomingMessage>((resolve, reject) => {
    const request = (url.protocol === 'http:' ? http : https).request(url, options);
    request.on('error', reject).on('timeout', () => {
      request.destroy(new Error(`no progress for ${formatDuration(settings.timeout)}`));
    });
    request.on('response', (response) => {
      resolve(response.resume());
      // After an early reply the chunk must not go on, because its buffer is about to be refilled.
      if (!request.writableFinished) request.destroy();
      // The headers say it all, so a body that does not come with them is not waited for.
      setImmediate(() => {
        if (!response.complete) request.destroy();
      });
    });
    request.end(bytes);
  });
}

/** Sends one chunk, and gives the number of the file's bytes that Mux then has. */
export async function putChunk(caller: Caller, url: string, chunk: Chunk): Promise<number> {
  const reply = await put(caller, new URL(url), chunk).catch((error: unknown) => {
    caller.signal.throwIfAborted();
    throw new SetbackError(retry('network', `The upload to Mux failed: ${messageOf(error)}.`));
  });
  const { statusCode: status = 0, headers } = reply;
  if (status === 308) return Number(/^bytes=0-(\d+)$/.exec(headers.range ?? '')?.[1] ?? -1) + 1;
  if (status >= 200 && status < 300) {
    return chunk.bytes.length > 0 ? chunk.offset + chunk.bytes.length : chunk.total;
  }
  if (status === 429) throw refusal(status, undefined, headers['retry-after']);
  const cause = status === 408 ? 'network' : 'provider';
  throw new SetbackError(retry(cause, `Mux answered ${status} to a part of the upload.`), status);
}
