import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { sql } from 'kysely';
import type { Context } from '../context.js';
import { jsonb, onlyRow } from '../database/query.js';
import type { AttemptTotals } from '../sync/totals.js';
import { runLocalChecks, type QueueCheck } from './checks.js';

/** What a worker says of itself. */
export interface PresenceOptions {
  queue: 'redis' | 'postgres';
  checkQueue: QueueCheck;
}

/** A worker's heartbeat, which also carries its health checks. */
export interface Presence {
  /** How often to call `beat`. */
  readonly intervalMs: number;
  beat(): Promise<void>;
  /** Saves the attempt counts and signs off. */
  leave(): Promise<void>;
}

const recheckMs = 300_000;

export function createPresence(
  context: Context,
  totals: AttemptTotals,
  { queue, checkQueue }: PresenceOptions,
): Presence {
  const { config, database, registry } = context;
  const id = randomUUID();
  const name = `${hostname()}:${process.pid}`;
  let checkedAt = -Infinity;
  let isChecking = false;

  async function report(request: number): Promise<void> {
    isChecking = true;
    try {
      const checks = await runLocalChecks(context, `worker ${name}`, checkQueue);
      const answer = sql`
        update video_style_worker set checks = ${jsonb(checks)}, checks_answered = ${request}
        where id = ${id}`;
      await database.use((db) => answer.execute(db));
      checkedAt = performance.now();
    } catch {
      // The database is away. The next heartbeat reports that, and asks again.
    } finally {
      isChecking = false;
    }
  }

  return {
    intervalMs: Math.min(config.cronInterval, 1000),
    async beat() {
      const upsert = sql`
        insert into video_style_worker (id, name, queue, environment, providers)
        values (${id}, ${name}, ${queue}, ${config.environment}, ${[...registry.providers.keys()]})
        on conflict (id) do update set seen_at = now()
        returning checks_requested as requested, checks_answered as answered`;
      const { requested, answered } = await database.use(async (db) => {
        await totals.flush(db);
        return onlyRow<{ requested: number; answered: number }>(db, upsert);
      });
      const isWanted = requested > answered || performance.now() - checkedAt > recheckMs;
      // Not awaited: a silent provider must not stop the heartbeat.
      if (isWanted && !isChecking) void report(requested);
    },
    leave: () =>
      database.use(async (db) => {
        await totals.flush(db);
        await sql`delete from video_style_worker where id = ${id}`.execute(db);
      }),
  };
}
