import { sql } from 'kysely';
import { allOf, changedRows, jsonb, type Db, type Sql } from '../database/query.js';
import type { AssetNeed } from '../styles/catalog.js';

/** Adds the assets that live videos lack. It never touches one that exists. */
export function scheduleMissing(db: Db, needs: AssetNeed[], videoIds?: string[]): Promise<number> {
  // The lock makes a concurrent removal either see the new assets or prevent them.
  return changedRows(
    db,
    sql`insert into video_style_asset (video_id, provider, variant, spec)
      select video.id, need.provider, need.variant, need.spec
      from video_style_video video,
        jsonb_to_recordset(${jsonb(needs)}) as need (provider text, variant text, spec jsonb)
      where ${allOf(sql`video.removed_at is null`, videoIds && sql`video.id = any(${videoIds}::uuid[])`)}
        and not exists (
          select from video_style_asset
          where video_id = video.id and provider = need.provider and variant = need.variant)
      order by video.created_at, video.id, need.provider, need.variant
      for share of video
      on conflict do nothing`,
  );
}

/** Starts the deletion of assets. A running attempt keeps its lease, and cleanup waits for it. */
export function scheduleDeletion(db: Db, condition: Sql): Promise<number> {
  const unlessBegun = (column: Sql, fresh: Sql) =>
    sql`${column} = case when status = 'pending_delete' then ${column} else ${fresh} end`;
  return changedRows(
    db,
    sql`update video_style_asset asset
      set status = 'pending_delete', sync_retry_after = now(),
        ${unlessBegun(sql`sync_attempts`, sql`0`)},
        ${unlessBegun(sql`last_error`, sql`null`)},
        ${unlessBegun(sql`last_error_cause`, sql`null`)}
      where ${condition}`,
  );
}
