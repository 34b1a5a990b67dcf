import { randomUUID } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { HTMLElement } from 'node-html-parser';
import { utcTime } from 'video-style-core/internal';
import { HttpError, type ErrorResponse } from '../errors.js';
import { paths } from '../pages/paths.js';
import { toProse } from '../pages/prose.js';
import type { PageData, Site } from '../pages/site.js';
import type { Notice } from './notice.js';
import type { Origin } from './origin.js';
import { fieldAtFault, typedValues } from './refusal.js';

/** Sends the user back to their form, which then shows what they typed and what is wrong. */
export async function refuse(
  site: Site,
  reply: FastifyReply,
  origin: Origin,
  error: ErrorResponse,
) {
  const { message } = error;
  const field = fieldAtFault(error);
  const problem = field ? message.replace(`${field}: `, '') : message;
  const id = randomUUID();
  await site.outcomes(reply.request, 'refusal', id).save({
    form: origin.form,
    values: typedValues(reply.request.body, message),
    field,
    problem: toProse(problem, site.urls),
  });
  const notice: Notice = { tone: 'bad', title: message, lines: ['Nothing was changed.'] };
  const flash = { notice, place: origin.formPlace ?? origin.place, refusal: id };
  return site.send(reply, { location: `${origin.page}#notice`, flash });
}

/** Stores a page that a post has rendered, and redirects to it, so that its address can be reloaded. */
export async function keepResult(
  site: Site,
  reply: FastifyReply,
  origin: Origin,
  { title, section, notice }: PageData,
  document: HTMLElement,
) {
  for (const id of ['notice', 'way-back']) document.getElementById(id)?.remove();
  const html = document.getElementById('main')?.innerHTML;
  const id = randomUUID();
  const data = { title, section, notice, html };
  await site.outcomes(reply.request, 'page', id).save({ data, origin, at: Date.now() });
  return site.send(reply, { location: `${paths.results}/${id}${notice ? '#notice' : ''}` });
}

export async function showResult(site: Site, reply: FastifyReply, id: string) {
  const result = await site.outcomes(reply.request, 'page', id).read();
  if (!result) {
    throw new HttpError(
      404,
      'A result is kept for a day, and only for the person who asked for it.',
    );
  }
  const asOf = Date.now() - result.at > 60_000 && utcTime(new Date(result.at).toISOString());
  return site.render(reply, 'result', { ...result.data, asOf }, result.origin);
}
