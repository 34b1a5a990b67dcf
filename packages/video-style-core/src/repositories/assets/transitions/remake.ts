import type { AssetNeed } from '../../../contracts/style.js';
import { changedRows, type Db } from '../../../database/query.js';
import { noLease } from './changes.js';

/**
 * synced, syncing or failed → due: has a video's renditions made again, except those in `keep`.
 * A running attempt loses its lease. Gives the number of assets.
 */
export function remakeRenditions(db: Db, videoId: string, keep: AssetNeed[]): Promise<number> {
  const update = db
    .updateTable('video_style_asset')
    .set({ status: 'pending_sync', sync_attempts: 0, sync_retry_after: null, ...noLease })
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
