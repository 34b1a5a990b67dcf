import { createHash } from 'node:crypto';
import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import fresh from 'fresh';
import parseRange from 'range-parser';
import type { Context } from '../context.js';
import type { Storage, StoredObject } from '../contracts/storage.js';
import { codeOf } from '../errors.js';
import { locate, type MediaFile } from './locate.js';
import { sendBody, waitForTurn } from './send-body.js';

const allow = 'GET, HEAD, OPTIONS';

const preflight = {
  allow,
  'access-control-allow-methods': allow,
  'access-control-allow-headers':
    'range, if-range, if-match, if-none-match, if-modified-since, if-unmodified-since, *',
  'access-control-max-age': '86400',
};

/** Caches keep a file for an hour only, so that they forget a removed video. */
const fileSeconds = 3600;
const redirectSeconds = 60;

/** No cache may keep the answer to a signed address past its expiry, or serve it stale. */
function cacheControl(scope: 'public' | 'private', seconds: number, expiry: MediaFile['expiry']) {
  if (!expiry) return `${scope}, max-age=${seconds}`;
  const secondsLeft = Math.max(0, Math.floor(expiry.expiresAt - expiry.now() / 1000));
  return `${scope}, max-age=${Math.min(seconds, secondsLeft)}, must-revalidate`;
}

/** Gives the storage's own address of a file, or undefined if the file is to be served from here. */
async function redirectTarget(storage: Storage, { key, type, isStreamed, expiry }: MediaFile) {
  // A playlist's relative addresses must lead back here, with its token.
  // Chromium's own player also refuses segments that are redirected to another origin.
  if (isStreamed) return undefined;
  if (!expiry) return storage.url?.(key, { type, audience: 'visitor' });
  const [now, expiresAt] = [new Date(expiry.now()), new Date(expiry.expiresAt * 1000)];
  return storage.expiringUrl?.(key, { type, now, expiresAt });
}

function refuse(response: ServerResponse, status: number, headers: Record<string, string> = {}) {
  response.writeHead(status, {
    ...headers,
    'content-type': 'text/plain',
    'cache-control': 'no-store',
  });
  return response.end(STATUS_CODES[status]);
}

/** `If-Match` and `If-Unmodified-Since` let a client make sure that it resumes the same file. */
function meetsPreconditions(
  { headers }: IncomingMessage,
  file: { etag: string; 'last-modified': string },
) {
  const tags = headers['if-match']?.split(',').map((tag) => tag.trim());
  if (tags) return tags.includes('*') || tags.includes(file.etag);
  return !(Date.parse(file['last-modified']) > Date.parse(headers['if-unmodified-since'] ?? ''));
}

/** Several ranges, a malformed one, or one for an older copy get the whole file, as HTTP allows. */
function requestedRange({ headers }: IncomingMessage, size: number, validators: string[]) {
  const condition = headers['if-range'];
  const isCurrent = typeof condition !== 'string' || validators.includes(condition);
  if (!isCurrent || !headers.range || !/^bytes=(\d+-\d*|-\d+)$/.test(headers.range))
    return undefined;
  // A suffix longer than the file means all of it, which the parser takes for unsatisfiable.
  const suffix = Number(/=-(\d+)$/.exec(headers.range)?.[1]);
  const ranges = parseRange(size, suffix > size ? 'bytes=0-' : headers.range);
  return typeof ranges === 'number' ? 'unsatisfiable' : ranges[0];
}

async function send(
  storage: Storage,
  request: IncomingMessage,
  response: ServerResponse,
  { key, size, version, modifiedAt, type, expiry }: StoredObject & MediaFile,
): Promise<void> {
  const validators = {
    etag: `"${createHash('sha256').update(`${key} ${version}`).digest('hex').slice(0, 24)}"`,
    'last-modified': modifiedAt.toUTCString(),
  };
  const caching = () => ({
    ...validators,
    'cache-control': cacheControl('public', fileSeconds, expiry),
  });
  if (!meetsPreconditions(request, validators)) return void refuse(response, 412);
  // `no-cache` asks caches to check with us, and fetch adds it to every conditional request.
  const conditions = { ...request.headers, 'cache-control': undefined };
  if (fresh(conditions, validators)) return void response.writeHead(304, caching()).end();
  const range = requestedRange(request, size, Object.values(validators));
  if (range === 'unsatisfiable')
    return void refuse(response, 416, { 'content-range': `bytes */${size}` });
  const body = request.method === 'GET' && (await storage.read(key, { range }));
  response.writeHead(range ? 206 : 200, {
    ...caching(),
    'accept-ranges': 'bytes',
    'content-type': type,
    'content-length': range ? range.end - range.start + 1 : size,
    ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  if (body) await sendBody(body, response);
  else response.end();
}

export async function serveMedia(
  { database, storage }: Pick<Context, 'database' | 'storage'>,
  request: IncomingMessage,
  response: ServerResponse,
) {
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader('cross-origin-resource-policy', 'cross-origin');
  response.setHeader('access-control-expose-headers', 'accept-ranges, content-range, etag');
  if (request.method === 'OPTIONS') return void response.writeHead(204, preflight).end();
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return void refuse(response, 405, { allow });
  }
  if (!(await waitForTurn(request, response))) return;
  try {
    const file = await locate(database, request.url ?? '');
    if (!file) return void refuse(response, 404);
    const { expiry } = file;
    if (expiry && expiry.now() >= expiry.expiresAt * 1000) return void refuse(response, 403);
    // Our own files never change, so a redirect to one needs no `stat` first.
    const adopted = file.version ? await storage.stat(file.key) : undefined;
    if (adopted?.version !== file.version) return void refuse(response, 404);
    // A presigned address is good for GET alone, so HEAD is answered here.
    const location = request.method === 'GET' && (await redirectTarget(storage, file));
    if (location) {
      const caching = cacheControl('private', redirectSeconds, expiry);
      return void response.writeHead(302, { location, 'cache-control': caching }).end();
    }
    const object = adopted ?? (await storage.stat(file.key));
    if (!object) return void refuse(response, 404);
    await send(storage, request, response, { ...file, ...object });
  } catch (error) {
    // Players drop connections all the time, and an error cannot be sent after the headers.
    if (response.headersSent) response.destroy();
    else refuse(response, codeOf(error) === 'source_missing' ? 404 : 503);
  }
}
