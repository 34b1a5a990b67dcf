import type { AssetNeed } from '../../../contracts/style.js';
import { allOf, anyOf } from '../../../database/expressions.js';
import { changedRows, type Db } from '../../../database/query.js';
import { isLiveVideo } from '../../videos.js';
import { needsTable } from '../conditions.js';

/** [*] → due: adds the assets that live videos lack, and gives their number. */
export function scheduleMissing(db: Db, needs: AssetNeed[], videoIds?: string[]): Promise<number> {
  const missing = db
    .selectFrom(['video_style_video', needsTable(needs)])
    .select(['video_style_video.id', 'need.provider', 'need.variant', 'need.spec'])
    .where(isLiveVideo)
    .where((eb) => allOf(videoIds && eb('video_style_video.id', '=', anyOf(videoIds, 'uuid'))))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('video_style_asset')
            .whereRef('video_style_asset.video_id', '=', 'video_style_video.id')
            .whereRef('video_style_asset.provider', '=', 'need.provider')
            .whereRef('video_style_asset.variant', '=', 'need.variant'),
        ),
      ),
    )
    .orderBy('video_style_video.created_at')
    .orderBy('video_style_video.id')
    .orderBy('need.provider')
    .orderBy('need.variant')
    // The lock makes a concurrent removal either see the new assets or prevent them.
    .forShare('video_style_video');
  const insert = db
    .insertInto('video_style_asset')
    .columns(['video_id', 'provider', 'variant', 'spec'])
    .expression(missing)
    .onConflict((conflict) => conflict.doNothing());
  return changedRows(db, insert);
}
