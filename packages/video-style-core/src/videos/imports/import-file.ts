import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Context } from '../../context.js';
import { attributionFields } from '../../events/history/history.js';
import { messageOf } from '../../lib/errors.js';
import { abortSignal, callback, flag, line, parseInput } from '../../lib/input/parse.js';
import { nameFrom } from '../adding/add.js';
import { openFile } from '../adding/local-copy.js';
import type { FileImportOptions, ImportResult, ImportSummary } from './model.js';
import { readImport } from './queries/imports.js';
import { countHeldRows, readImportRows } from './queries/rows.js';
import { storeImport } from './store.js';
import { importTask, noSuchImport } from './task.js';

export const importFields = {
  ...attributionFields,
  replace: flag.default(false),
  dryRun: flag.default(false),
  encoding: line(40).optional(),
  collection: line(64).optional(),
};

const schema = z.strictObject({
  ...importFields,
  onProgress: callback<NonNullable<FileImportOptions['onProgress']>>().optional(),
  onWait: callback<NonNullable<FileImportOptions['onWait']>>().optional(),
  signal: abortSignal.optional(),
});

const failuresListed = 1000;
const maxWaitMs = 3_600_000;

/** Pauses for longer each time, because a row that does not fit is downloaded again after each pause. */
function storageWaiter({ onWait, signal }: FileImportOptions) {
  let waitedMs = 0;
  return async (error: unknown) => {
    if (!onWait || waitedMs >= maxWaitMs) return false;
    onWait(messageOf(error));
    const pauseMs = Math.min(waitedMs + 250, 60_000);
    waitedMs += pauseMs;
    // The next step sees the signal, and stops the import.
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    return true;
  };
}

export async function importFile(
  context: Context,
  path: unknown,
  options: unknown,
): Promise<ImportResult> {
  const { database } = context;
  const { file } = parseInput(
    z.object({ file: z.string('must be a path').min(1, 'must not be empty') }),
    { file: path },
  );
  const { onProgress, onWait, signal, ...request } = parseInput(schema, options);
  const place = { name: nameFrom(file), folder: dirname(resolve(file)) };
  const report = ({ done, total, failed }: ImportSummary) => onProgress?.({ done, total, failed });
  const waitOut = storageWaiter({ onWait, signal });
  const kind = importTask(context, { signal, onProgress: report, waitOut });
  const task = await storeImport(context, kind, (limit) => openFile(file, limit), {
    ...request,
    ...place,
  });
  await context.tasks.attend(kind, task);
  return database.useSlow(async (db) => {
    const summary = await readImport(db, task.key);
    if (!summary) throw noSuchImport(task.key);
    const failures = await readImportRows(db, task.key, {
      outcome: 'failed',
      limit: failuresListed,
    });
    return { ...summary, held: await countHeldRows(db, task.key), failures };
  });
}
