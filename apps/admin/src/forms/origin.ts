import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidInput } from 'video-style-core/internal';
import { callerOf } from '../access/roles.js';
import { paths } from '../pages/paths.js';

/** The hidden field that carries a form's origin, and the query field of a button outside its form. */
export const originField = '_form';
export const placeField = '_at';

/** Only an admin page is accepted, so that a form cannot send someone elsewhere. */
const pagePath = z
  .string()
  .refine((path) => path.startsWith(paths.styles) && /^[!-~]+$/.test(path));

/** Where on a page a form stood, as the ids of elements. */
export const placeSchema = z.object({
  /** The elements around the form, innermost first. A message goes to the first that still exists. */
  around: z.array(z.string()),
  /** The row after the form's own, which takes its place when a filter no longer matches it. */
  nextRow: z.string().optional(),
});

const originSchema = z.object({
  /** Differs each time that a page is rendered. */
  token: z.string(),
  /** Tells the form from the others of its page. */
  form: z.string(),
  /** The page that shows the form, without the base path. */
  page: pagePath,
  place: placeSchema,
  /** If the form is a later step, such as a preview's, this is the page where the first step was. */
  start: pagePath.optional(),
});

export type Place = z.output<typeof placeSchema>;
/** If a button outside the form sent it, `place` is the button's and `formPlace` the form's. */
export type Origin = z.output<typeof originSchema> & { formPlace?: Place };

export const encodeField = (value: object) =>
  Buffer.from(JSON.stringify(value)).toString('base64url');

export function decodeField<Value>(schema: z.ZodType<Value>, text: unknown): Value | undefined {
  try {
    return schema.parse(JSON.parse(Buffer.from(String(text), 'base64url').toString()));
  } catch {
    return undefined;
  }
}

const origins = new WeakMap<FastifyRequest, Origin>();

/** Says where a post came from. A program that posts the fields by itself has no origin. */
export function originOf(request: FastifyRequest): Origin | undefined {
  const body = Object(request.body) as Record<string, unknown>;
  return origins.get(request) ?? decodeField(originSchema, body[originField]);
}

/** Moves the origin out of a post's body and query, so that routes see only their own fields. */
export function takeOrigin(request: FastifyRequest): void {
  const body = Object(request.body) as Record<string, unknown>;
  if (!(originField in body)) return;
  const origin = originOf(request);
  if (!origin) throw invalidInput(originField, 'is damaged. Reload the page and try again');
  const place = decodeField(placeSchema, Reflect.get(Object(request.query), placeField));
  origins.set(request, { ...origin, place: place ?? origin.place, formPlace: origin.place });
  Reflect.deleteProperty(body, originField);
  Reflect.deleteProperty(Object(request.query) as object, placeField);
}

/** Whether a post is recorded, which it is if a known user sent it from a page. */
export const actsOnce = (request: FastifyRequest) =>
  callerOf(request) !== undefined && originOf(request) !== undefined;

/** The address of the requested page, without the base path and without blank filters. */
export function addressOf({ url }: FastifyRequest): string {
  const start = url.indexOf(paths.styles);
  if (start < 0) return paths.assets;
  const { pathname, searchParams } = new URL(url.slice(start), 'http://localhost');
  const query = new URLSearchParams([...searchParams].filter(([, value]) => value !== ''));
  return query.size > 0 ? `${pathname}?${query.toString()}` : pathname;
}
