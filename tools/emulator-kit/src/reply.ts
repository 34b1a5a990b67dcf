import { createReadStream } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import parseRange from 'range-parser';

export interface Reply {
  status: number;
  /** Text is sent as HTML, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** A handler throws this to end its request early with the given reply. */
export class ReplyError extends Error {
  constructor(readonly reply: Reply) {
    super(`Refused with status ${reply.status}`);
  }
}

export function send(response: ServerResponse, { status, body, headers }: Reply): void {
  response.statusCode = status;
  const isText = typeof body === 'string';
  if (body !== undefined) {
    response.setHeader('content-type', isText ? 'text/html' : 'application/json');
  }
  for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
  response.end(isText || body === undefined ? body : JSON.stringify(body));
}

/** Serves a file as a CDN does: to any origin, and with Range. */
export async function sendFile(
  response: ServerResponse,
  { file, size, type }: { file: string; size: number; type: string },
): Promise<void> {
  const ranges = parseRange(size, response.req.headers.range ?? '');
  if (ranges === -1) {
    throw new ReplyError({ status: 416, headers: { 'content-range': `bytes */${size}` } });
  }
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
  response.writeHead(range ? 206 : 200, {
    'content-type': type,
    'content-length': range ? range.end - range.start + 1 : size,
    'accept-ranges': 'bytes',
    'access-control-allow-origin': '*',
    ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  if (response.req.method === 'HEAD') response.end();
  else await pipeline(createReadStream(file, range), response);
}
