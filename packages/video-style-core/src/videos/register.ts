import { scheduleMissing } from '../assets/schedule.js';
import type { Context } from '../context.js';
import { inTransaction, type Db } from '../database/query.js';
import { VideoStyleError } from '../errors.js';
import { quote } from '../input/text.js';
import { needsOf } from '../styles/catalog.js';
import { findSame, insertVideo, type NewVideo, type StoredVideo } from './repository.js';
import type { Video } from '../contracts/video.js';

/** The result of adding. `created` is false when the video was there already. */
export type AddedVideo = Video & { created: boolean };

type Identity = Pick<NewVideo, 'ref' | 'checksum' | 'storageKey' | 'adoptedVersion'>;

export function assertSameBytes(existing: StoredVideo, added: Identity): void {
  const { id, ref, checksum } = existing.video;
  const isSameObject = added.checksum === null && existing.storageKey === added.storageKey;
  if (isSameObject && existing.adoptedVersion !== added.adoptedVersion) {
    const message = `${quote(added.storageKey)} was replaced after it became video ${id}. Remove that video, then add it again.`;
    throw new VideoStyleError('source_changed', message);
  }
  if (isSameObject || (checksum !== null && checksum === added.checksum)) return;
  const message = `The ref ${quote(ref ?? '')} already names video ${id}, which has other bytes. Remove that video, or use another ref.`;
  throw new VideoStyleError('conflict', message);
}

/** Adds the video's row and its assets together, or finds the same video. */
export function register(context: Context, video: NewVideo, transaction?: Db): Promise<AddedVideo> {
  async function insertOrFind(db: Db): Promise<AddedVideo> {
    // The video that we collide with can be removed before we read it.
    for (let tries = 0; tries < 3; tries += 1) {
      const inserted = await insertVideo(db, video);
      const stored = inserted ?? (await findSame(db, video));
      if (!stored) continue;
      assertSameBytes(stored, video);
      await scheduleMissing(db, needsOf(context.styles.plain), [stored.video.id]);
      return { ...stored.video, created: inserted !== undefined };
    }
    throw new VideoStyleError(
      'conflict',
      `${quote(video.name)} is being added elsewhere. Try again.`,
    );
  }
  return context.database.use((db) => inTransaction(db, insertOrFind), transaction);
}
