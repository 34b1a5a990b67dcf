import pMap from 'p-map';
import type { Context } from '../../context.js';
import type { Db } from '../../database/query.js';
import { inTransaction } from '../../database/transaction.js';
import { setHistorySelection } from '../../events/history/queries.js';
import { codeOf, VideoStyleError } from '../../lib/errors.js';
import { quote } from '../../lib/input/text.js';
import { usingStorage } from '../../storage/failure.js';
import { assertTempRoom } from '../../storage/free-space.js';
import { readOwner } from '../../storage/ownership/queries/owner.js';
import type { Task, TaskKind } from '../../tasks/model.js';
import { isWebAddress } from '../adding/download.js';
import { isQuick, rowImporter, type ImportTerms } from './import-row.js';
import type { ImportSummary } from './model.js';
import { countOutcomes, endImport } from './queries/imports.js';
import {
  forgetAddresses,
  readWaitingRows,
  saveRowResults,
  type RowResult,
  type WaitingRow,
} from './queries/rows.js';

export interface ImportState extends ImportTerms {
  /** Set if the import was started in a copy of the database, which may then go on with it. */
  copyIdentity: string | null;
  /** Every row up to this line has its outcome. */
  afterLine: number;
  /** Results that the database refused. They wait here, so that their rows are not downloaded again. */
  unsaved: RowResult[];
}

/** What the caller of `videos.import` asks for. */
interface Caller {
  signal?: AbortSignal | undefined;
  onProgress?: (summary: ImportSummary) => void;
  /** Waits a while for a storage that takes nothing, and gives false once that is of no use. */
  waitOut?: ((error: unknown) => Promise<boolean>) | undefined;
}

const pageSize = 500;
const concurrency = 8;

export const noSuchImport = (id: string) =>
  new VideoStyleError('not_found', `There is no import with the id ${quote(id)}.`, {
    remedy: 'Reports are kept for 30 days.',
  });

/** Marks an import as finished or stopped, and puts its counts into its history entry. Call it in a transaction. */
export async function concludeImport(db: Db, id: string): Promise<ImportSummary | undefined> {
  const ended = await endImport(db, id);
  if (!ended) return undefined;
  const { historyId, ...summary } = ended;
  const { name, replace, total, added, replaced, skipped, failed } = summary;
  const imported = { total, added, replaced, skipped, failed };
  if (historyId)
    await setHistorySelection(db, historyId, { importId: id, name, replace, imported });
  await forgetAddresses(db, id);
  return summary;
}

/** An object in the bucket is adopted where it is, so it needs no room and no right to write. */
const needsRoom = ({ address }: WaitingRow) => isWebAddress(address) || !URL.canParse(address);

/** Rejects while nothing can be stored, so that the import waits and downloads nothing in vain. */
async function assertCanStore({ storage }: Context): Promise<void> {
  await usingStorage(storage, () => storage.check());
  await assertTempRoom();
}

/** Imports the next page of waiting rows, and gives the next state unless the import has ended. */
async function importPage(context: Context, task: Task<ImportState>, caller: Caller) {
  const { database } = context;
  const { key: id } = task;
  const state = { ...task.state, unsaved: [] };
  const importRow = rowImporter(context, state);
  const seen = {
    isStopped: false,
    isCutShort: false,
    refused: [] as RowResult[],
    errors: [] as unknown[],
  };
  const isStopped = () => seen.isStopped || caller.signal?.aborted === true;

  async function save(results: RowResult[]) {
    const summary = await database.useSlow((connection) =>
      inTransaction(connection, async (db) => {
        const counted = await countOutcomes(db, id, await saveRowResults(db, id, results));
        await task.save(db, { state, waitMs: 0 });
        return counted;
      }),
    );
    seen.isStopped ||= summary?.state !== 'running';
    if (summary) caller.onProgress?.(summary);
  }

  async function download(row: WaitingRow) {
    seen.isCutShort ||= isStopped() || task.signal.aborted || seen.errors.length > 0;
    if (seen.isCutShort) return;
    const result = await importRow(row);
    if (result.code === 'storage_unreachable' && needsRoom(row)) {
      // The row is not at fault, so it stays waiting.
      seen.errors.push(new VideoStyleError(result.code, result.message ?? ''));
      return;
    }
    await save([result]).catch((error: unknown) => {
      // After a lost connection the commit may have gone through, and must not count twice.
      if (codeOf(error) !== 'database_unreachable') seen.refused.push(result);
      seen.errors.push(error);
    });
    seen.isCutShort ||= task.isTimeUp();
  }

  if (task.state.unsaved.length > 0) await save(task.state.unsaved);
  const page = isStopped()
    ? []
    : await database.use((db) => readWaitingRows(db, id, state.afterLine, pageSize));
  const quick = page.filter((row) => isQuick(row, state));
  // Saving comes before any download, even of no result, as it shows whether the import was stopped.
  await save(await pMap(quick, importRow, { concurrency }));
  const slow = page.filter((row) => !isQuick(row, state));
  if (!isStopped() && slow.some(needsRoom))
    await assertCanStore(context).catch((error: unknown) => seen.errors.push(error));
  await pMap(slow, download, { concurrency });

  if (seen.refused.length > 0)
    await database.use((db) =>
      task.save(db, { state: { ...state, unsaved: seen.refused }, waitMs: 0 }),
    );
  if (seen.errors.length > 0) {
    const isOnlyStorage = seen.errors.every((error) => codeOf(error) === 'storage_unreachable');
    if (isOnlyStorage && (await caller.waitOut?.(seen.errors[0]))) return state;
    throw seen.errors[0];
  }
  const afterLine = seen.isCutShort ? state.afterLine : page[pageSize - 1]?.line;
  return isStopped() || afterLine === undefined ? undefined : { ...state, afterLine };
}

/** The task that works through the waiting rows of an import. Its key is the import's id. */
export const importTask = (context: Context, caller: Caller = {}): TaskKind<ImportState> => ({
  name: 'import',
  isSlow: true,
  async step(task) {
    const { config, database } = context;
    const { copyIdentity } = await database.use((db) => readOwner(db, config.environment));
    // An import that came with a dump is the real database's to finish.
    if (copyIdentity !== null && copyIdentity !== task.state.copyIdentity)
      return { state: task.state, waitMs: config.cronInterval };
    const state = await importPage(context, task, caller);
    if (state) return { state, waitMs: 0 };
    return database.useSlow((connection) =>
      inTransaction(connection, async (db) => {
        await concludeImport(db, task.key);
        return task.save(db, { state: task.state, isDone: true });
      }),
    );
  },
  async abandon(db, id) {
    await concludeImport(db, id);
  },
});
