import { sql, type Kysely, type RawBuilder } from 'kysely';

export type Db = Kysely<unknown>;
export type Sql = RawBuilder<unknown>;

/** A host's Kysely or transaction. By shape, since its tables cannot be inferred from the latter. */
export interface HostDb {
  readonly isTransaction: boolean;
  withoutPlugins(): unknown;
}

/** The host's connection without its plugins, which would rename our columns. */
export function ownView(db: HostDb): Db {
  return db.withoutPlugins() as Db;
}

/**
 * Runs a query and reads its rows as JSON text, so that a host's type parsers cannot change them.
 * `steps` are common table expressions that go before it.
 */
export async function rows<Row>(db: Db, query: Sql, steps?: Sql): Promise<Row[]> {
  const result = await sql<{ json: string }>`
    with ${steps ? sql`${steps},` : sql``} result as (${query})
    select to_json(result.*)::text as json from result`.execute(db);
  return result.rows.map(({ json }) => JSON.parse(json) as Row);
}

export async function firstRow<Row>(db: Db, query: Sql, steps?: Sql): Promise<Row | undefined> {
  return (await rows<Row>(db, query, steps))[0];
}

/** For a query that always gives one row. */
export async function onlyRow<Row>(db: Db, query: Sql, steps?: Sql): Promise<Row> {
  const row = await firstRow<Row>(db, query, steps);
  if (!row) throw new Error('The query gave no row.');
  return row;
}

export async function countRows(db: Db, selection: Sql): Promise<number> {
  const query = sql`select count(*) as count from (${selection}) selection`;
  return (await onlyRow<{ count: number }>(db, query)).count;
}

export async function changedRows(db: Db, statement: Sql): Promise<number> {
  return Number((await statement.execute(db)).numAffectedRows ?? 0);
}

/** Joins the caller's transaction, or opens one in which each statement sees fresh rows. */
export function inTransaction<Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<Result> {
  if (db.isTransaction) return work(db);
  return db.transaction().setIsolationLevel('read committed').execute(work);
}

/** Held until the transaction ends, which also holds behind a transaction pooler. */
export async function lock(db: Db, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${`video_style:${name}`}, 0))`.execute(
    db,
  );
}

/** A time as ISO 8601 in UTC, whatever the session's time zone. */
export const iso = (time: Sql) =>
  sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

export const interval = (ms: number) => sql`(${ms}::float8 * interval '1 millisecond')`;

export const jsonb = (value: unknown) =>
  sql`${value === undefined ? null : JSON.stringify(value)}::jsonb`;

/** Joins the conditions that are given. */
export function allOf(...conditions: (Sql | undefined | false)[]): Sql {
  const given = conditions.filter((condition) => typeof condition === 'object');
  return given.length > 0 ? sql.join(given, sql` and `) : sql`true`;
}
