import Handlebars from 'handlebars';
import type { HTMLElement } from 'node-html-parser';
import type { ErrorResponse } from '../errors.js';
import { reveal } from './notice.js';
import { formsOf } from './stamp.js';

/** A post that was refused, with what is needed to show its form again. */
export interface Refusal {
  form: string;
  values: Record<string, string[]>;
  field?: string | undefined;
  /** The message as HTML, without the field's name at its start. */
  problem: string;
}

/** Core names a field only for invalid input. These errors are also about one field of an upload. */
const fieldsByCode: Partial<Record<string, string>> = {
  conflict: 'ref',
  too_large: 'file',
  unreadable_file: 'file',
  empty_file: 'file',
  not_a_video: 'file',
  audio_only: 'file',
  truncated_video: 'file',
  unsupported_format: 'file',
};

export const fieldAtFault = ({ field, code }: Pick<ErrorResponse, 'field' | 'code'>) =>
  field ?? fieldsByCode[code];

/** The text fields of a post. A value that was refused for being a secret is left out. */
export function typedValues(body: unknown, message: string): Refusal['values'] {
  if (/secret/.test(message)) return {};
  return Object.fromEntries(
    Object.entries(Object(body) as object)
      .filter(([name]) => !name.startsWith('_') && name !== 'password')
      .map(([name, value]) => [name, [value].flat().filter((one) => typeof one === 'string')]),
  );
}

function setFlag(element: HTMLElement, name: string, isOn: boolean): void {
  if (isOn) element.setAttribute(name, '');
  else element.removeAttribute(name);
}

/** `values` are those sent under the control's name. Controls that share a name take one each. */
function refill(control: HTMLElement, values: string[]): void {
  const type = control.getAttribute('type');
  if (type === 'checkbox' || type === 'radio') {
    setFlag(control, 'checked', values.includes(control.getAttribute('value') ?? 'on'));
  } else if (values.length === 0 || type === 'file' || type === 'password') {
    return;
  } else if (control.tagName === 'SELECT') {
    const chosen = control.hasAttribute('multiple') ? values : values.splice(0, 1);
    for (const option of control.querySelectorAll('option')) {
      setFlag(option, 'selected', chosen.includes(option.getAttribute('value') ?? option.text));
    }
  } else if (control.tagName === 'TEXTAREA') {
    control.set_content(Handlebars.escapeExpression(values.shift() ?? ''));
  } else {
    // The parser takes an attribute's value as HTML.
    control.setAttribute('value', Handlebars.escapeExpression(values.shift() ?? ''));
  }
}

/** Finds the control by `name` or `data-field`. Of `a.b.c`, it also tries `b.c` and then `c`. */
function controlFor(controls: HTMLElement[], field: string): HTMLElement | undefined {
  const isNamed = (control: HTMLElement) =>
    [control.getAttribute('name'), control.getAttribute('data-field')].includes(field);
  const rest = field.split('.').slice(1).join('.');
  return controls.find(isNamed) ?? (rest ? controlFor(controls, rest) : undefined);
}

/** Writes the typed values back into their form, and marks the field at fault. */
export function showRefusal(document: HTMLElement, refusal: Refusal): void {
  const form = formsOf(document).get(refusal.form);
  const controls = form?.querySelectorAll('input:not([type=hidden]), select, textarea') ?? [];
  const values = new Map(Object.entries(structuredClone(refusal.values)));
  for (const control of controls) {
    refill(control, values.get(control.getAttribute('name') ?? '') ?? []);
    control.setAttribute('data-keep', '');
  }
  const culprit = controlFor(controls, refusal.field ?? '');
  if (!culprit) return;
  const describedBy = [culprit.getAttribute('aria-describedby') ?? [], 'field-error'].flat();
  culprit.setAttribute('aria-invalid', 'true');
  culprit.setAttribute('aria-describedby', describedBy.join(' '));
  const message = `<span class="field-error" id="field-error">${refusal.problem}</span>`;
  const label = culprit.closest('label');
  // The notice names the field as its label does, and not as a program would.
  const name = /^[^:,(]+/.exec(label?.firstChild?.rawText ?? '')?.[0].trim();
  if (name) document.querySelector('#notice strong')?.set_content(`${name}: ${refusal.problem}`);
  (label ?? culprit.parentNode)?.insertAdjacentHTML('beforeend', message);
  reveal(culprit);
}
