import { hostname, userInfo } from 'node:os';
import { z } from 'zod';
import type { Attribution } from '../contracts/attribution.js';
import type { HistoryEntry, HistoryPage, HistoryQuery } from '../contracts/history.js';
import type { Db } from '../database/query.js';
import { line, pageSize, parseInput, rowId } from '../input/parse.js';
import { insertHistoryEntry, readHistoryEntries } from '../repositories/history.js';

export const attributionFields = {
  actor: line(200).optional(),
  via: line(40).optional(),
  reason: line(500).optional(),
};

export function processOwner(): string {
  try {
    return `${userInfo().username}@${hostname()}`;
  } catch {
    // Containers often run under a user id that has no name.
    return `${process.getuid?.() ?? 'unknown'}@${hostname()}`;
  }
}

/** Adds an entry to the history, and gives its id. */
export function recordAction(
  db: Db,
  action: HistoryEntry['action'],
  { actor = processOwner(), via = 'library', reason }: Attribution,
  selection: HistoryEntry['selection'],
  result?: HistoryEntry['result'],
): Promise<string> {
  return insertHistoryEntry(db, { action, actor, via, reason: reason ?? null, selection, result });
}

const historyQuery = z.strictObject({ limit: pageSize, after: rowId.optional() });

export async function readHistory(db: Db, query: HistoryQuery): Promise<HistoryPage> {
  const { limit, after } = parseInput(historyQuery, query);
  const found = await readHistoryEntries(db, after, limit + 1);
  const entries = found.slice(0, limit);
  return { entries, next: found.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
