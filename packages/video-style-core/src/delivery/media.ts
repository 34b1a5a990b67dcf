import { createHash, timingSafeEqual } from 'node:crypto';
import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import fresh from 'fresh';
import { sql } from 'kysely';
import parseRange from 'range-parser';
import type { Context } from '../context.js';
import { firstRow } from '../database/query.js';
import { codeOf } from '../errors.js';
import { assetFileType, originalName, videoPrefix } from '../storage/keys.js';
import type { StoredObject } from '../contracts/storage.js';
import { isVideoId, storedVideo, type StoredVideo } from '../videos/repository.js';
import { mediaToken, parseMediaUrl } from './address.js';

interface MediaFile {
  key: string;
  type: string;
  /** The version that an adopted object must still have. */
  version?: string;
}

async function locate({ database }: Context, url: string): Promise<MediaFile | undefined> {
  const address = parseMediaUrl(url);
  if (!address || !isVideoId(address.videoId)) return undefined;
  const { videoId, token, path, name, asset } = address;
  const query = sql`
    select ${storedVideo} as stored, (
      select environment from video_style_asset
      where video_id = video.id and status = 'synced'
        and provider = ${asset?.provider ?? null} and variant = ${asset?.variant ?? null})
    from video_style_video video where id = ${videoId} and removed_at is null`;
  const row = await database.use((db) =>
    firstRow<{ stored: StoredVideo; environment: string | null }>(db, query),
  );
  if (!row || !timingSafeEqual(Buffer.from(token), Buffer.from(mediaToken(row.stored, path))))
    return;
  const { video, storageKey, adoptedVersion } = row.stored;
  if (path === originalName(video.extension)) {
    return { key: storageKey, type: video.type, version: adoptedVersion ?? undefined };
  }
  const type = assetFileType(name);
  return row.environment && type
    ? { key: videoPrefix(row.environment, videoId) + path, type }
    : undefined;
}

function refuse(response: ServerResponse, status: number, headers: Record<string, string> = {}) {
  response.writeHead(status, {
    ...headers,
    'content-type': 'text/plain',
    'cache-control': 'no-store',
  });
  return response.end(STATUS_CODES[status]);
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
  { storage }: Context,
  request: IncomingMessage,
  response: ServerResponse,
  { key, size, version, modifiedAt, type }: StoredObject & MediaFile,
): Promise<void> {
  const validators = {
    etag: `"${createHash('sha256').update(`${key} ${version}`).digest('hex').slice(0, 24)}"`,
    'last-modified': modifiedAt.toUTCString(),
  };
  // An hour, not for ever, so that caches forget a removed video.
  const caching = { ...validators, 'cache-control': 'public, max-age=3600' };
  // `no-cache` asks caches to check with us, and fetch adds it to every conditional request.
  const conditions = { ...request.headers, 'cache-control': undefined };
  if (fresh(conditions, validators)) return void response.writeHead(304, caching).end();
  const range = requestedRange(request, size, Object.values(validators));
  if (range === 'unsatisfiable')
    return void refuse(response, 416, { 'content-range': `bytes */${size}` });
  const body = request.method === 'GET' && (await storage.read(key, { range }));
  response.writeHead(range ? 206 : 200, {
    ...caching,
    'accept-ranges': 'bytes',
    'content-type': type,
    'content-length': range ? range.end - range.start + 1 : size,
    ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  if (body) await pipeline(body, response);
  else response.end();
}

export async function serveMedia(
  context: Context,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const { storage } = context;
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader('cross-origin-resource-policy', 'cross-origin');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return void refuse(response, 405, { allow: 'GET, HEAD' });
  }
  try {
    const file = await locate(context, request.url ?? '');
    if (!file) return void refuse(response, 404);
    // A presigned address is good for GET alone, so HEAD is answered here.
    const link = request.method === 'GET' ? storage.url?.bind(storage) : undefined;
    // Our own files never change, so a redirect to one needs no look at it.
    const object = link && !file.version ? undefined : await storage.stat(file.key);
    if (file.version && object?.version !== file.version) return void refuse(response, 404);
    if (link) {
      const location = await link(file.key, { type: file.type, audience: 'visitor' });
      response.writeHead(302, { location, 'cache-control': 'private, max-age=60' }).end();
      return;
    }
    if (!object) return void refuse(response, 404);
    await send(context, request, response, { ...file, ...object });
  } catch (error) {
    // Players drop connections all the time, and after the headers there is no more to say.
    if (response.headersSent) response.destroy();
    else refuse(response, codeOf(error) === 'source_missing' ? 404 : 503);
  }
}
