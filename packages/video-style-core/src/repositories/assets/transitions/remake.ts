import type { AssetNeed } from '../../../contracts/style.js';
import { idText, tableOf } from '../../../database/expressions.js';
import { changedRows, rows, type Db } from '../../../database/query.js';
import { asset, hasStatus } from '../conditions.js';
import { noLease } from './changes.js';

const startOver = {
  status: 'pending_sync',
  sync_attempts: 0,
  sync_retry_after: null,
  ...noLease,
} as const;

/**
 * synced, syncing or failed → due: has a video's renditions made again, except those in `keep`.
 * A running attempt loses its lease. Gives the number of assets.
 */
export function remakeRenditions(db: Db, videoId: string, keep: AssetNeed[]): Promise<number> {
  const update = db
    .updateTable('video_style_asset')
    .set(startOver)
    .where('video_id', '=', videoId)
    .where('spec', 'is not', null)
    .where('status', 'in', ['synced', 'syncing', 'failed'])
    .where((eb) =>
      eb.and(
        keep.map(({ provider, variant }) =>
          eb('provider', '<>', provider).or('variant', '<>', variant),
        ),
      ),
    );
  return changedRows(db, update);
}

/**
 * synced → due: has assets synced again, unless an attempt has claimed them since they were read.
 * They keep their record, so that no second remote file results. Gives their ids.
 */
export async function resyncAssets(
  db: Db,
  assets: { id: string; claims: number }[],
): Promise<string[]> {
  const read = tableOf(
    assets.map(({ id, claims }) => ({ id, claims })),
    { id: 'bigint', claims: 'int' },
  );
  const update = db
    .updateTable('video_style_asset')
    // The new count keeps `revivePruned` from taking the last attempt's success for the current state.
    .set({ ...startOver, claims: asset('video_style_asset.claims', '+', 1) })
    .from(read.as('read'))
    .whereRef('video_style_asset.id', '=', 'read.id')
    .whereRef('video_style_asset.claims', '=', 'read.claims')
    .where(hasStatus('synced'))
    .returning(idText(asset.ref('video_style_asset.id')).as('id'));
  return (await rows(db, update)).map(({ id }) => id);
}
