import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Context } from '../../context.js';
import { inTransaction, lock } from '../../database/transaction.js';
import { attributionFields } from '../../events/history/history.js';
import { VideoStyleError } from '../../lib/errors.js';
import { abortSignal, callback, flag, line, parseInput } from '../../lib/input/parse.js';
import { readOwner } from '../../storage/ownership/queries/owner.js';
import { defaultCollection } from '../../styles/model/collections.js';
import { cancelTask } from '../../tasks/queries.js';
import { openLibrary } from './library.js';
import type { AdoptCounts, AdoptOptions, AdoptResult } from './model.js';
import { adoptPage, noCounts, type Run } from './page.js';
import { adoptTask, type AdoptState, type Caller } from './task.js';

const schema = z.strictObject({
  ...attributionFields,
  provider: line(64),
  folder: line(1000).optional(),
  collection: line(64).default(defaultCollection),
  dryRun: flag.default(false),
  onProgress: callback<NonNullable<AdoptOptions['onProgress']>>().optional(),
  signal: abortSignal.optional(),
});

/** A dry run changes nothing, so it needs no task. */
async function survey(context: Context, first: Run, { signal, onCount }: Caller) {
  let page = { run: first, isDone: false };
  while (!page.isDone && !signal?.aborted)
    page = await adoptPage(context, page.run, { shouldPause: () => false, onCount });
  return { counts: page.run.counts, isStopped: !page.isDone };
}

/** Runs the task in this process. If that is killed or closed, a worker takes over. */
async function runTask(context: Context, run: Run, caller: Caller) {
  const { config, database, tasks } = context;
  const { environment } = config;
  const kind = adoptTask(context, caller);
  const key = createHash('sha256')
    .update(JSON.stringify([run.provider, run.folder, run.collection]))
    .digest('hex')
    .slice(0, 16);
  const id = { environment, kind: kind.name, key };
  const claimed = await database.use((connection) =>
    inTransaction(connection, async (db) => {
      // The same call again takes the place of a run that was killed, or is still going.
      await lock(db, `adopt:${key}`);
      await cancelTask(db, id);
      const { copyIdentity } = await readOwner(db, environment);
      const state: AdoptState = { ...run, copyIdentity };
      return tasks.start(db, kind, { ...id, providers: [run.provider], state, isAttended: false });
    }),
  );
  const last = await tasks.carryOn(kind, claimed).catch(async (error: unknown) => {
    // The caller hears of the failure, so no worker should go on behind its back.
    await database.use((db) => cancelTask(db, id));
    throw error;
  });
  if (last && 'isDone' in last) return last.state;
  throw new VideoStyleError('conflict', 'Adopting goes on in another process.');
}

export async function adoptFiles(
  context: Context,
  id: unknown,
  options: AdoptOptions,
): Promise<AdoptResult> {
  const { provider, folder, collection, dryRun, onProgress, signal, ...by } = parseInput(schema, {
    ...options,
    provider: id,
  });
  openLibrary(context, provider);
  const onCount = ({ adopted, known, ownUploads, failed }: AdoptCounts) =>
    onProgress?.({ done: adopted + known + ownUploads + failed, failed });
  const run = { provider, folder, collection, dryRun, by, counted: [], counts: noCounts() };
  const end = await (dryRun ? survey : runTask)(context, run, { signal, onCount });
  const costs = end.counts.costs.map((cost) => ({ ...cost, amount: Math.ceil(cost.amount) }));
  return { dryRun, provider, collection, stopped: end.isStopped ?? false, ...end.counts, costs };
}
