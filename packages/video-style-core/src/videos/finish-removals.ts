import type { Context } from '../context.js';
import {
  deleteVideo,
  findVideosToCleanUp,
  postponeCleanup,
} from '../repositories/video-removal.js';
import { storageFailure } from '../storage/failure.js';
import { isOwnKey } from '../storage/keys.js';

/** Deletes the original and the row of removed videos whose assets are all gone. It is safe to repeat. */
export async function finishRemovals(
  { config, database, storage }: Pick<Context, 'config' | 'database' | 'storage'>,
  videoId?: string,
): Promise<void> {
  for (const { id, key, isAdopted } of await database.use((db) =>
    findVideosToCleanUp(db, videoId),
  )) {
    try {
      if (!isAdopted && isOwnKey(config.environment, key)) await storage.delete(key);
    } catch (error) {
      await database.use((db) => postponeCleanup(db, id, storageFailure(storage, error).message));
      continue;
    }
    await database.use((db) => deleteVideo(db, id));
  }
}
