import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import { idText, isTrue, now, tableOf, unixMs } from '../database/expressions.js';
import { firstRow, onlyRow, type Db } from '../database/query.js';
import { asVideoId } from '../input/video-key.js';
import { isServed, isUntriedDeletion } from './assets/conditions.js';
import { failingProviders } from './delivery-watch.js';
import { allStoredSettings } from './settings.js';
import { storedStylesUnless } from './stored-styles.js';
import { isKeptVideo, liveVideoId, storedVideo } from './videos.js';
import { tracksOfVideo } from './tracks.js';

/**
 * Reads all that delivering some videos needs, in one query. `videos` is in the order given, and
 * holds null for each id or ref that names no live video.
 */
export async function readDeliverables(
  db: Db,
  idsOrRefs: string[],
  environment: string,
  stylesRevision: string,
) {
  const wanted = idsOrRefs.map((key, position) => ({ id: asVideoId(key), key, position }));
  const videos = db
    .selectFrom(tableOf(wanted, { id: 'uuid', key: 'text', position: 'int' }).as('wanted'))
    .select((eb) => {
      const video = eb
        .selectFrom('video_style_video')
        .select((each) => [
          storedVideo.as('stored'),
          jsonArrayFrom(
            each
              .selectFrom('video_style_asset')
              .select(['provider', 'variant', 'status', 'spec', 'remote'])
              .select((asset) => idText(asset.ref('video_style_asset.id')).as('id'))
              .select(isTrue(isUntriedDeletion).as('canRevive'))
              .whereRef('video_id', '=', 'video_style_video.id'),
          ).as('assets'),
          tracksOfVideo.as('tracks'),
        ])
        .where('video_style_video.id', '=', liveVideoId(eb.ref('wanted.id'), eb.ref('wanted.key')));
      return jsonObjectFrom(video).as('found');
    })
    .orderBy('position');
  const query = db.selectNoFrom([
    unixMs(now).as('nowMs'),
    allStoredSettings.as('settings'),
    storedStylesUnless(db, stylesRevision).as('storedStyles'),
    failingProviders(db, environment).as('failing'),
    jsonArrayFrom(videos).as('videos'),
  ]);
  const row = await onlyRow(db, query);
  return { ...row, videos: row.videos.map(({ found }) => found) };
}

/**
 * Finds the video or cut behind a `/media` address. `environment` is the one that wrote the files of
 * the named asset, and null unless that asset is synced.
 */
export function findMediaVideo(
  db: Db,
  videoId: string,
  named?: { provider: string; variant: string },
) {
  const environment = db
    .selectFrom('video_style_asset')
    .select('environment')
    .where('video_id', '=', videoId)
    .where('provider', '=', named?.provider ?? null)
    .where('variant', '=', named?.variant ?? null)
    .where(isServed);
  const query = db
    .selectFrom('video_style_video')
    .select([storedVideo.as('stored'), environment.as('environment')])
    .where('id', '=', videoId)
    .where(isKeptVideo);
  return firstRow(db, query);
}
