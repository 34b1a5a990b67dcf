import { VideoStyleError } from '../errors.js';
import { quote } from '../input/text.js';
import type { StyleSet } from '../styles/style-set.js';

/** Styles are judged as they were written, so that one that this process cannot use counts too. */
const isSigned = ({ options }: { options: unknown }) =>
  typeof options === 'object' && !!options && 'signed' in options && Boolean(options.signed);

/** The styles of this process, and the stored ones, of which its code may hide some. */
export interface Situation {
  styles: StyleSet;
  stored: { options: unknown }[];
}

const hasSigned = ({ styles, stored }: Situation) =>
  [...styles.known.values(), ...stored].some(isSigned);

function refusal(message: string, field?: string): VideoStyleError {
  const remedy = 'Only an operator can make this change.';
  return new VideoStyleError('signing_required', message, { field, remedy });
}

/** Refuses a change to one style that would let anyone get a lasting address of a video. */
export function assertKeepsSigned(name: string, before: Situation, after: Situation): void {
  if (!hasSigned(before)) return;
  // After a deletion the name can lead to the built-in style, which is not signed.
  const changed = after.styles.known.get(name);
  const parts = changed?.source === 'code' ? [] : (changed?.usable?.parts ?? []);
  const reason = 'Videos are protected by signed addresses here';
  if (parts.some(({ style }) => !style.signed))
    throw refusal(`${reason}, and ${quote(name)} would deliver them unsigned.`, 'signed');
  if (parts.some(({ style }) => style.fallback)) {
    const message = `${reason}, and ${quote(name)} would offer the original, whose address never expires.`;
    throw refusal(message, 'fallback');
  }
  // Without any signed style, an unsigned one could be saved next.
  if (!hasSigned(after)) throw refusal(`${quote(name)} is the last signed style.`);
}
