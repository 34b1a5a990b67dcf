import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { applyMigration } from '../src/database/migrate.js';
import { createIndex } from '../src/database/migrations/create-index.js';
import { hostKysely, openTransaction, sessionWhere, setUp } from './support/system.js';

const index = {
  breaking: false,
  inSteps: (db) => createIndex(db, 'video_style_sample', 'video_style_asset (variant)'),
};
const isValid = `select indisvalid from pg_index where indexrelid = to_regclass('video_style_sample')`;

async function withAssets() {
  const system = await setUp();
  await system.seed(2);
  return { ...system, db: hostKysely(system.url) };
}

describe('a migration', () => {
  it.each([true, false])('writes into the ledger that breaking is %s', async (breaking) => {
    const { db, another } = await withAssets();
    await applyMigration(db, 'video_style_9999', { breaking, script: 'select 1' });
    const code = await another()
      .ping()
      .catch((error) => error.code);
    expect(code).toBe(breaking ? 'schema_newer' : undefined);
  });

  it('lets writers through while its script waits for a table', async () => {
    const { db, url, query, seed } = await withAssets();
    const reader = await openTransaction(url);
    await reader.query('select from video_style_asset');
    const script = 'alter table video_style_asset add column sample text';
    const applying = applyMigration(db, 'video_style_9999', { breaking: false, script });
    await sessionWhere(query, `wait_event = 'relation'`);
    await seed(1);
    await reader.query('commit');
    expect(await applying).toBe(true);
  });

  it('builds an index while writers go on, once for several processes', async () => {
    const { db, url, query, seed } = await withAssets();
    // The build has to wait for this transaction, which keeps it running for as long as the test needs.
    const writer = await openTransaction(url);
    await writer.query(`update video_style_asset set last_error = 'Held'`);
    const applying = Promise.all(
      [1, 2, 3].map(() => applyMigration(db, 'video_style_9999', index)),
    );
    await sessionWhere(query, `wait_event = 'virtualxid'`);
    await seed(1);
    await writer.query('commit');
    expect((await applying).filter(Boolean)).toHaveLength(1);
    expect(await query(isValid)).toEqual([{ indisvalid: true }]);
  });

  it('builds an index again whose build was cut short', async () => {
    const { db, query } = await withAssets();
    await expect(
      sql`create unique index concurrently video_style_sample on video_style_asset (variant)`.execute(
        db,
      ),
    ).rejects.toThrow();
    expect(await query(isValid)).toEqual([{ indisvalid: false }]);
    await applyMigration(db, 'video_style_9999', index);
    expect(await query(isValid)).toEqual([{ indisvalid: true }]);
  });

  it('builds an index inside a host’s transaction too', async () => {
    const { db, query } = await withAssets();
    await db
      .transaction()
      .execute((transaction) => applyMigration(transaction, 'video_style_9999', index));
    expect(await query(isValid)).toEqual([{ indisvalid: true }]);
  });
});
