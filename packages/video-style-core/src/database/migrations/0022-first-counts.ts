import { sql } from 'kysely';
import type { Db } from '../query.js';
import { inTransaction } from '../transaction.js';
import { createIndex } from './create-index.js';

/** Counts what exists at the upgrade. It reads every video and asset, and locks none. */
export async function firstCounts(db: Db): Promise<void> {
  await createIndex(
    db,
    'video_style_asset_miscounted',
    `video_style_asset (status)
      where (counted_as is distinct from video_style_stage(status, environment))::int = 1`,
  );
  await inTransaction(db, (own) => sql`select video_style_rebuild_counts()`.execute(own));
}
