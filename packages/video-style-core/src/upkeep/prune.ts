import { z } from 'zod';
import type { Context } from '../context.js';
import type { Attribution } from '../contracts/attribution.js';
import type { Db } from '../database/query.js';
import { inYieldingTransaction } from '../database/transaction.js';
import { attributionFields, recordAction } from '../history/history.js';
import { flag, parseInput } from '../input/parse.js';
import { countUnneededRenditions } from '../repositories/assets/list.js';
import { scheduleDeletionOfUnneeded } from '../repositories/assets/transitions/delete.js';
import { readOwner } from '../repositories/environments.js';
import { setHistorySelection } from '../repositories/history.js';
import { refreshStyles } from '../repositories/stored-styles.js';
import { needsOf, storedForOthers } from '../styles/catalog.js';
import { pruneStrayFiles } from './strays.js';

/** Options of `styles.prune`. */
export interface PruneOptions extends Attribution {
  /** Counts what it would remove, and changes and records nothing. Default: false. */
  dryRun?: boolean;
}

/** What `prune` removed, or in a dry run would remove. */
export interface PruneResult {
  dryRun: boolean;
  /** How many renditions are now due for deletion by the workers, including any whose deletion was stuck. */
  renditions: number;
  /** How many files no video or asset accounted for. */
  strayFiles: number;
  strayBytes: number;
}

const schema = z.strictObject({ ...attributionFields, dryRun: flag.default(false) });

export async function prune(
  context: Omit<Context, 'deploymentId'>,
  options: unknown,
): Promise<PruneResult> {
  const { config, database, registry, styles } = context;
  const { dryRun, ...by } = parseInput(schema, options);
  const owner = await database.useSlow((db) => readOwner(db, config.environment));
  async function readScope(db: Db) {
    await refreshStyles(db, styles);
    const needs = [
      ...needsOf(styles.plain),
      ...storedForOthers(styles).flatMap((row) => row.needs),
    ];
    // A provider that is not loaded may have styles that this process does not know.
    return { owner, providers: [...registry.providers.keys()], needs };
  }
  // To a copy, every file that the real database has added since the dump looks like a stray.
  const pruneStrays = async () =>
    owner.copyIdentity === null
      ? pruneStrayFiles(context, dryRun)
      : { strayFiles: 0, strayBytes: 0 };
  if (dryRun) {
    const renditions = await database.useSlow(async (db) =>
      countUnneededRenditions(db, await readScope(db)),
    );
    return { dryRun, renditions, ...(await pruneStrays()) };
  }

  async function pruneRenditions(db: Db) {
    const renditions = await scheduleDeletionOfUnneeded(db, await readScope(db));
    return { renditions, entryId: await recordAction(db, 'prune', by, { renditions }) };
  }
  const { renditions, entryId } = await database.useSlow((db) =>
    inYieldingTransaction(db, { turn: 'prune' }, pruneRenditions),
  );
  const strays = await pruneStrays();
  await database.use((db) =>
    setHistorySelection(db, entryId, { renditions, strayFiles: strays.strayFiles }),
  );
  return { dryRun, renditions, ...strays };
}
