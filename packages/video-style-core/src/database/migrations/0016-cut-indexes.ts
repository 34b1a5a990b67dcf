import { sql } from 'kysely';
import type { Db } from '../query.js';
import { isInTransaction } from '../transaction.js';
import { createIndex } from './create-index.js';

const live = 'removed_at is null and cut is null';

/** A video without a ref may be replaced with the bytes of another, so the two must not collide. */
const whose = `coalesce(first_id, '00000000-0000-0000-0000-000000000000')`;

const uniqueIndexes = {
  live_ref: `(ref) where ${live} and ref is not null`,
  live_bytes: `(checksum, ${whose}) where ${live} and ref is null and checksum is not null`,
  live_adopted: `(storage_key, ${whose}) where ${live} and ref is null and checksum is null`,
  waiting: `(first_id) where removed_at is null and cut = 'waiting'`,
};

const indexes = {
  cuts: '(first_id) where first_id is not null',
  expiring: `(kept_until) where removed_at is null and cut = 'old'`,
  newest: `(created_at, (coalesce(first_id, id))) where ${live}`,
};

/** Narrows the unique indexes to live cuts. Each old index goes only once its successor stands. */
export async function cutIndexes(db: Db): Promise<void> {
  for (const [name, definition] of Object.entries({ ...uniqueIndexes, ...indexes })) {
    await createIndex(db, `video_style_video_${name}`, `video_style_video ${definition}`, {
      isUnique: name in uniqueIndexes,
    });
  }
  const concurrently = sql.raw((await isInTransaction(db)) ? '' : 'concurrently');
  for (const name of ['ref', 'bytes', 'adopted']) {
    await sql`drop index ${concurrently} if exists ${sql.id(`video_style_video_${name}`)}`.execute(
      db,
    );
  }
}
