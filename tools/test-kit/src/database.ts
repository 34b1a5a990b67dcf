import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import pg from 'pg';
import { ensureProgram } from 'video-style-services';
import { onTestFinished } from 'vitest';
import { sharedServer } from './shared-server.js';

/** A database that is dropped when the test ends. */
export interface TestDatabase {
  url: string;
  /** Runs SQL, and returns the rows of its last statement. */
  query: <Row extends pg.QueryResultRow = pg.QueryResultRow>(
    sql: string,
    params?: unknown[],
  ) => Promise<Row[]>;
}

/** Core's `createVideoStyle`. Core's tests depend on this package, so it cannot import core. */
type CreateVideoStyle = (options: { databaseUrl: string }) => {
  migrate(): Promise<unknown>;
  close(): Promise<unknown>;
};

// The error is ignored because a lost connection also rejects the query, where the test sees it.
const connect = (connectionString: string) =>
  new pg.Pool({ connectionString, allowExitOnIdle: true }).on('error', () => undefined);

let adminPool: pg.Pool | undefined;
const admin = () => (adminPool ??= connect(sharedServer('postgres').url));
const urlOf = (name: string) => new URL(name, sharedServer('postgres').url).href;

/** Core's source and its build each get a template, as the build may be older than the source. */
const templates = new Map<CreateVideoStyle, Promise<string>>();

/** Creates an empty database on the PostgreSQL that the run shares. */
export const createDatabase = async (): Promise<TestDatabase> =>
  forThisTest(await cloneDatabase('template1'));

/**
 * Creates a database with all of core's migrations applied, by cloning a template. Pass the
 * `createVideoStyle` that the test imports: its migrations make the template, once in each process.
 */
export async function createMigratedDatabase(
  createVideoStyle: CreateVideoStyle,
): Promise<TestDatabase> {
  const template = templates.get(createVideoStyle) ?? createTemplate(createVideoStyle);
  templates.set(createVideoStyle, template);
  // One test's bad environment variable must not fail the tests after it.
  template.catch(() => templates.delete(createVideoStyle));
  return forThisTest(await cloneDatabase(await template));
}

/**
 * Dumps a database with `pg_dump`, and restores it into a new one. With `schemaFirst` the data is a
 * dump of its own, so triggers fire as it is loaded.
 */
export async function restoreElsewhere(
  url: string,
  { schemaFirst = false } = {},
): Promise<TestDatabase> {
  const [copy, pgDump, psql] = await Promise.all([
    createDatabase(),
    ensureProgram('pg_dump'),
    ensureProgram('psql'),
  ]);
  const run = promisify(execFile);
  const parts = schemaFirst ? [['--schema-only'], ['--data-only']] : [[]];
  const dumps = await Promise.all(
    parts.map((flags) => run(pgDump, [...flags, url], { maxBuffer: 2 ** 28 })),
  );
  const restoring = run(psql, ['--no-psqlrc', '--quiet', '--set=ON_ERROR_STOP=1', copy.url]);
  restoring.child.stdin?.end(dumps.map(({ stdout }) => stdout).join(''));
  await restoring;
  return copy;
}

/** Migrates and does nothing else. Whatever core stores on first use must be each clone's own. */
async function createTemplate(createVideoStyle: CreateVideoStyle): Promise<string> {
  const name = await cloneDatabase('template1');
  const videoStyle = createVideoStyle({ databaseUrl: urlOf(name) });
  await videoStyle.migrate().finally(() => videoStyle.close());
  return name;
}

async function cloneDatabase(template: string): Promise<string> {
  const name = `test_${randomBytes(8).toString('hex')}`;
  const create = `create database ${name} template ${template}`;
  // Copying files is the cheaper strategy. Before PostgreSQL 15 it is the only one, and has no name.
  await admin()
    .query(`${create} strategy file_copy`)
    .catch(() => admin().query(create));
  return name;
}

function forThisTest(name: string): TestDatabase {
  const url = urlOf(name);
  const pool = connect(url);
  onTestFinished(async () => {
    await pool.end();
    // Force is the last resort, as it raises an error in a client that is still disconnecting.
    await admin()
      .query(`drop database if exists ${name}`)
      .catch(() => admin().query(`drop database if exists ${name} with (force)`));
  });
  return {
    url,
    async query<Row extends pg.QueryResultRow>(sql: string, params?: unknown[]) {
      // For several statements, pg returns an array of results.
      return [await pool.query<Row>(sql, params)].flat().at(-1)?.rows ?? [];
    },
  };
}
