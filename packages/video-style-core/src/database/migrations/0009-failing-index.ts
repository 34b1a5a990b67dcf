import type { Db } from '../query.js';
import { createIndex } from './create-index.js';

/** With this index, looking for an incident costs nothing while no asset is failing. */
export const failingIndex = (db: Db) =>
  createIndex(
    db,
    'video_style_asset_failing',
    `video_style_asset (provider) where status in ('pending_sync', 'failed')
      and last_error_cause in ('auth', 'config', 'quota', 'network', 'provider')`,
  );
