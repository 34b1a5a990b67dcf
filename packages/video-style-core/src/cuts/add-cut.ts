import type { Context } from '../context.js';
import type { Attribution } from '../contracts/attribution.js';
import type { CutChange } from '../contracts/cuts.js';
import type { Db } from '../database/query.js';
import { recordAction } from '../history/history.js';
import { noSuchVideo } from '../input/video-key.js';
import type { Cut } from '../repositories/cuts/read.js';
import { insertWaitingCut } from '../repositories/cuts/write.js';
import { lockVideoForEdit } from '../repositories/video-details.js';
import type { NewVideo } from '../repositories/videos.js';
import { discard, findCuts, keepLive, startWaiting } from './switch.js';

/** An adopted object has no checksum, so it is known by its key and version. */
function hasSameBytes({ stored }: Cut, added: NewVideo): boolean {
  return added.checksum === null
    ? stored.storageKey === added.storageKey && stored.adoptedVersion === added.adoptedVersion
    : stored.video.checksum === added.checksum;
}

/** Makes a stored file the newest cut of a video, inside a transaction. It overtakes a waiting cut. */
export async function addCut(
  db: Db,
  context: Pick<Context, 'config' | 'styles'>,
  { idOrRef, added, by }: { idOrRef: string; added: NewVideo; by: Attribution },
): Promise<CutChange> {
  if (!(await lockVideoForEdit(db, idOrRef))) throw noSuchVideo(idOrRef);
  const { live, waiting } = await findCuts(db, idOrRef);
  const { id: liveId, ref, name, posterTime } = live.stored.video;
  // Sending the file of a failed cut once more is a request to try again, so it makes a new cut.
  const isRepeat =
    waiting &&
    hasSameBytes(waiting, added) &&
    waiting.assets.every(({ status }) => status !== 'failed');
  if (isRepeat)
    return { ...(await startWaiting(db, context, waiting.stored.video.id)), discardedId: null };

  const discardedId = waiting?.stored.video.id ?? null;
  if (waiting) await discard(db, waiting);
  if (hasSameBytes(live, added)) {
    if (discardedId)
      await recordAction(db, 'revert-video', by, {
        videoId: liveId,
        ref,
        name,
        previousVideoId: discardedId,
      });
    return keepLive(live, waiting);
  }
  // With the poster time, the cut's poster is made during the wait and is there at the switch.
  const cut = { ...added, ref, posterTime };
  await insertWaitingCut(db, { liveId, firstId: live.firstId }, cut, context.config.environment);
  await recordAction(db, 'replace-video', by, {
    videoId: cut.id,
    ref,
    name: cut.name,
    previousVideoId: liveId,
  });
  return { ...(await startWaiting(db, context, cut.id)), discardedId };
}
