import { stringify, type ParsedUrlQueryInput } from 'node:querystring';
import { Readable } from 'node:stream';
import type { FastifyRequest, preParsingHookHandler } from 'fastify';
import { VideoStyleError } from 'video-style-core';

/** A parser that makes `a[b]=c` into an object has lost the name that the form used. */
const isFlat = (form: object) =>
  Object.values(form)
    .flat()
    .every((value) => typeof value === 'string');

function textOf({ raw, headers, routeOptions }: FastifyRequest): string | undefined {
  const { body } = raw as { body?: unknown };
  // A webhook's signature covers its exact bytes.
  if (typeof body !== 'object' || !body || routeOptions.url?.endsWith('/webhooks/:provider'))
    return undefined;
  const type = headers['content-type'] ?? '';
  if (type.startsWith('application/json')) return JSON.stringify(body);
  const isForm = type.startsWith('application/x-www-form-urlencoded') && isFlat(body);
  return isForm ? stringify(body as ParsedUrlQueryInput) : undefined;
}

/** Most Express apps parse JSON and forms before any route. This hook writes such a body out again. */
export const restoreParsedBody: preParsingHookHandler = (request, _reply, payload, done) => {
  if (!request.raw.readableEnded) {
    done(null, payload);
    return;
  }
  const text = textOf(request);
  if (text === undefined) {
    const message = 'A body parser of the host has already read this request.';
    const remedy = 'Mount the admin before that parser.';
    done(new VideoStyleError('invalid_config', message, { remedy }));
    return;
  }
  // Fastify compares this length with the header's.
  const receivedEncodedLength = Number(request.headers['content-length']);
  done(null, Object.assign(Readable.from([Buffer.from(text)]), { receivedEncodedLength }));
};
