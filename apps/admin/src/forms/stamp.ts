import { randomUUID } from 'node:crypto';
import type { HTMLElement } from 'node-html-parser';
import { encodeField, originField, placeField, type Origin, type Place } from './origin.js';

function placeOf(element: HTMLElement): Place {
  const around: string[] = [];
  for (let at: HTMLElement | null = element; at; at = at.parentNode) {
    if (at.id && !['main', 'live'].includes(at.id)) around.push(at.id);
  }
  const nextRow = element.closest('tr[id], li[id]')?.nextElementSibling?.id;
  return { around, ...(nextRow && { nextRow }) };
}

/** The forms that post, by a name that stays the same when the page is rendered again. */
export function formsOf(document: HTMLElement): Map<string, HTMLElement> {
  const forms = new Map<string, HTMLElement>();
  for (const form of document.querySelectorAll('form[method=post]')) {
    const action = form.getAttribute('action')?.split('/').at(-1) ?? '';
    let name = `${form.closest('[id]')?.id ?? ''} ${action}`;
    while (forms.has(name)) name += '+';
    forms.set(name, form);
  }
  return forms;
}

/** Tells each form where it stands. `firstStep` is the post that this page is the answer to. */
export function stampForms(document: HTMLElement, page: string, firstStep?: Origin): void {
  const token = randomUUID();
  const start = firstStep && (firstStep.start ?? firstStep.page);
  for (const [name, form] of formsOf(document)) {
    const origin = { token, form: name, page, place: firstStep?.place ?? placeOf(form), start };
    // The server reads a multipart form as it arrives, so this must come before any file.
    form
      .querySelector('input[name=_csrf]')
      ?.insertAdjacentHTML(
        'afterend',
        `<input type="hidden" name="${originField}" value="${encodeField(origin)}">`,
      );
  }
  for (const button of document.querySelectorAll('button[form][formaction]')) {
    const action = button.rawAttributes.formaction ?? '';
    button.setAttribute('formaction', `${action}?${placeField}=${encodeField(placeOf(button))}`);
  }
}
