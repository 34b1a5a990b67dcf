import { sql } from 'kysely';
import { z } from 'zod';
import { scheduleDeletion, scheduleMissing } from '../assets/schedule.js';
import type { Context } from '../context.js';
import { countRows, jsonb } from '../database/query.js';
import { flag, parseInput } from '../input/parse.js';
import { pruneStrayFiles } from '../storage/strays.js';
import { needsOf } from './catalog.js';
import type { ResponsiveStyle, Style } from '../contracts/style.js';

/** What `prune` removed, or in a dry run would remove. */
export interface PruneResult {
  dryRun: boolean;
  /** Due for deletion by the workers, including any whose deletion was stuck. */
  renditions: number;
  strayFiles: number;
  strayBytes: number;
}

/** The configured styles, and keeping assets in step with them. */
export interface Styles {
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
      const isUnneeded = sql`
        asset.spec is not null
        and asset.provider = any(${[...registry.providers.keys()]}::text[])
        and (asset.provider, asset.variant) not in (
          select * from jsonb_to_recordset(${jsonb(needsOf(styles.plain))})
            as need (provider text, variant text))`;
      const renditions = await database.use((db) =>
        dryRun
          ? countRows(db, sql`select from video_style_asset asset where ${isUnneeded}`)
          : scheduleDeletion(db, isUnneeded),
      );
      return { dryRun, renditions, ...(await pruneStrayFiles(context, dryRun)) };
    },
  };
}
