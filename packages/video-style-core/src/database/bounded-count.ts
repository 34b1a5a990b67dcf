import type { Db } from './query.js';
import { unlessSlow } from './transaction.js';

const maxCount = 10_000;
const maxCountMs = 1000;

/** Counts a list's matches. A count that is large or slow stops early, and is then a lower bound. */
export async function boundedCount(
  connection: Db,
  countUpTo: (db: Db, limit: number) => Promise<number>,
) {
  const found = await unlessSlow(connection, maxCountMs, (db) => countUpTo(db, maxCount + 1));
  return {
    count: Math.min(found ?? 0, maxCount),
    isExact: found !== undefined && found <= maxCount,
  };
}
