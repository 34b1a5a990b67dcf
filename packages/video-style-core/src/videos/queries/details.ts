import { firstRow, type Db } from '../../database/query.js';
import { asVideoId } from '../../lib/input/video-key.js';
import type { Video } from '../../plugins/contracts/video.js';
import { isCutOf, isKeptVideo, lastingId, liveVideoId, storedVideo } from './videos.js';

/**
 * Takes the lock that every change to a video takes first: on its first cut's row or, once that is
 * deleted, on its alias. The live cut cannot serve, because it changes while others wait for it.
 */
export async function lockCuts(db: Db, firstId: string): Promise<void> {
  const first = db.selectFrom('video_style_video').select('id').where('id', '=', firstId);
  if (await firstRow(db, first.forNoKeyUpdate())) return;
  await db
    .selectFrom('video_style_alias')
    .select('id')
    .where('id', '=', firstId)
    .forNoKeyUpdate()
    .execute();
}

/** Finds a live video, and keeps others from editing, replacing or removing it until the transaction ends. */
export async function lockVideoForEdit(db: Db, idOrRef: string) {
  const liveCut = (key: string) =>
    db
      .selectFrom('video_style_video')
      .select([storedVideo.as('stored'), lastingId.as('firstId')])
      .where('id', '=', liveVideoId(asVideoId(key), key));

  // While this waits for the lock, the video can be removed and another take its ref.
  for (;;) {
    const seen = await firstRow(db, liveCut(idOrRef));
    if (!seen) return undefined;
    await lockCuts(db, seen.firstId);
    const locked = await firstRow(db, liveCut(seen.firstId).forNoKeyUpdate());
    if (locked) return { ...locked.stored, firstId: locked.firstId };
  }
}

/** Gives the ref to every cut that is kept, so that it stays through a switch or a revert. */
export async function saveRef(db: Db, firstId: string, ref: string | null): Promise<void> {
  await db
    .updateTable('video_style_video')
    .set({ ref })
    .where(isCutOf(firstId))
    .where(isKeptVideo)
    .execute();
}

/** Writes the details that are given. Null clears one. */
export async function saveDetails(
  db: Db,
  id: string,
  { title, posterTime }: Partial<Pick<Video, 'title' | 'posterTime'>>,
): Promise<void> {
  await db
    .updateTable('video_style_video')
    .set({ title, poster_time: posterTime })
    .where('id', '=', id)
    .execute();
}
