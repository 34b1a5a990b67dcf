import { sql } from 'kysely';
import type { Db } from '../query.js';
import { inTransaction, lock } from '../transaction.js';

/**
 * Notes the renditions that exist at the upgrade, for providers that have since changed how they name
 * variants. It reads every asset once, and locks none.
 */
export const releasedVariants = (db: Db) => inTransaction(db, noteVariants);

async function noteVariants(db: Db): Promise<void> {
  // Two processes that create one table at once collide, even with `if not exists`.
  await lock(db, 'released-variants');
  await sql`
    create table if not exists video_style_released_variant (
      provider text not null,
      variant text not null,
      spec jsonb not null,
      last_asset_id bigint not null,
      primary key (provider, variant)
    )`.execute(db);
  await sql`
    insert into video_style_released_variant
    select provider, variant, spec, id from video_style_asset
    where id in (
      select max(id) from video_style_asset
      where spec is not null and status <> 'pending_delete'
      group by provider, variant)
    on conflict do nothing`.execute(db);
}
