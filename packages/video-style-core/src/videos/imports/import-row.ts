import type { Context } from '../../context.js';
import type { Db } from '../../database/query.js';
import type { Attribution } from '../../events/history/model/attribution.js';
import { databaseOutages, messageOf, VideoStyleError } from '../../lib/errors.js';
import { addVideo } from '../adding/add.js';
import { forbiddenUrl } from '../adding/download.js';
import { sourceOptions } from '../adding/expand.js';
import { alsoRecording } from '../adding/ingest.js';
import { openFile } from '../adding/local-copy.js';
import { isForbiddenHost } from '../adding/private-hosts.js';
import { assertInCollection } from '../adding/register.js';
import type { Library } from '../adopting/library.js';
import { replaceVideo } from '../cuts/replace.js';
import { discardedCut } from '../cuts/wording.js';
import { adoptRow, librariesOf } from './adopt-row.js';
import { lockOpenRow, type RowResult, type WaitingRow } from './queries/rows.js';

/** What an import was asked to do. */
export interface ImportTerms {
  attribution: Attribution;
  replace: boolean;
  dryRun: boolean;
  collection?: string | undefined;
}

type Verdict = Omit<RowResult, 'line'>;

/** What the rows of one step share, so that settings are read once and each host is looked up once. */
interface Step {
  terms: ImportTerms;
  libraries: Library[];
  isForbiddenByHost: Map<string, Promise<boolean>>;
}

const known = 'A video has this ref already.';
const heldNote = 'It is held until somebody publishes it.';
const sameBytes = 'The video has these bytes already.';

const messageFrom = (notes: (string | false | null)[]) => notes.filter(Boolean).join(' ') || null;

/** Whether a row needs no download, so that many such can be saved together. */
export const isQuick = ({ knownId }: WaitingRow, { replace, dryRun }: ImportTerms) =>
  dryRun || (knownId !== null && !replace);

/** A spreadsheet likes to capitalise a cell, so the letter case counts only between two that match. */
function collectionInCell({ styles }: Context, cell: string): string {
  const alike = [...styles.collections.keys()].filter(
    (name) => name.toLowerCase() === cell.toLowerCase(),
  );
  return styles.collectionNamed(alike.length === 1 ? alike.join() : cell).name;
}

async function assertPublic({ config }: Context, url: string, { isForbiddenByHost }: Step) {
  const { hostname } = new URL(url);
  const isForbidden =
    isForbiddenByHost.get(hostname) ?? isForbiddenHost(hostname, config.allowPrivateUrls);
  isForbiddenByHost.set(hostname, isForbidden);
  if (await isForbidden) throw forbiddenUrl(url);
}

async function apply(context: Context, row: WaitingRow, step: Step): Promise<Verdict> {
  const { terms, libraries } = step;
  const { ref, knownId, knownCollection } = row;
  const collection = row.collection ? collectionInCell(context, row.collection) : terms.collection;
  if (knownId && knownCollection)
    assertInCollection({ id: knownId, collection: knownCollection }, collection);
  if (knownId && !terms.replace) return { outcome: 'skipped', videoId: knownId, message: known };
  const source = sourceOptions(context.storage, row.address);
  // The row was read before its download, and an erasure may have taken it since.
  async function assertOpen(db: Db) {
    if (!(await lockOpenRow(db, row))) throw new VideoStyleError('conflict', 'The row was erased.');
  }
  const details = { title: row.title ?? undefined, tags: row.tags?.split(',') };
  if (source.url) {
    const { attribution: by, dryRun } = terms;
    const wish = {
      ...details,
      url: source.url,
      ref,
      collection,
      knownId,
      by,
      dryRun,
      guard: assertOpen,
    };
    const adopted = await adoptRow(context, libraries, wish);
    if (adopted) return adopted;
  }
  if (terms.dryRun) {
    if (source.url) await assertPublic(context, source.url, step);
    if (source.file) await (await openFile(source.file, context.config.maxFileSize)).close();
    return { outcome: knownId ? 'replaced' : 'added', videoId: knownId };
  }
  const options = { ...source, ...details, ...terms.attribution };
  await context.database.use(assertOpen);
  if (!knownId) {
    const added = await addVideo(
      context,
      { ...options, ref, collection },
      alsoRecording(assertOpen),
    );
    const { id: videoId, created, held, warnings = [] } = added;
    return created
      ? { outcome: 'added', videoId, message: messageFrom([held && heldNote, ...warnings]) }
      : { outcome: 'skipped', videoId, message: known };
  }
  const change = await replaceVideo(context, knownId, options, assertOpen);
  const isSame = change.outcome === 'unchanged';
  const message = messageFrom([
    isSame ? sameBytes : change.held && heldNote,
    change.discardedId && discardedCut,
    ...change.warnings,
  ]);
  return { outcome: isSame ? 'skipped' : 'replaced', videoId: knownId, message };
}

/** Gives one step's function that adds, replaces or skips a row. That rejects only if the database is not there. */
export function rowImporter(context: Context, terms: ImportTerms) {
  const step: Step = { terms, libraries: librariesOf(context), isForbiddenByHost: new Map() };
  return async (row: WaitingRow): Promise<RowResult> => {
    try {
      return { line: row.line, ...(await apply(context, row, step)) };
    } catch (error) {
      const code = error instanceof VideoStyleError ? error.code : null;
      // Every other row would fail in the same way, so an outage ends the run and leaves the row waiting.
      if (code && databaseOutages.includes(code)) throw error;
      // A server's words may be in the message, and PostgreSQL takes only whole characters but NUL.
      const message = messageOf(error).replaceAll('\0', '').toWellFormed();
      return { line: row.line, outcome: 'failed', code, message };
    }
  };
}
