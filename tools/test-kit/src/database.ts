import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { testRun } from './test-run.js';

export interface TestDatabase {
  url: string;
  /** Runs on a connection of its own, so it still works after a test has cut all others. */
  query: <Row extends pg.QueryResultRow = pg.QueryResultRow>(
    sql: string,
    params?: unknown[],
  ) => Promise<Row[]>;
}

/** A fresh, empty database on the run's PostgreSQL. */
export async function createDatabase(): Promise<TestDatabase> {
  const { postgresUrl } = testRun();
  const name = `test_${randomBytes(8).toString('hex')}`;
  // Copying files is the cheaper way, and the only one before PostgreSQL 15 gave it a name.
  await query(postgresUrl, `create database ${name} strategy file_copy`).catch(() =>
    query(postgresUrl, `create database ${name}`),
  );
  onTestFinished(async () => {
    // Force comes second: it would raise an error in a client that is just saying goodbye.
    await query(postgresUrl, `drop database if exists ${name}`).catch(() =>
      query(postgresUrl, `drop database if exists ${name} with (force)`),
    );
  });
  const url = new URL(name, postgresUrl).href;
  return { url, query: (sql, params) => query(url, sql, params) };
}

async function query<Row extends pg.QueryResultRow>(url: string, sql: string, params?: unknown[]) {
  // A lost connection also rejects the query, which is where the test should see it.
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    // Several statements give several results.
    const results = [await client.query<Row>(sql, params)].flat();
    return results.at(-1)?.rows ?? [];
  } finally {
    await client.end();
  }
}
