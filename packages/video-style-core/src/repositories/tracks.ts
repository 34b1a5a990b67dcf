import type { Db } from '../database/query.js';

/**
 * Gives one video the captions of another, in place of its own. The two then share the files, so
 * nothing is copied in storage. A file that no row names any more is left to `prune`.
 */
export async function copyTracks(db: Db, fromVideoId: string, toVideoId: string): Promise<void> {
  const columns = ['language', 'kind', 'label', 'storage_key', 'cues', 'updated_at'] as const;
  await db.deleteFrom('video_style_track').where('video_id', '=', toVideoId).execute();
  await db
    .insertInto('video_style_track')
    .columns([...columns, 'video_id'])
    .expression(
      db
        .selectFrom('video_style_track')
        .select(columns)
        .select((eb) => eb.cast<string>(eb.val(toVideoId), 'uuid').as('video_id'))
        .where('video_id', '=', fromVideoId),
    )
    .execute();
}
