import assert from 'node:assert/strict';
import { sql } from 'kysely';
import { clock } from '../assets/conditions.js';
import { openDatabase } from '../database/database.js';
import { interval, iso, onlyRow, rows } from '../database/query.js';
import type { Plugin } from '../contracts/plugin.js';
import { createRegistry } from '../plugins/registry.js';
import { createAssetRepository } from '../retry-reset/repository.js';
import { hourMs, type HandlerHarness, type SeedRow } from './handler-harness.js';
import { firstHandler } from './registration.js';

const insertion = (provider: string, row: SeedRow) => sql`
  video as (
    insert into video_style_video
      (id, name, size, checksum, type, extension, width, height, duration, has_audio, storage_key)
    values (gen_random_uuid(), 'contract.mp4', 1, gen_random_uuid()::text,
      'video/mp4', 'mp4', 2, 2, 1, false, 'contract.mp4')
    returning id
  ), asset as (
    insert into video_style_asset
      (video_id, provider, variant, status, sync_retry_after, sync_attempts, last_error, last_error_cause)
    values ((select id from video), ${provider}, 'contract', ${row.status},
      ${row.retryInMs === null ? null : sql`${clock} + ${interval(row.retryInMs)}`},
      ${row.attempts}, ${row.error}, ${row.cause})
    returning id
  )`;

const everyRow = sql`
  select id::text, ${iso(sql`sync_retry_after`)} as time, to_jsonb(asset) - 'sync_retry_after' as columns
  from video_style_asset asset`;

/** The harness for a plugin whose handler uses the shared asset table. It needs an empty database. */
export async function sharedTableHarness(
  plugin: Plugin,
  databaseUrl: string,
): Promise<HandlerHarness> {
  const database = openDatabase(databaseUrl);
  const insert = async (provider: string, row: SeedRow) => {
    const query = sql`select id::text from asset`;
    return (
      await database.use((db) => onlyRow<{ id: string }>(db, query, insertion(provider, row)))
    ).id;
  };
  const read = async () => {
    const stored = await database.use((db) =>
      rows<{ id: string; time: string | null; columns: object }>(db, everyRow),
    );
    return stored.map(({ id, time, columns }) => ({
      ...columns,
      id,
      retryAfter: time ? new Date(time) : null,
    }));
  };

  try {
    const handler = firstHandler(
      createRegistry([plugin], (id) => createAssetRepository(database, id)),
    );
    await database.migrate();
    assert.equal(
      (await read()).length,
      0,
      'The contract resets retries, so it needs an empty database',
    );
    const bystander = { retryInMs: hourMs, attempts: 1, error: 'Down', cause: 'auth' } as const;
    await insert(`not-${handler.id}`, { status: 'pending_sync', ...bystander });
    return {
      handler,
      insert: (row) => insert(handler.id, row),
      rows: read,
      async now() {
        const query = sql`select ${iso(clock)} as time`;
        return new Date((await database.use((db) => onlyRow<{ time: string }>(db, query))).time);
      },
      close: () => database.close(),
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
