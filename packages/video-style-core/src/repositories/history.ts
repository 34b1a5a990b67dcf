import type { HistoryEntry } from '../contracts/history.js';
import { allOf, idText, iso, jsonb } from '../database/expressions.js';
import { onlyRow, rows, type Db } from '../database/query.js';

type NewEntry = Omit<HistoryEntry, 'id' | 'at' | 'result'> & { result?: HistoryEntry['result'] };

/** Gives the entry's id. */
export async function insertHistoryEntry(db: Db, entry: NewEntry): Promise<string> {
  const insert = db
    .insertInto('video_style_action')
    .values({ ...entry, selection: jsonb(entry.selection), result: jsonb(entry.result) })
    .returning((eb) => idText(eb.ref('id')).as('id'));
  return (await onlyRow(db, insert)).id;
}

export async function setHistoryResult(db: Db, id: string, result: HistoryEntry['result']) {
  await db
    .updateTable('video_style_action')
    .set({ result: jsonb(result) })
    .where('id', '=', id)
    .execute();
}

export async function setHistorySelection(
  db: Db,
  id: string,
  selection: HistoryEntry['selection'],
) {
  await db
    .updateTable('video_style_action')
    .set({ selection: jsonb(selection) })
    .where('id', '=', id)
    .execute();
}

export async function deleteHistoryEntry(db: Db, id: string): Promise<void> {
  await db.deleteFrom('video_style_action').where('id', '=', id).execute();
}

/** Reads entries older than `after`, newest first. */
export function readHistoryEntries(
  db: Db,
  after: string | undefined,
  limit: number,
): Promise<HistoryEntry[]> {
  const query = db
    .selectFrom('video_style_action')
    .select((eb) => [idText(eb.ref('id')).as('id'), iso(eb.ref('at')).as('at')])
    .select(['action', 'actor', 'via', 'reason', 'selection', 'result', 'outcome'])
    .$narrowType<Required<Pick<HistoryEntry, 'action' | 'selection' | 'result' | 'outcome'>>>()
    .where((eb) => allOf(after !== undefined && eb('id', '<', after)))
    .orderBy('video_style_action.id', 'desc')
    .limit(limit);
  return rows(db, query);
}
