import { z } from 'zod';
import type { Context } from '../context.js';
import type { ResponsiveStyle, Style } from '../contracts/style.js';
import { flag, parseInput } from '../input/parse.js';
import { countUnneededRenditions } from '../repositories/assets/list.js';
import { scheduleDeletionOfUnneeded } from '../repositories/assets/transitions/delete.js';
import { scheduleMissing } from '../repositories/assets/transitions/schedule.js';
import { needsOf } from '../styles/catalog.js';
import { pruneStrayFiles } from './strays.js';

/** What `prune` removed, or in a dry run would remove. */
export interface PruneResult {
  dryRun: boolean;
  /**
   * How many renditions are now due for deletion by the workers, including any whose deletion was
   * stuck.
   */
  renditions: number;
  /** How many files no video or asset accounted for. */
  strayFiles: number;
  strayBytes: number;
}

/** Lists the configured styles, and keeps assets in step with them. */
export interface Styles {
  /** Gives every style, with its defaults filled in. */
  list(): (Style | ResponsiveStyle)[];
  /** Schedules the assets that videos lack, for one style or for all. */
  warm(style?: string): Promise<{ scheduled: number }>;
  /** Removes renditions that no style needs, and our own stray files that are over a day old. */
  prune(options?: { dryRun?: boolean }): Promise<PruneResult>;
}

export function createStyles(context: Context): Styles {
  const { database, registry, styles } = context;
  return {
    list: () => structuredClone(styles.all),
    async warm(name) {
      const needs = needsOf(name === undefined ? styles.plain : styles.resolve(name).parts);
      return { scheduled: await database.use((db) => scheduleMissing(db, needs)) };
    },
    async prune(options = {}) {
      const { dryRun } = parseInput(z.strictObject({ dryRun: flag.default(false) }), options);
      // A provider that is not loaded may have styles that this process does not know.
      const providers = [...registry.providers.keys()];
      const prune = dryRun ? countUnneededRenditions : scheduleDeletionOfUnneeded;
      const renditions = await database.use((db) => prune(db, providers, needsOf(styles.plain)));
      return { dryRun, renditions, ...(await pruneStrayFiles(context, dryRun)) };
    },
  };
}
