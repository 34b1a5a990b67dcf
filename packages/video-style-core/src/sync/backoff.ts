import { sql } from 'kysely';
import type { Sql } from '../database/query.js';

export const maxWaitMs = 6 * 3_600_000;

/** A minute, doubling to the maximum, less up to a tenth so that failures do not return as one. */
export const backoff = (earlierAttempts: Sql) => sql`
  (least(60000 * 2 ^ least(${earlierAttempts}, 20), ${sql.lit(maxWaitMs)})
    * (1 - random() / 10) * interval '1 millisecond')`;
