import {
  formatDuration,
  resetSucceeded,
  type Activity,
  type ResetResult,
  type VideoStyle,
} from 'video-style-core';
import {
  plural,
  reachedBy,
  stuckDeletionsNote,
  underWayAt,
  unlessPaused,
} from 'video-style-core/internal';
import type { Notice } from '../forms/notice.js';
import { number } from './wording.js';

const nextRunRetries = 'The next cron run retries them.';

function noticeOf(result: ResetResult, title: string): Notice {
  const counts = result.providers.map(({ label, count, outcome, message = '' }) =>
    outcome === 'done'
      ? `${label}: ${number(count)}.`
      : `${label}: ${outcome === 'error' ? 'failed' : 'skipped'}. ${message}`,
  );
  const tone = resetSucceeded(result) && result.total > 0 ? 'good' : 'warn';
  return { tone, title, lines: counts };
}

/** Adds what the workers do next. A notice is not green if a provider is held back from that. */
async function withPromise(
  videoStyle: VideoStyle,
  result: ResetResult,
  { lines = [], ...notice }: Notice,
  promise: string,
  work?: 'deletions',
): Promise<Notice> {
  if (result.total === 0) return { ...notice, lines };
  const said = await unlessPaused(videoStyle, promise, { providers: reachedBy(result), work });
  return { ...notice, tone: said === promise ? notice.tone : 'warn', lines: [...lines, said] };
}

export const stuckDeletionsLine = (count: number) =>
  `${stuckDeletionsNote(count)} The button that retries deletions is under Causes.`;

export async function madeDueNotice(
  videoStyle: VideoStyle,
  result: ResetResult,
  { underWay }: Activity,
  spreadMs?: number,
): Promise<Notice> {
  const { total, providers, stuckDeletions } = result;
  const running = underWayAt(providers, underWay);
  const retries = `${number(total)} ${total === 1 ? 'retry' : 'retries'}`;
  const when = spreadMs ? `within ${formatDuration(spreadMs)}` : 'now';
  const title = total > 0 ? `Made ${retries} due ${when}.` : 'No retries were made due.';
  const next = spreadMs ? 'Cron runs retry them as they fall due.' : nextRunRetries;
  const { tone, lines = [] } = await withPromise(videoStyle, result, noticeOf(result, title), next);
  if (running > 0) lines.push(`Under way, and so not reset: ${plural(running, 'attempt')}.`);
  if (stuckDeletions) lines.push(stuckDeletionsLine(stuckDeletions));
  return { tone: stuckDeletions ? 'warn' : tone, title, lines };
}

export function retriedNotice(videoStyle: VideoStyle, result: ResetResult) {
  const title =
    result.total === 0
      ? 'No failed asset matched.'
      : `Gave ${plural(result.total, 'failed asset')} another attempt.`;
  return withPromise(videoStyle, result, noticeOf(result, title), nextRunRetries);
}

export function deletionsNotice(videoStyle: VideoStyle, result: ResetResult) {
  const notice = noticeOf(result, `Made ${plural(result.total, 'deletion')} due now.`);
  return withPromise(videoStyle, result, notice, nextRunRetries, 'deletions');
}
