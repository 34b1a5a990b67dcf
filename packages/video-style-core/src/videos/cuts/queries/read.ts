import { expressionBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { anyOf, idText, iso, isTrue, now } from '../../../database/expressions.js';
import { firstRow, rows, type Db } from '../../../database/query.js';
import type { Tables } from '../../../database/tables.js';
import { asVideoId } from '../../../lib/input/video-key.js';
import { isOwnVideo, type Owner } from '../../../storage/ownership/queries/owner.js';
import { posterPrefix } from '../../../styles/model/posters.js';
import {
  isKeptVideo,
  isPublished,
  lastingId,
  liveVideoId,
  storedVideo,
} from '../../queries/videos.js';

const video = expressionBuilder<Tables, 'video_style_video'>();

/** The state is a literal, so that the planner can match the partial indexes. */
export const isCut = (state: 'waiting' | 'old') =>
  video.and([isKeptVideo, video('video_style_video.cut', '=', sql.lit(state))]);

/**
 * The assets of the row of `video_style_video`, but for those that are being deleted. Posters are
 * left out too, since a style is ready without them and each cut plans its own.
 */
const assetsOfVideo = jsonArrayFrom(
  video
    .selectFrom('video_style_asset')
    .select((eb) => idText(eb.ref('video_style_asset.id')).as('id'))
    .select(['provider', 'variant', 'base_variant as base', 'status', 'was_synced as wasSynced'])
    .select(['last_error_cause as cause', 'last_error as error'])
    .whereRef('video_id', '=', 'video_style_video.id')
    .where('status', '<>', 'pending_delete')
    .where((eb) => eb.not(eb('variant', '^@', posterPrefix)))
    .orderBy('video_style_asset.id'),
);

const keptCuts = (db: Db) =>
  db
    .selectFrom('video_style_video')
    .select((eb) => [
      storedVideo.as('stored'),
      'cut as state',
      lastingId.as('firstId'),
      iso(eb.fn.coalesce('cut_added_at', 'created_at')).as('addedAt'),
      iso(eb.ref('replaced_at')).as('replacedAt'),
      iso(eb.ref('kept_until')).as('keptUntil'),
      isTrue(eb('kept_until', '>', now)).as('isInGrace'),
      assetsOfVideo.as('assets'),
    ])
    .where(isKeptVideo);

export type Cut = Awaited<ReturnType<typeof readCuts>>[number];

/** Reads the cuts of the video with this id or ref. Those that were replaced last come first. */
export function readCuts(db: Db, idOrRef: string) {
  const liveId = liveVideoId(asVideoId(idOrRef), idOrRef);
  const firstId = db.selectFrom('video_style_video').select('first_id').where('id', '=', liveId);
  const query = keptCuts(db)
    .where(video('id', '=', liveId).or('first_id', '=', firstId))
    .orderBy('replaced_at', 'desc');
  return rows(db, query);
}

/** Reads the live and the waiting cut of some videos, by the ids of their first cuts. */
export function readCutsToCompare(db: Db, firstIds: string[]): Promise<Cut[]> {
  const query = keptCuts(db)
    .where('first_id', '=', anyOf(firstIds, 'uuid'))
    .where('cut', 'is distinct from', 'old');
  return rows(db, query);
}

/** Picks videos with a waiting cut at random, so that cuts that wait for long hide no others. */
export async function pickWaitingVideos(db: Db, owner: Owner, limit: number): Promise<string[]> {
  const query = db
    .selectFrom('video_style_video')
    .select((eb) => eb.ref('first_id').$notNull().as('firstId'))
    .where(isCut('waiting'))
    .where(isPublished)
    .where(isOwnVideo(owner))
    .orderBy(sql`random()`)
    .limit(limit);
  return (await rows(db, query)).map(({ firstId }) => firstId);
}

/** Locks a cut's unfinished assets, so that none can sync meanwhile, and gives the cut as it is then. */
export async function lockUnfinishedAssets(db: Db, cut: Cut): Promise<Cut> {
  const ids = cut.assets.filter(({ status }) => status !== 'synced').map(({ id }) => id);
  if (ids.length === 0) return cut;
  const locking = db
    .selectFrom('video_style_asset')
    .select('id')
    .where((eb) => eb(eb.ref('id').$castTo<string>(), '=', anyOf(ids, 'bigint')))
    .orderBy('id')
    .forUpdate();
  await locking.execute();
  return (await firstRow(db, keptCuts(db).where('id', '=', cut.stored.video.id))) ?? cut;
}
