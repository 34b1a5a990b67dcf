import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { migrations } from 'video-style-core';
import { createDatabase } from 'video-style-test-kit';
import { describe, expect, it, onTestFinished } from 'vitest';

const released = join(import.meta.dirname, 'released');

/** Sends recorded statements in order, and gives how many rows each one read or wrote. */
async function replay(client, statements, midway = () => undefined) {
  const currentTokens = new Map();
  const counts = [];
  for (const [position, { text, values, tokens }] of statements.entries()) {
    if (position === Math.floor(statements.length / 2)) midway();
    // The database draws each lease token at random, so later statements need the new ones.
    const current = JSON.stringify(values).replace(
      /[\da-f-]{36}/g,
      (id) => currentTokens.get(id) ?? id,
    );
    const { rows, rowCount } = await client.query(text, JSON.parse(current));
    tokens.forEach((token, row) => currentTokens.set(token, JSON.parse(rows[row].json).token));
    // The recording has waits of one millisecond, which a fast replay must not overtake.
    if (values.includes(1)) await client.query('select pg_sleep(0.002)');
    // The ledger is the one table that is meant to differ.
    counts.push([text, text.includes('breaking') ? null : rowCount]);
  }
  return counts;
}

describe.each(readdirSync(released))('the statements of %s', (version) => {
  const read = (name) => readFileSync(join(released, version, name), 'utf8');
  const statements = JSON.parse(read('statements.json'));
  const later = Object.keys(migrations).filter((name) => !read('database.sql').includes(name));

  /** Opens the sample, and applies the migrations that come before the named one. */
  async function sampleBefore(name) {
    const { url, query } = await createDatabase();
    await query(read('database.sql'));
    const pool = new pg.Pool({ connectionString: url });
    const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    const client = await pool.connect();
    onTestFinished(() => (client.release(), pool.end()));
    for (const earlier of later.slice(0, later.indexOf(name))) await migrations[earlier].up(db);
    return { client, query, migrate: () => migrations[name].up(db) };
  }

  it('can be replayed on its own schema, with the same results each time', async () => {
    const replayAfresh = async () => replay((await sampleBefore(later[0])).client, statements);
    expect(await replayAfresh()).toEqual(await replayAfresh());
  });

  it.for(later)('work beside %s, unless a migration refuses them', async (name, { skip }) => {
    const before = await sampleBefore(later[0]);
    const after = await sampleBefore(name);
    await after.migrate();
    const breaking = await after.query(
      'select from video_style_migration where breaking and name = any($1)',
      [later],
    );
    skip(breaking.length > 0, 'The release refuses this schema.');
    const expected = await replay(before.client, statements);
    expect(await replay(after.client, statements)).toEqual(expected);

    const during = await sampleBefore(name);
    let migrating;
    expect(await replay(during.client, statements, () => (migrating = during.migrate()))).toEqual(
      expected,
    );
    await migrating;
  });
});
