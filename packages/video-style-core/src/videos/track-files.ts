import type { Context } from '../context.js';
import { findUnusedTrackFiles, type StoredTrack } from '../repositories/tracks.js';
import { isOwnKey } from '../storage/keys.js';

/** Deletes the files of some tracks, except those that another cut shares or another environment wrote. */
export async function deleteTrackFiles(
  { config, database, storage }: Pick<Context, 'config' | 'database' | 'storage'>,
  tracks: Pick<StoredTrack, 'storageKey'>[],
): Promise<void> {
  const keys = tracks
    .map(({ storageKey }) => storageKey)
    .filter((key) => isOwnKey(config.environment, key));
  if (keys.length === 0) return;
  for (const key of await database.use((db) => findUnusedTrackFiles(db, keys)))
    await storage.delete(key);
}
