import type { FastifyRequest } from 'fastify';
import type { Attribution } from 'video-style-core';
import { z } from 'zod';
import { callerOf } from '../access/roles.js';
import { numberText } from '../input.js';

export const attribution = z.strictObject({
  actor: z.string().optional().describe('Who is asking, for the history.'),
  reason: z.string().optional().describe('Why, for the history.'),
});

export const attributionOf = (
  request: FastifyRequest,
  { actor, reason }: z.output<typeof attribution>,
): Attribution => ({
  via: 'api',
  actor: actor ?? callerOf(request)?.actor,
  reason,
});

export const paging = z.strictObject({
  limit: numberText.optional().describe('The page size, from 1 to 500. Default: 50.'),
  after: z.string().optional().describe('A page’s `next` cursor, to get the older page.'),
});

export const videoParams = z.object({ id: z.string().describe('A video’s id or ref.') });
