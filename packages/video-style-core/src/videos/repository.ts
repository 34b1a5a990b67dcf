import { sql } from 'kysely';
import { z } from 'zod';
import { firstRow, iso, type Db, type Sql } from '../database/query.js';
import { VideoStyleError } from '../errors.js';
import { line, parseInput } from '../input/parse.js';
import { quote } from '../input/text.js';
import type { Video } from '../contracts/video.js';

/** A video, and what callers never see of it. */
export interface StoredVideo {
  video: Video;
  storageKey: string;
  adoptedVersion: string | null;
  mediaSalt: string;
}

export type NewVideo = Omit<Video, 'createdAt'> &
  Pick<StoredVideo, 'storageKey' | 'adoptedVersion'>;

export const refSchema = line(200);

export const parseVideoKey = (video: unknown) =>
  parseInput(z.object({ video: refSchema }), { video }).video;

export const isVideoId = (text: string) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

/** The `StoredVideo` of `video_style_video video`. */
export const storedVideo = sql`json_build_object(
  'video', json_build_object(
    'id', video.id, 'ref', video.ref, 'name', video.name, 'size', video.size,
    'checksum', video.checksum, 'type', video.type, 'extension', video.extension,
    'width', video.width, 'height', video.height, 'duration', video.duration,
    'hasAudio', video.has_audio, 'createdAt', ${iso(sql`video.created_at`)}),
  'storageKey', video.storage_key, 'adoptedVersion', video.adopted_version,
  'mediaSalt', video.media_salt)`;

export const asVideoId = (idOrRef: string) => (isVideoId(idOrRef) ? idOrRef : null);

/** The id of the live video that a text names. An id wins over a ref that looks like one. */
export const liveVideoId = (id: Sql | string | null, ref: Sql | string) => sql`coalesce(
  (select id from video_style_video where id = ${id}::uuid and removed_at is null),
  (select id from video_style_video where ref = ${ref} and removed_at is null))`;

export const noSuchVideo = (idOrRef: string) =>
  new VideoStyleError('not_found', `There is no video with the id or ref ${quote(idOrRef)}.`);

async function findWhere(db: Db, condition: Sql): Promise<StoredVideo | undefined> {
  const query = sql`
    select ${storedVideo} as stored from video_style_video video
    where video.removed_at is null and ${condition}`;
  return (await firstRow<{ stored: StoredVideo }>(db, query))?.stored;
}

export function findVideo(db: Db, idOrRef: string): Promise<StoredVideo | undefined> {
  return findWhere(db, sql`video.id = ${liveVideoId(asVideoId(idOrRef), idOrRef)}`);
}

/** The live video that a new one would collide with, by the table's unique indexes. */
export function findSame(
  db: Db,
  { ref, checksum, storageKey }: Pick<NewVideo, 'ref' | 'checksum' | 'storageKey'>,
): Promise<StoredVideo | undefined> {
  if (ref !== null) return findWhere(db, sql`ref = ${ref}`);
  if (checksum !== null) return findWhere(db, sql`ref is null and checksum = ${checksum}`);
  return findWhere(db, sql`ref is null and checksum is null and storage_key = ${storageKey}`);
}

/** Gives nothing back on a collision, which must not abort a host's transaction. */
export async function insertVideo(db: Db, video: NewVideo): Promise<StoredVideo | undefined> {
  const insert = sql`
    insert into video_style_video as video (id, ref, name, size, checksum, type, extension,
      width, height, duration, has_audio, storage_key, adopted_version)
    values (${video.id}, ${video.ref}, ${video.name}, ${video.size}, ${video.checksum},
      ${video.type}, ${video.extension}, ${video.width}, ${video.height}, ${video.duration},
      ${video.hasAudio}, ${video.storageKey}, ${video.adoptedVersion})
    on conflict do nothing
    returning ${storedVideo} as stored`;
  return (await firstRow<{ stored: StoredVideo }>(db, insert))?.stored;
}
