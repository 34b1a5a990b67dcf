import { expressionBuilder, sql } from 'kysely';
import { nextRetryTime } from '../../database/backoff.js';
import { allOf, interval, iso, isTrue, now, statementTime } from '../../database/expressions.js';
import { countRows, firstRow, rows, type Db } from '../../database/query.js';
import type { Tables, Timestamp } from '../../database/tables.js';
import { asVideoId } from '../../lib/input/video-key.js';
import {
  isFileOf,
  mayDeleteFilesOf,
  videoEnvironment,
  type Owner,
} from '../../storage/ownership/queries/owner.js';
import { lockCuts } from './details.js';
import { findVideo, isCutOf, lastingId, storedVideo } from './videos.js';

const video = expressionBuilder<Tables, 'video_style_video'>();

const isRemoved = video('removed_at', 'is not', null);

/** Finds the video that was last removed under a ref, or the removed one that has a cut with this id. */
function findRemovedVideo(db: Db, idOrRef: string) {
  const id = asVideoId(idOrRef);
  const firstId = db.selectFrom('video_style_alias').select('first_id').where('id', '=', id);
  const query = db
    .selectFrom('video_style_video')
    .select((eb) => [
      storedVideo.as('stored'),
      lastingId.as('firstId'),
      isTrue(eb('restorable_until', '>', statementTime)).as('isRestorable'),
    ])
    .where(isRemoved)
    .where(video('id', '=', id).or('first_id', '=', firstId).or('ref', '=', idOrRef))
    .orderBy('cut', (order) => order.asc().nullsFirst())
    .orderBy('removed_at', 'desc')
    .limit(1);
  return firstRow(db, query);
}

/** Finds a removed video, and keeps others from restoring or deleting it until the transaction ends. */
export async function lockRemovedVideo(db: Db, idOrRef: string) {
  const seen = await findRemovedVideo(db, idOrRef);
  if (!seen) return undefined;
  await lockCuts(db, seen.firstId);
  await db
    .selectFrom('video_style_video')
    .select('id')
    .where(isCutOf(seen.firstId))
    .where(isRemoved)
    .forUpdate()
    .execute();
  // During the wait for the locks, its grace can end or somebody can restore it.
  const found = await findRemovedVideo(db, seen.stored.video.id);
  if (!found || (await findVideo(db, found.firstId))) return undefined;
  return { ...found.stored, firstId: found.firstId, isRestorable: found.isRestorable };
}

/**
 * Marks all cuts of a video as removed, and gives them. For those that are removed already, it makes
 * the cleanup due again and may shorten the grace, but never extends it.
 */
export function markVideoRemoved(db: Db, firstId: string, graceMs: number) {
  const graceEnd = sql<Timestamp>`${statementTime} + ${interval(graceMs)}`;
  const restorableUntil = sql<Timestamp>`case
    when removed_at is null or restorable_until > ${graceEnd} then ${graceEnd} else restorable_until end`;
  const update = db
    .updateTable('video_style_video')
    .set((eb) => ({
      removed_at: eb.fn.coalesce('removed_at', statementTime),
      restorable_until: restorableUntil,
      cleanup_after: eb.fn('greatest', [restorableUntil, statementTime]),
    }))
    .where(isCutOf(firstId))
    .returning((eb) => [
      'id',
      eb
        .case()
        .when('restorable_until', '>', statementTime)
        .then(iso(eb.ref('restorable_until')))
        .end()
        .as('restorableUntil'),
    ]);
  return rows(db, update);
}

/** Brings back the cuts that were removed with a video. */
export async function markVideoRestored(
  db: Db,
  firstId: string,
  ref: string | null,
): Promise<void> {
  await db
    .updateTable('video_style_video')
    .set({ ref, removed_at: null, restorable_until: null, cleanup_after: null })
    .where(isCutOf(firstId))
    .where('restorable_until', 'is not', null)
    .execute();
}

/** A position in the list is the time of a removal in microseconds, and the video's id. */
const position = sql<string>`(extract(epoch from removed_at) * 1000000)::bigint || '_' || id`;

/** Reads a page of the videos that can be restored, the last removed first. */
export function readRestorableVideos(db: Db, after: string | undefined, limit: number) {
  const query = db
    .selectFrom('video_style_video')
    .select((eb) => [
      storedVideo.as('stored'),
      position.as('cursor'),
      iso(eb.ref('removed_at').$notNull()).as('removedAt'),
      iso(eb.ref('restorable_until').$notNull()).as('restorableUntil'),
      isTrue(
        eb.exists(
          eb
            .selectFrom('video_style_video as live')
            .whereRef('live.ref', '=', 'video_style_video.ref')
            .where('live.removed_at', 'is', null)
            .where('live.cut', 'is', null),
        ),
      ).as('isRefTaken'),
    ])
    .where(isRemoved)
    .where('cut', 'is', null)
    .where('restorable_until', '>', now)
    .where(allOf(after !== undefined && video(position, '<', after)))
    .orderBy(position, 'desc')
    .limit(limit);
  return rows(db, query);
}

/** Only the environment that wrote an original deletes it, and the row waits for that. */
export const isVideoOf = ({ environment }: Pick<Owner, 'environment'>) =>
  isFileOf(
    environment,
    videoEnvironment,
    video.fn.coalesce('video_style_video.cut_added_at', 'video_style_video.created_at'),
  );

/** The grace of a removed video is over, and so is any wait after a failure. */
const isCleanupDue = allOf(isRemoved, video('cleanup_after', '<=', now));

/** The lock makes a restore that is under way either finish first or find its grace over. */
const dueForCleanup = (db: Db, owner: Owner, videoId: string | undefined) =>
  db
    .selectFrom('video_style_video')
    .select(['id', 'storage_key as key'])
    .select((eb) => isTrue(eb('adopted_version', 'is not', null)).as('isAdopted'))
    .where(allOf(videoId !== undefined && video('id', '=', videoId)))
    .where(allOf(isCleanupDue, isVideoOf(owner), mayDeleteFilesOf('video_style_video', owner)))
    .forKeyShare()
    .skipLocked();

const hasNoAssets = video.not(
  video.exists(
    video.selectFrom('video_style_asset').whereRef('video_id', '=', 'video_style_video.id'),
  ),
);

/** Finds removed videos whose assets are all gone, so that only the original and the row are left. */
export const findVideosToCleanUp = (
  db: Db,
  owner: Owner,
  videoId: string | undefined,
  limit: number,
) => rows(db, dueForCleanup(db, owner, videoId).where(hasNoAssets).limit(limit));

/** Finds a removed video whose original may go, whether or not its assets are gone. */
export const findRemovedOriginal = (db: Db, owner: Owner, videoId: string) =>
  firstRow(db, dueForCleanup(db, owner, videoId));

/** Counts the removed videos that wait because this database is a copy, or does not know yet. */
export const countBlockedOriginals = (db: Db, owner: Owner) =>
  countRows(
    db,
    db
      .selectFrom('video_style_video')
      .select('id')
      .where(allOf(isCleanupDue, isVideoOf(owner)))
      .where(video.not(isTrue(mayDeleteFilesOf('video_style_video', owner)))),
  );

export async function postponeCleanup(db: Db, id: string, error: string): Promise<void> {
  await db
    .updateTable('video_style_video')
    .set((eb) => ({
      cleanup_error: error,
      cleanup_after: nextRetryTime(eb.ref('cleanup_attempts')),
      cleanup_attempts: eb('cleanup_attempts', '+', 1),
    }))
    .where('id', '=', id)
    .execute();
}

/** Deletes a removed cut's row. The tags, the remote file's name and the ids of all its video's cuts go with the one that was live. */
export async function deleteVideo(db: Db, id: string): Promise<void> {
  const deletion = db
    .deleteFrom('video_style_video')
    .where('id', '=', id)
    .returning(['cut', 'first_id']);
  const deleted = await firstRow(db, deletion);
  if (deleted?.cut !== null) return;
  for (const table of ['video_style_alias', 'video_style_tag', 'video_style_remote_file'] as const)
    await db
      .deleteFrom(table)
      .where('first_id', '=', deleted.first_id ?? id)
      .execute();
}

/** Counts the originals that storage would not delete, and gives one of them as a sample. */
export function findStuckOriginals(db: Db) {
  const query = db
    .selectFrom('video_style_video')
    .select((eb) => [
      eb.fn.countAll<number>().over().as('count'),
      'id',
      eb.ref('cleanup_error').$notNull().as('error'),
    ])
    .where('removed_at', 'is not', null)
    .where('cleanup_error', 'is not', null)
    .limit(1);
  return rows(db, query);
}
