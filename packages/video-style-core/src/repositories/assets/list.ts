import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import {
  allOf,
  idText,
  iso,
  isTrue,
  msBetween,
  now,
  type Condition,
} from '../../database/expressions.js';
import { countRows, onlyRow, rows, valueOf, type Db } from '../../database/query.js';
import type { AssetStatus, Cause } from '../../database/states.js';
import { asVideoId } from '../../input/video-key.js';
import { allStoredSettings } from '../settings.js';
import { isKeptVideo, liveVideoId, storedVideo, videoIdsMatching } from '../videos.js';
import {
  asset,
  hasStatus,
  holdsLease,
  isDue,
  isOwnedBy,
  isScheduled,
  isUnneededRendition,
  type LeaseKey,
  type PruneScope,
} from './conditions.js';

/** Which assets to read. Without `before`, the newest come first. */
export interface AssetFilter {
  id?: string | undefined;
  provider?: string | undefined;
  status?: AssetStatus | 'scheduled' | 'due' | undefined;
  cause?: Cause | undefined;
  /** Part of a video's name or ref, or its whole id. */
  name?: string | undefined;
  /** A live video's id or ref. */
  video?: string | undefined;
  after?: string | undefined;
  before?: string | undefined;
  limit: number;
}

function isInState(status: NonNullable<AssetFilter['status']>): Condition {
  if (status === 'scheduled') return isScheduled;
  return status === 'due' ? isDue : hasStatus(status);
}

function matches(db: Db, filter: AssetFilter): Condition {
  const { id, provider, status, cause, name, video, after, before } = filter;
  return allOf(
    id !== undefined && asset('id', '=', id),
    provider !== undefined && asset('provider', '=', provider),
    status && isInState(status),
    cause && asset('status', '<>', sql.lit('synced')).and('last_error_cause', '=', cause),
    video !== undefined && asset('video_id', '=', liveVideoId(asVideoId(video), video)),
    name !== undefined && asset('video_id', 'in', videoIdsMatching(db, name)),
    after !== undefined && asset('id', '<', after),
    before !== undefined && asset('id', '>', before),
  );
}

/** Reads assets with their videos. The database's time and the stored settings come along. */
export function readAssets(db: Db, environment: string, filter: AssetFilter) {
  const direction = filter.before ? 'asc' : 'desc';
  // The page is cut before the join, so that only its own videos are read.
  const page = db
    .selectFrom('video_style_asset')
    .selectAll()
    .where(matches(db, filter))
    .orderBy('id', direction)
    .limit(filter.limit);
  const assets = db
    .selectFrom(page.as('video_style_asset'))
    .innerJoin('video_style_video', 'video_style_video.id', 'video_style_asset.video_id')
    .select((eb) => [
      idText(eb.ref('video_style_asset.id')).as('id'),
      'provider',
      'variant',
      'status',
      'sync_attempts as attempts',
      isTrue(isScheduled).as('scheduled'),
      iso(eb.ref('sync_retry_after')).as('retryAt'),
      'last_error as error',
      'last_error_cause as cause',
      'progress',
      'video_style_asset.environment',
      isTrue(eb.not(isOwnedBy(environment))).as('foreign'),
      'remote',
      storedVideo.as('stored'),
      isTrue(eb.not(isKeptVideo)).as('removed'),
    ])
    .orderBy('video_style_asset.id', direction);
  return onlyRow(
    db,
    db.selectNoFrom([
      iso(now).as('now'),
      allStoredSettings.as('settings'),
      jsonArrayFrom(assets).as('assets'),
    ]),
  );
}

/** Reads an asset's attempt log, newest first. */
export function readAttempts(db: Db, assetId: string) {
  const query = db
    .selectFrom('video_style_attempt')
    .select((eb) => [
      iso(eb.ref('started_at')).as('startedAt'),
      'outcome',
      'cause',
      'error',
      'request_id as requestId',
      msBetween(eb.ref('started_at'), eb.ref('finished_at')).as('durationMs'),
    ])
    .where('asset_id', '=', assetId)
    .orderBy('claim', 'desc');
  return rows(db, query);
}

const anyAsset = (db: Db, condition: Condition) =>
  valueOf(db, isTrue(asset.exists(db.selectFrom('video_style_asset').where(condition))));

export const providerHasAssets = (db: Db, provider: string) =>
  anyAsset(db, asset('provider', '=', provider));

export const isLeaseHeld = (db: Db, lease: LeaseKey) => anyAsset(db, holdsLease(lease));

export function countUnneededRenditions(db: Db, scope: PruneScope) {
  const unneeded = db.selectFrom('video_style_asset').where(isUnneededRendition(scope));
  return countRows(db, unneeded);
}

/** Reads every column of every asset, for the contract suite that compares before and after. */
export function readAllAssets(db: Db) {
  return rows(db, db.selectFrom('video_style_asset').selectAll());
}
