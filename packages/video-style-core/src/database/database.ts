import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { TimeoutError, within } from '../deadline.js';
import { codeOf, messageOf, VideoStyleError } from '../errors.js';
import { assertSchema } from './ledger.js';
import { migrate } from './migrate.js';
import { withoutHostPlugins, type Db, type HostDb } from './query.js';

const connectTimeoutMs = 5000;

/** A pooler can accept a login while its server is down, and then say nothing. */
const firstAnswerMs = 6000;

/** System errors, and the SQLSTATEs for a lost connection, a refused login or a stopping server. */
const connectionCodes =
  /^(E[A-Z_]{4,}|08...|28...|3D000|53300|57P0.|.*CERT.*|UNABLE_TO_.*|ERR_(TLS|SSL).*)$/;
const connectionMessages =
  /connection (terminated|error)|timeout (exceeded|expired)|not queryable|SSL|SASL|password must/i;

const insufficientPrivilege = '42501';

export interface Database {
  /** Runs work once the schema is known to fit, and turns a lost connection into a clear error. */
  use<Result>(work: (db: Db) => Promise<Result>, transaction?: HostDb): Promise<Result>;
  /** Like `use`, but looks at the schema afresh. */
  verify(): Promise<void>;
  migrate(): Promise<{ applied: string[] }>;
  close(): Promise<void>;
}

function connect(connectionString: string, clients: Set<pg.Client>): Db {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: connectTimeoutMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    fallback_application_name: 'video-style',
  });
  // A cut connection fails its query. Without listeners it would end the process as well.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => clients.add(client.on('error', () => undefined)));
  pool.on('remove', (client) => clients.delete(client));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

function explain(error: unknown, url: string | undefined): unknown {
  if (error instanceof VideoStyleError) return error;
  const code = codeOf(error);
  const reason = messageOf(error);
  if (code === insufficientPrivilege) {
    const message = `The database refuses this user: ${reason}.`;
    const remedy = 'Grant that, or name another user in DATABASE_URL.';
    return new VideoStyleError('invalid_config', message, { remedy, cause: error });
  }
  const isLost = code ? connectionCodes.test(code) : connectionMessages.test(reason);
  if (!isLost && !(error instanceof TimeoutError)) return error;
  const host = url && URL.canParse(url) ? new URL(url).host : '';
  const remedy = /SSL|TLS|certificate/i.test(reason)
    ? 'Check sslmode in DATABASE_URL: only disable, or none, connects without TLS.'
    : 'Check DATABASE_URL and that PostgreSQL is running.';
  return new VideoStyleError(
    'database_unreachable',
    `Cannot reach the database${host && ` at ${host}`}: ${reason}.`,
    { remedy, cause: error },
  );
}

export function openDatabase(source: HostDb | string): Database {
  const url = typeof source === 'string' ? source : undefined;
  const clients = new Set<pg.Client>();
  const db = typeof source === 'string' ? connect(source, clients) : withoutHostPlugins(source);
  let schemaFits = false;
  let isSilent = false;
  let closing: Promise<void> | undefined;

  async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw explain(error, url);
    }
  }

  async function promptly(question: Promise<unknown>): Promise<void> {
    try {
      await within(firstAnswerMs, question);
      isSilent = false;
    } catch (error) {
      isSilent = error instanceof TimeoutError;
      throw error;
    }
  }

  return {
    use: (work, transaction) =>
      explained(async () => {
        const connection = transaction ? withoutHostPlugins(transaction) : db;
        if (!schemaFits) await promptly(assertSchema(connection));
        schemaFits = true;
        return work(connection);
      }),
    verify: () => explained(() => promptly(assertSchema(db))),
    migrate: () =>
      explained(async () => {
        await promptly(sql`select 1`.execute(db));
        const result = await migrate(db);
        schemaFits = true;
        return result;
      }),
    async close() {
      if (!url) return;
      closing ??= db.destroy();
      // The pool would wait for ever for a query that a silent server never answers.
      if (isSilent) for (const client of clients) void client.end();
      await closing;
    },
  };
}
