import type { Context } from '../context.js';
import type { Video } from '../contracts/video.js';
import { noSuchVideo, parseVideoKey } from '../input/video-key.js';
import { findVideo } from '../repositories/videos.js';
import { addAll, type AddAllOptions, type AddAllResult } from './add-all.js';
import { addVideo, type AddOptions } from './add.js';
import type { AddedVideo } from './register.js';
import { removeVideo, type RemovedVideo, type RemoveOptions } from './remove.js';

/** Getting videos in and out. Wherever an id is taken, a ref does as well. */
export interface Videos {
  /** The largest file that `add` takes, in bytes. */
  readonly maxFileSize: number;
  /** Stores a video and schedules its sync. A refused file leaves nothing behind. */
  add(options: AddOptions): Promise<AddedVideo>;
  /** Adds files, folders, http(s) URLs and addresses in the storage, going on after a bad one. */
  addAll(sources: readonly string[], options?: AddAllOptions): Promise<AddAllResult>;
  /** Rejects with `not_found` unless the video is live. */
  get(idOrRef: string): Promise<Video>;
  /** Stops delivery at once, and leaves the deleting to the workers. Again: makes that due now. */
  remove(idOrRef: string, options?: RemoveOptions): Promise<RemovedVideo>;
}

export function createVideos(context: Context): Videos {
  return {
    maxFileSize: context.config.maxFileSize,
    add: (options) => addVideo(context, options),
    addAll: (sources, options = {}) => addAll(context, sources, options),
    remove: (idOrRef, options = {}) => removeVideo(context.database, idOrRef, options),
    async get(idOrRef) {
      const key = parseVideoKey(idOrRef);
      const stored = await context.database.use((db) => findVideo(db, key));
      if (!stored) throw noSuchVideo(key);
      return stored.video;
    },
  };
}
