import type { HTMLElement } from 'node-html-parser';
import { paths, queryString } from './paths.js';

/** The query field in which an asset's or a video's page remembers the list that led to it. */
export const listField = 'list';

const isFilteredList = (address: string) =>
  [paths.assets, paths.videos].some((list) => address.startsWith(`${list}?`));

/** The filtered list that a page was opened from, if any. */
export function listBehind(address: string): string | undefined {
  const list =
    paths.styles + (new URL(address, 'http://localhost').searchParams.get(listField) ?? '');
  return isFilteredList(list) && /^[!-~]+$/.test(list) ? list : undefined;
}

/** The address of an asset's or a video's page that remembers a filtered list. */
export const withList = (page: string, list: string | undefined) =>
  page + queryString({ [listField]: list?.slice(paths.styles.length) });

/** Makes each link to an asset or a video carry the filtered list, down to the link's own row. */
export function passOnList(document: HTMLElement, address: string, base: string): void {
  const inherited = listBehind(address);
  if (!inherited && !isFilteredList(address)) return;
  for (const link of document.querySelectorAll('main a[href]')) {
    const href = link.rawAttributes.href ?? '';
    const isItem = [paths.assets, paths.videos].some((list) => href.startsWith(`${base}${list}/`));
    if (!isItem || /[?#]/.test(href)) continue;
    const list = inherited ?? `${address}#${link.closest('tr[id], li[id]')?.id ?? ''}`;
    link.setAttribute('href', withList(href, list));
  }
}
