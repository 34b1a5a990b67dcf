import { sql, type Kysely } from 'kysely';
import { VideoStyleError } from '../errors.js';
import { initial } from './migrations/0001-initial.js';
import { inTransaction, lock, onlyRow, ownView, rows, type Db } from './query.js';

const scripts = { video_style_0001_initial: initial };

type MigrationName = keyof typeof scripts;

const names = Object.keys(scripts) as MigrationName[];

async function missingMigrations(db: Db): Promise<MigrationName[]> {
  // Not to_regclass: its cache can miss a table that another process made while we held no lock.
  const { present } = await onlyRow<{ present: boolean }>(
    db,
    sql`select exists (
      select from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where relname = 'video_style_migration' and nspname = any(current_schemas(false))
    ) as present`,
  );
  if (!present) return names;
  const ledger = await rows<{ name: string; breaking: boolean }>(
    db,
    sql`select name, breaking from video_style_migration`,
  );
  // A later version says whether this one can go on beside it, as in a rolling upgrade.
  const unknown = ledger.find(({ name, breaking }) => breaking && !(name in scripts));
  if (unknown) {
    throw new VideoStyleError(
      'schema_newer',
      `The database has a newer schema (${unknown.name}) than this version knows. Upgrade the video-style packages, then run \`video-style migrate\`.`,
    );
  }
  return names.filter((name) => !ledger.some((row) => row.name === name));
}

function apply(db: Db, name: MigrationName): Promise<boolean> {
  return inTransaction(db, async (transaction) => {
    await lock(transaction, 'migrate');
    if (!(await missingMigrations(transaction)).includes(name)) return false;
    await sql`
      create table if not exists video_style_migration (
        name text primary key,
        breaking boolean not null default true,
        applied_at timestamptz not null default now()
      )`.execute(transaction);
    await sql.raw(scripts[name]).execute(transaction);
    await sql`insert into video_style_migration (name) values (${name})`.execute(transaction);
    return true;
  });
}

export async function migrate(db: Db): Promise<{ applied: string[] }> {
  const applied = [];
  for (const name of await missingMigrations(db)) if (await apply(db, name)) applied.push(name);
  return { applied };
}

export async function assertSchema(db: Db): Promise<void> {
  const missing = await missingMigrations(db);
  if (missing.length === 0) return;
  const state = missing.length === names.length ? 'has no video-style tables' : 'is out of date';
  throw new VideoStyleError(
    'schema_missing',
    `The database ${state}. Run \`video-style migrate\`.`,
  );
}

/**
 * The migrations by name, for a host's own Kysely `Migrator`. Each also keeps video-style's own
 * ledger, so running them both ways is harmless.
 */
export const migrations = Object.fromEntries(
  names.map((name) => [
    name,
    {
      async up<Tables>(db: Kysely<Tables>) {
        await apply(ownView(db), name);
      },
    },
  ]),
) as Record<MigrationName, { up<Tables>(db: Kysely<Tables>): Promise<void> }>;

/** Tells this database from others that share a Redis or a temporary folder. */
export async function databaseFingerprint(db: Db): Promise<string> {
  const query = sql`
    select left(md5(current_database() || extract(epoch from min(applied_at))::numeric(16, 3)), 10) as id
    from video_style_migration`;
  return (await onlyRow<{ id: string }>(db, query)).id;
}
