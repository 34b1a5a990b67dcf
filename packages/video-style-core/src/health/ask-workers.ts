import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Context } from '../context.js';
import { jsonb, rows } from '../database/query.js';
import { checkTimeoutMs, type Check } from './checks.js';
import { isLive } from './live.js';

interface Report {
  name: string;
  providers: string[];
  checks: Check[];
  answered: boolean;
}

const pollMs = 100;

const silence = (name: string): Check => ({
  name: 'worker',
  from: `worker ${name}`,
  status: 'failed',
  message: 'It did not answer the request for a check.',
  remedy: 'Read its log, and restart it if it is stuck.',
});

/** Has every live worker run its checks afresh, and waits for their answers. */
export async function askWorkers({ database }: Context): Promise<Report[]> {
  const request = sql`
    update video_style_worker set checks_requested = checks_requested + 1 where ${isLive}
    returning id, checks_requested as request`;
  const asked = await database.use((db) => rows(db, request));
  // A worker that has died drops out once its heartbeat is old.
  const answers = sql`
    select name, providers, checks, checks_answered >= request as answered
    from video_style_worker join jsonb_to_recordset(${jsonb(asked)}) as asked (id uuid, request int) using (id)
    where ${isLive} order by name`;
  // A check that was already running has to end before the one that we asked for starts.
  const deadline = performance.now() + 2 * checkTimeoutMs + 5000;
  for (;;) {
    const reports = await database.use((db) => rows<Report>(db, answers));
    if (reports.every(({ answered }) => answered) || performance.now() > deadline) {
      return reports.map((report) =>
        report.answered ? report : { ...report, checks: [silence(report.name)] },
      );
    }
    await sleep(pollMs);
  }
}

/** Why each provider's retries should not be released, by what the workers see right now. */
export async function objectionsFromWorkers(context: Context): Promise<Map<string, string>> {
  const reports = await askWorkers(context);
  const objections = new Map<string, string>();
  for (const id of context.registry.providers.keys()) {
    const workers = reports.filter(({ providers }) => providers.includes(id));
    const failure = workers
      .flatMap(({ checks }) => checks)
      .find(({ status, provider = id }) => status === 'failed' && provider === id);
    if (failure) {
      const { from, message, remedy = '' } = failure;
      objections.set(id, `The check failed on ${from}: ${message} ${remedy}`.trim());
    } else if (workers.length === 0) {
      objections.set(id, 'No running worker has this provider, so none could check it.');
    }
  }
  return objections;
}
