import type { Db } from '../query.js';
import { createIndex } from './create-index.js';

/** A webhook finds its assets through this index. */
export const remoteIdIndex = (db: Db) =>
  createIndex(
    db,
    'video_style_asset_remote_id',
    `video_style_asset (remote_id) where status = 'processing'`,
  );
