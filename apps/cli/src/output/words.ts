import { formatDuration } from 'video-style-core/internal';

/** `in 5m` or `5m ago`, by the database's clock. */
export function relativeTime(time: string, now: string): string {
  const ms = Date.parse(time) - Date.parse(now);
  return ms > 0 ? `in ${formatDuration(ms)}` : `${formatDuration(-ms)} ago`;
}

export const utcTime = (time: string) => `${time.slice(0, 19).replace('T', ' ')} UTC`;

export function shorten(text: string, maxLength: number): string {
  const characters = Array.from(text);
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join('')}…` : text;
}

export const asWarnings = (warnings: string[]) => warnings.map((warning) => `Warning: ${warning}`);

export const dryRunNote = 'This was a dry run: nothing was changed.';
