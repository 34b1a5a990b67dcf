import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { iso, now } from '../database/expressions.js';
import { onlyRow, valueOf, type Db } from '../database/query.js';
import { hasStatus } from './assets/conditions.js';
import { heldProviders } from './breaker.js';
import { lastRuns } from './cron.js';
import { liveWorkers } from './workers.js';

/** Reads what is working on the assets, in one query whose cost does not grow with their number. */
export function readActivityRows(db: Db) {
  const running = db
    .selectFrom('video_style_asset')
    .select((eb) => ['provider', eb.fn.countAll<number>().as('count')])
    .where(hasStatus('syncing'))
    .groupBy('provider');
  const query = db.selectNoFrom([
    iso(now).as('now'),
    jsonArrayFrom(lastRuns(db)).as('runs'),
    jsonArrayFrom(running).as('running'),
    jsonArrayFrom(liveWorkers(db)).as('workers'),
    jsonArrayFrom(heldProviders(db)).as('holds'),
  ]);
  return onlyRow(db, query);
}

export const readDatabaseTime = (db: Db) => valueOf(db, iso(now));
