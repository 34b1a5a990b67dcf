import { z } from 'zod';
import type { Context } from '../context.js';
import type { RetireOptions, RetireResult } from '../contracts/moving.js';
import type { Db } from '../database/query.js';
import { inYieldingTransaction } from '../database/transaction.js';
import { invalidInput } from '../errors.js';
import { attributionFields, recordAction } from '../history/history.js';
import { callback, flag, line, parseInput } from '../input/parse.js';
import { quote } from '../input/text.js';
import { readCopies, readSyncedElsewhere, type SyncedCopy } from '../repositories/assets/copies.js';
import { scheduleDeletionOfRetired } from '../repositories/assets/transitions/delete.js';
import { readFailingProviders } from '../repositories/delivery-watch.js';
import { readOwner, type Owner } from '../repositories/environments.js';
import { setHistorySelection } from '../repositories/history.js';
import { publishStyleNeeds, readPublishedStyles } from '../repositories/style-needs.js';
import { countLiveVideos, liveVideoIdsAfter } from '../repositories/videos.js';
import { reasonToKeep, stylesMovedFrom, stylesNaming, type Situation } from './judge.js';
import { readStylesInUse } from './styles-in-use.js';

type System = Pick<Context, 'config' | 'database' | 'registry' | 'styles'>;

const providerSchema = z.object({ provider: line(64) });
const schema = z.strictObject({
  ...attributionFields,
  dryRun: flag.default(false),
  onProgress: callback<NonNullable<RetireOptions['onProgress']>>().optional(),
});

/** Each batch commits on its own, so that no row stays locked for long. */
const batchSize = 1000;

async function readSituation(db: Db, context: System, provider: string): Promise<Situation> {
  const inUse = await readStylesInUse(db, context);
  const moved = stylesMovedFrom(provider, await readPublishedStyles(db), inUse);
  const failing = await readFailingProviders(db, context.config.environment);
  return { inUse, moved, failing: failing.filter((id) => id !== provider) };
}

interface Batch {
  provider: string;
  videoIds: string[];
  owner: Owner;
  dryRun: boolean;
}

/** Sorts the copies of some videos into those that can go and those that stay. */
async function judgeBatch(db: Db, context: System, { provider, videoIds, owner, dryRun }: Batch) {
  // A long run must notice a rollback of the config, or an outage, so each batch looks again.
  const situation = await readSituation(db, context, provider);
  const elsewhere = new Map(videoIds.map((id): [string, SyncedCopy[]] => [id, []]));
  for (const synced of await readSyncedElsewhere(db, videoIds, provider, !dryRun))
    elsewhere.get(synced.videoId)?.push(synced);
  const judged = (await readCopies(db, videoIds, provider, owner)).map((copy) => ({
    id: copy.id,
    reason: reasonToKeep(copy, elsewhere.get(copy.videoId) ?? [], situation),
  }));
  return {
    situation,
    retiredIds: judged.flatMap(({ id, reason }) => (reason ? [] : id)),
    reasons: judged.flatMap(({ reason }) => reason ?? []),
  };
}

function noteSituation(result: RetireResult, { inUse, failing }: Situation): void {
  result.neededBy = [...new Set([...result.neededBy, ...stylesNaming(inUse, result.provider)])];
  result.failingProviders = [...new Set([...result.failingProviders, ...failing])];
}

export async function retire(
  context: System,
  id: unknown,
  options: unknown,
): Promise<RetireResult> {
  const { config, database, registry, styles } = context;
  const { provider } = parseInput(providerSchema, { provider: id });
  const { dryRun, onProgress, ...by } = parseInput(schema, options);
  if (!registry.providers.has(provider)) {
    const loaded = [...registry.providers.keys()].join(', ') || 'none';
    const problem = `${quote(provider)} is not loaded; the config has ${loaded}. Keep a provider's plugin until its copies are deleted`;
    throw invalidInput('provider', problem);
  }
  const owner = await database.useSlow((db) => readOwner(db, config.environment));
  const total = onProgress ? await database.useSlow(countLiveVideos) : 0;
  const kept = { needed: 0, notReadyElsewhere: 0, foreign: 0 };
  const result: RetireResult = {
    dryRun,
    provider,
    retired: 0,
    kept,
    neededBy: [],
    failingProviders: [],
  };
  const selection = (retired: number) => ({ providers: [provider], retired });
  const entryId = dryRun
    ? undefined
    : await database.use((db) => recordAction(db, 'retire', by, selection(0)));

  async function retireBatch(db: Db, videoIds: string[]) {
    const judged = await judgeBatch(db, context, { provider, videoIds, owner, dryRun });
    if (entryId === undefined) return { ...judged, count: judged.retiredIds.length };
    await publishStyleNeeds(db, config.environment, styles);
    const count = await scheduleDeletionOfRetired(db, judged.retiredIds);
    await setHistorySelection(db, entryId, selection(result.retired + count));
    return { ...judged, count };
  }

  let done = 0;
  for (let after: string | undefined; ;) {
    const videoIds = await database.use((db) => liveVideoIdsAfter(db, after, batchSize));
    if (videoIds.length === 0) return result;
    // Two runs take turns, or each could rely on the copies that the other is retiring.
    const { situation, count, reasons } = await database.useSlow((connection) =>
      inYieldingTransaction(connection, { turn: 'prune' }, (db) => retireBatch(db, videoIds)),
    );
    result.retired += count;
    for (const reason of reasons) kept[reason] += 1;
    noteSituation(result, situation);
    done += videoIds.length;
    after = videoIds.at(-1);
    onProgress?.({ done, total: Math.max(done, total) });
  }
}
