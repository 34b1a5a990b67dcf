import type { Database } from '../database/database.js';
import type { Db } from '../database/query.js';
import {
  chooseProbe,
  findDue,
  findProbe,
  type DueAsset,
  type DueGroup,
  type ProviderRun,
} from '../repositories/assets/due.js';

const pageSize = 500;

/** New assets and polls go first, so that a backlog of retries does not keep a new video waiting. */
const groups: DueGroup[] = ['new', 'polls', 'deletions', 'retries'];

/** The due assets of one provider, for one cron run. */
export interface DueAssets {
  provider: string;
  /** Makes one pass over what is due. An asset that is still waiting comes again in the next pass. */
  pages(): AsyncIterable<DueAsset[]>;
}

export function dueAssetsOf(database: Database, run: ProviderRun): DueAssets {
  let hasChosenProbe = false;
  let wasPaused = false;

  async function probe(db: Db): Promise<DueAsset[]> {
    if (!hasChosenProbe) await chooseProbe(db, run);
    hasChosenProbe = true;
    return findProbe(db, run);
  }

  async function* pagesOf(group: DueGroup): AsyncGenerator<DueAsset[]> {
    // After a pause the oldest new assets may be the bad batch that caused it, so they go last.
    const direction = wasPaused && group === 'new' ? 'desc' : 'asc';
    let after: string | undefined;
    do {
      const position = { after, limit: pageSize, direction } as const;
      const page: DueAsset[] = await database.useSlow((db) => findDue(db, run, group, position));
      if (page.length > 0) yield page;
      after = page.length === pageSize ? page.at(-1)?.id : undefined;
    } while (after !== undefined);
  }

  return {
    provider: run.provider,
    async *pages() {
      const probed = await database.useSlow(probe);
      wasPaused ||= probed.length > 0;
      if (probed.length > 0) yield probed;
      for (const group of groups) yield* pagesOf(group);
    },
  };
}
