import { sql } from 'kysely';
import { anyOf, idText, isTrue } from '../../database/expressions.js';
import { rows, type Db } from '../../database/query.js';
import type { AssetStatus } from '../../database/states.js';
import type { Owner } from '../environments.js';
import { isLiveVideo } from '../videos.js';
import { asset, hasStatus, willBeSynced } from './conditions.js';

const assetsOf = (db: Db, videoIds: string[]) =>
  db
    .selectFrom('video_style_asset')
    .select(['video_id as videoId', 'provider', 'variant', 'environment'])
    .where('video_id', '=', anyOf(videoIds, 'uuid'));

export type Copy = Awaited<ReturnType<typeof readCopies>>[number];
export type SyncedCopy = Awaited<ReturnType<typeof readSyncedElsewhere>>[number];

/**
 * Reads the assets that some videos have at a provider, but for those that are being deleted. With
 * `renditions` it reads only those, and stuck deletions too, which `prune` makes due again.
 */
export function readCopies(
  db: Db,
  videoIds: string[],
  { provider, owner, renditions }: { provider: string; owner: Owner; renditions?: string[] },
) {
  const query = assetsOf(db, videoIds)
    // Any other asset would lose only its row, and its file would stay at the provider.
    .select([idText(asset.ref('id')).as('id'), isTrue(willBeSynced(owner)).as('isOwn')])
    .where('provider', '=', provider)
    .where(
      renditions
        ? asset('spec', 'is not', null).and('variant', '=', anyOf(renditions, 'text'))
        : asset.not(hasStatus('pending_delete')),
    );
  return rows(db, query);
}

/** Reads what the videos have synced at other providers. A lock keeps it so until the transaction ends. */
export function readSyncedElsewhere(
  db: Db,
  videoIds: string[],
  provider: string,
  isLocked: boolean,
) {
  const query = assetsOf(db, videoIds)
    .where('provider', '<>', provider)
    .where(hasStatus('synced'))
    .$if(isLocked, (synced) => synced.forShare());
  return rows(db, query);
}

export interface AssetState {
  provider: string;
  variant: string;
  status: AssetStatus;
}

/** Counts the live videos by the states of their assets, in one pass. Few such combinations occur. */
export function countVideosByAssets(db: Db) {
  const states = sql<
    string[]
  >`array_agg(provider || ' ' || variant || ' ' || status order by provider, variant)
    filter (where status <> 'pending_delete')`;
  const videos = db
    .selectFrom('video_style_video')
    .leftJoin('video_style_asset', 'video_id', 'video_style_video.id')
    .select(states.as('states'))
    .where(isLiveVideo)
    .groupBy('video_style_video.id');
  const query = db
    .selectFrom(videos.as('video'))
    .select((eb) => [
      eb.ref('states').$castTo<string[] | null>().as('states'),
      eb.fn.countAll<number>().as('count'),
    ])
    .groupBy('states');
  return rows(db, query).then((found) =>
    found.map(({ states, count }) => ({ count, assets: (states ?? []).map(toState) })),
  );
}

function toState(text: string): AssetState {
  const [provider = '', variant = '', status] = text.split(' ');
  return { provider, variant, status: status as AssetStatus };
}
