import Handlebars from 'handlebars';
import type { HTMLElement } from 'node-html-parser';
import { z } from 'zod';
import { encodeField, placeSchema, type Place } from './origin.js';

const noticeSchema = z.object({
  tone: z.enum(['good', 'warn', 'bad']),
  title: z.string(),
  lines: z.array(z.string()).optional(),
});

/** The message that says what came of an action. */
export type Notice = z.output<typeof noticeSchema>;

/** What a cookie carries from a post to the page that it redirects to. */
export const flashSchema = z.object({
  notice: noticeSchema,
  place: placeSchema.optional(),
  /** The id of a stored refusal, whose values are too large for a cookie. */
  refusal: z.string().optional(),
});

export type Flash = z.output<typeof flashSchema>;

const maxCookieLength = 3700;
const cut = (text: string) => (text.length > 400 ? `${text.slice(0, 400)}…` : text);

/** A browser drops a cookie of over 4 KB, so long details are cut. The history has them all. */
export function encodeFlash(flash: Flash): string {
  const { tone, title, lines = [] } = flash.notice;
  const encoded = encodeField({
    ...flash,
    notice: { tone, title: cut(title), lines: lines.map(cut) },
  });
  return encoded.length > maxCookieLength && lines.length > 0
    ? encodeFlash({ ...flash, notice: { tone, title, lines: lines.slice(0, -1) } })
    : encoded;
}

/** Opens every disclosure that would hide the element. */
export function reveal(element: HTMLElement | null): void {
  for (let at = element; at; at = at.parentNode) {
    if (at.tagName === 'DETAILS') at.setAttribute('open', '');
  }
}

/** Puts the notice beside an element, in a way that keeps tables and lists valid. */
function putBeside(
  element: HTMLElement,
  notice: HTMLElement,
  side: 'beforebegin' | 'afterend',
): void {
  const html = notice.remove().toString();
  const heading = element.tagName === 'SECTION' && element.querySelector('h2');
  if (element.tagName === 'TR') {
    const columns = element.children.length;
    element.insertAdjacentHTML(
      side,
      `<tr id="notice-row"><td colspan="${columns}">${html}</td></tr>`,
    );
  } else if (element.tagName === 'LI')
    element.insertAdjacentHTML(side, `<li id="notice-row">${html}</li>`);
  else if (heading) (heading.closest('.heading') ?? heading).insertAdjacentHTML('afterend', html);
  else element.insertAdjacentHTML('beforebegin', html);
  reveal(element.parentNode);
}

/** Moves the page's notice from the top to where its form stood, if that place is still there. */
export function placeNotice(document: HTMLElement, { around, nextRow }: Place): void {
  const notice = document.getElementById('notice');
  const found = around.flatMap((id) => document.getElementById(id) ?? []);
  const row = found.find(({ tagName }) => ['TR', 'LI'].includes(tagName));
  const successor = nextRow && !row ? document.getElementById(nextRow) : null;
  const target = row ?? successor ?? found[0];
  if (!notice || !target) return;
  // The page's script drops the notice when this element changes. A row that has left may return.
  const subject = successor ? around[0] : target.closest('tr[id], li[id], section[id]')?.id;
  if (subject) notice.setAttribute('data-subject', Handlebars.escapeExpression(subject));
  putBeside(target, notice, successor ? 'beforebegin' : 'afterend');
}
