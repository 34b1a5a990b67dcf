import { sql } from 'kysely';
import { z } from 'zod';
import { scheduleDeletion } from '../assets/schedule.js';
import type { Context } from '../context.js';
import { allOf, firstRow, inTransaction, rows, type Db, type HostDb } from '../database/query.js';
import { attributionFields, recordAction, type Attribution } from '../history/history.js';
import { parseInput } from '../input/parse.js';
import { storageFailure } from '../storage/failure.js';
import { isOwnKey } from '../storage/keys.js';
import { backoff } from '../sync/backoff.js';
import { transactionField } from './add.js';
import { asVideoId, liveVideoId, noSuchVideo, parseVideoKey } from './repository.js';

/** Options of `videos.remove`. */
export interface RemoveOptions extends Attribution {
  /** The host's transaction: the video is removed only if it commits. */
  transaction?: HostDb;
}

/** A video that is no longer delivered. */
export interface RemovedVideo {
  id: string;
  name: string;
  /** How many assets the workers have yet to delete. They are all due now. */
  assets: number;
  /** It had been removed before, and its cleanup is not finished. */
  alreadyRemoved: boolean;
}

const schema = z.strictObject({ ...attributionFields, transaction: transactionField.optional() });

export async function removeVideo(
  { database }: Context,
  idOrRef: string,
  options: unknown,
): Promise<RemovedVideo> {
  const key = parseVideoKey(idOrRef);
  const { transaction, ...by } = parseInput(schema, options);
  const id = asVideoId(key);

  async function remove(db: Db): Promise<RemovedVideo> {
    const video = await firstRow<Omit<RemovedVideo, 'assets'>>(
      db,
      sql`update video_style_video
        set removed_at = coalesce(removed_at, statement_timestamp()), cleanup_after = now()
        where id = coalesce(${liveVideoId(id, key)}, (
          select id from video_style_video
          where removed_at is not null and (id = ${id}::uuid or ref = ${key})
          order by removed_at desc limit 1))
        returning id, name, removed_at <> statement_timestamp() as "alreadyRemoved"`,
    );
    if (!video) throw noSuchVideo(key);
    const assets = await scheduleDeletion(db, sql`asset.video_id = ${video.id}`);
    await recordAction(db, 'remove-video', by, { videoId: video.id, name: video.name });
    return { ...video, assets };
  }
  return database.use((db) => inTransaction(db, remove), transaction);
}

/** Deletes the original and the row of removed videos whose assets are all gone. Safe to repeat. */
export async function finishRemovals(context: Context, videoId?: string): Promise<void> {
  const { database, storage } = context;
  const ready = sql`
    select id, storage_key as key, adopted_version is null as "isOurs" from video_style_video video
    where ${allOf(videoId !== undefined && sql`id = ${videoId}`, sql`removed_at is not null`)}
      and cleanup_after <= now()
      and not exists (select from video_style_asset where video_id = video.id)
    limit 500`;
  const videos = await database.use((db) =>
    rows<{ id: string; key: string; isOurs: boolean }>(db, ready),
  );
  for (const { id, key, isOurs } of videos) {
    try {
      if (isOurs && isOwnKey(context.config.environment, key)) await storage.delete(key);
    } catch (error) {
      const postpone = sql`
        update video_style_video
        set cleanup_error = ${storageFailure(storage, error).message},
          cleanup_after = now() + ${backoff(sql`cleanup_attempts`)},
          cleanup_attempts = cleanup_attempts + 1
        where id = ${id}`;
      await database.use((db) => postpone.execute(db));
      continue;
    }
    await database.use((db) => sql`delete from video_style_video where id = ${id}`.execute(db));
  }
}
