import { z } from 'zod';
import type { Attribution } from '../contracts/attribution.js';
import type { Database } from '../database/database.js';
import type { Db } from '../database/query.js';
import { inTransaction } from '../database/transaction.js';
import { attributionFields, recordAction } from '../history/history.js';
import { flag, parseInput } from '../input/parse.js';
import { claimEnvironment, readOwner } from '../repositories/environments.js';

/** Options of `claim`. */
export interface ClaimOptions extends Attribution {
  /** Tells whether this database is a copy, and changes and records nothing. Default: false. */
  dryRun?: boolean;
}

/** What `claim` found. */
export interface ClaimResult {
  /** The environment whose files were claimed: this process's. */
  environment: string;
  /** True if the database was a copy until now, and left the files of the original alone. */
  wasCopy: boolean;
  dryRun: boolean;
}

const schema = z.strictObject({ ...attributionFields, dryRun: flag.default(false) });

export async function claimDatabase(
  database: Database,
  environment: string,
  options: unknown,
): Promise<ClaimResult> {
  const { dryRun, ...by } = parseInput(schema, options);
  async function claim(db: Db): Promise<ClaimResult> {
    const { copyIdentity } = await readOwner(db, environment);
    // A backup that was restored in place keeps the identity, and still needs the time of the claim.
    if (!dryRun) {
      await claimEnvironment(db, environment);
      await recordAction(db, 'claim', by, { environment });
    }
    return { environment, wasCopy: copyIdentity !== null, dryRun };
  }
  return database.useSlow((db) => inTransaction(db, claim));
}

/** What the status and `doctor` say in a copy of the database. */
export const copyWarning = (environment: string) => ({
  message: `This database is a copy of the one that owns the files of "${environment}", so it syncs and deletes only the videos that were added to it.`,
  remedy:
    'If it replaces that database, run `video-style claim`. If it is for staging, give it its own VIDEO_STYLE_ENVIRONMENT.',
});
