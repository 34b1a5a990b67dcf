import { hostname, userInfo } from 'node:os';
import { sql } from 'kysely';
import { z } from 'zod';
import { allOf, iso, jsonb, onlyRow, rows, type Db } from '../database/query.js';
import { line, pageSize, parseInput, rowId } from '../input/parse.js';
import type { ResetResult, RetrySelection } from '../retry-reset/types.js';

/** Who asks for a change, for the history. */
export interface Attribution {
  /** Default: this process's user and host. */
  actor?: string;
  /** The way it came in. Default: `library`. */
  via?: string;
  reason?: string;
}

/** One recorded change. */
export interface HistoryEntry {
  id: string;
  at: string;
  action:
    | 'retry-due-now'
    | 'retry-failed'
    | 'retry-deletions'
    | 'set-setting'
    | 'unset-setting'
    | 'remove-video';
  actor: string;
  via: string;
  reason: string | null;
  /** What was asked for. */
  selection: RetrySelection & {
    spreadMs?: number;
    canary?: number;
    check?: boolean;
    key?: string;
    from?: string | null;
    to?: string | null;
    videoId?: string;
    name?: string;
  };
  /** The counts of a retry. Null for other actions, and for a retry that was cut short. */
  result: Pick<ResetResult, 'total' | 'providers'> | null;
}

/** Which part of the history to read. */
export interface HistoryQuery {
  /** 1 to 500. Default: 50. */
  limit?: number;
  /** A page's `next`. */
  after?: string;
}

/** Changes, newest first. */
export interface HistoryPage {
  entries: HistoryEntry[];
  next: string | null;
}

export const attributionFields = {
  actor: line(200).optional(),
  via: line(40).optional(),
  reason: line(500).optional(),
};

function processOwner(): string {
  try {
    return `${userInfo().username}@${hostname()}`;
  } catch {
    // Containers often run under an id that has no name.
    return `${process.getuid?.() ?? 'unknown'}@${hostname()}`;
  }
}

export async function recordAction(
  db: Db,
  action: HistoryEntry['action'],
  { actor = processOwner(), via = 'library', reason }: Attribution,
  selection: HistoryEntry['selection'],
  result?: HistoryEntry['result'],
): Promise<string> {
  const insert = sql`
    insert into video_style_action (action, actor, via, reason, selection, result)
    values (${action}, ${actor}, ${via}, ${reason ?? null}, ${jsonb(selection)}, ${jsonb(result)})
    returning id::text`;
  return (await onlyRow<{ id: string }>(db, insert)).id;
}

export async function recordResult(db: Db, id: string, result: HistoryEntry['result']) {
  await sql`update video_style_action set result = ${jsonb(result)} where id = ${id}`.execute(db);
}

/** For a request that turned out to be bad input, and so changed nothing. */
export async function discardAction(db: Db, id: string): Promise<void> {
  await sql`delete from video_style_action where id = ${id}`.execute(db);
}

const historyQuery = z.strictObject({ limit: pageSize, after: rowId.optional() });

export async function readHistory(db: Db, query: HistoryQuery): Promise<HistoryPage> {
  const { limit, after } = parseInput(historyQuery, query);
  const found = await rows<HistoryEntry>(
    db,
    sql`select id::text, ${iso(sql`at`)} as at, action, actor, via, reason, selection, result
      from video_style_action entry
      where ${allOf(after !== undefined && sql`id < ${after}`)}
      order by entry.id desc limit ${limit + 1}`,
  );
  const entries = found.slice(0, limit);
  return { entries, next: found.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
