import { expressionBuilder, sql } from 'kysely';
import { ago, allOf, interval, iso, msBetween, now } from '../database/expressions.js';
import { rows, type Db } from '../database/query.js';
import type { Tables, Timestamp } from '../database/tables.js';

const cron = expressionBuilder<Tables, 'video_style_cron'>();

/**
 * Starts a run in each scope whose last run is an interval old, or with `force` in all of them, and
 * gives the scopes that this process won.
 */
export function electRuns(db: Db, scopes: string[], intervalMs: number, force: boolean) {
  // The order is fixed, so that two workers cannot deadlock on the rows.
  const runs = scopes
    .toSorted()
    .map((scope) => ({ scope, started_at: now, period: interval(intervalMs) }));
  // A tenth of slack lets a lone worker win every tick of its own timer.
  const isOld = cron('video_style_cron.started_at', '<=', ago(intervalMs * 0.9));
  const election = db
    .insertInto('video_style_cron')
    .values(runs)
    .onConflict((conflict) =>
      conflict
        .column('scope')
        .doUpdateSet({ started_at: now, period: interval(intervalMs) })
        .where(allOf(!force && isOld)),
    )
    .returning(['scope', 'started_at as startedAt']);
  return rows(db, election);
}

/** No newer run has started in the scope. */
export const isLatestRun = (scope: string, startedAt: Timestamp) =>
  cron.exists(
    cron
      .selectFrom('video_style_cron')
      .where('scope', '=', scope)
      .where('started_at', '=', startedAt),
  );

const isStale = sql<boolean>`${cron.ref('started_at')} + 3 * ${cron.ref('period')} < ${ago(2000)}`;

/** The last run of each scope, newest first, as a subquery. */
export const lastRuns = (db: Db) =>
  db
    .selectFrom('video_style_cron')
    .select((eb) => [
      'scope',
      iso(eb.ref('started_at')).as('startedAt'),
      msBetween(eb.ref('started_at'), now).as('ageMs'),
      isStale.as('stale'),
    ])
    .orderBy('started_at', 'desc');
