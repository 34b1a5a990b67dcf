import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { testRun } from './test-run.js';

export interface TestDatabase {
  url: string;
  query: <Row extends pg.QueryResultRow = pg.QueryResultRow>(
    sql: string,
    params?: unknown[],
  ) => Promise<Row[]>;
}

// A lost connection also rejects the query, which is where the test should see it.
const connect = (connectionString: string) =>
  new pg.Pool({ connectionString, allowExitOnIdle: true }).on('error', () => undefined);

let server: pg.Pool | undefined;

/** A fresh, empty database on the run's PostgreSQL. */
export async function createDatabase(): Promise<TestDatabase> {
  const { postgresUrl } = testRun();
  const owner = (server ??= connect(postgresUrl));
  const name = `test_${randomBytes(8).toString('hex')}`;
  // Copying files is the cheaper way, and the only one before PostgreSQL 15 gave it a name.
  await owner
    .query(`create database ${name} strategy file_copy`)
    .catch(() => owner.query(`create database ${name}`));
  const url = new URL(name, postgresUrl).href;
  const pool = connect(url);
  onTestFinished(async () => {
    await pool.end();
    // Force comes second: it would raise an error in a client that is just saying goodbye.
    await owner
      .query(`drop database if exists ${name}`)
      .catch(() => owner.query(`drop database if exists ${name} with (force)`));
  });
  return {
    url,
    async query<Row extends pg.QueryResultRow>(sql: string, params?: unknown[]) {
      // Several statements give several results.
      return [await pool.query<Row>(sql, params)].flat().at(-1)?.rows ?? [];
    },
  };
}
