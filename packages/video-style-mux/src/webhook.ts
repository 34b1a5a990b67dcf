import type { WebhookRequest } from 'video-style-core';
import { z } from 'zod';
import { createClient } from './sdk.js';
import type { Settings } from './settings.js';

/** The SDK refuses a signature that is older than this, but not one that is as far ahead. */
const toleranceSeconds = 300;

const id = z.string().nullish();
const eventSchema = z.object({
  type: z.string().regex(/^video\.(upload|asset)\./),
  data: z.object({ id, asset_id: id, upload_id: id }),
});

function isPostdated(signature = ''): boolean {
  const times = [...signature.matchAll(/(?:^|,)t=(\d+)/g)].map(([, time]) => Number(time));
  return times.some((time) => time > Date.now() / 1000 + toleranceSeconds);
}

/** Names the upload and the asset that an event is about. A poll then finds out what happened. */
export async function readWebhook({ body, headers, settings }: WebhookRequest<Settings>) {
  const { webhookSecret } = settings;
  if (!webhookSecret || isPostdated(headers['mux-signature'])) return 'refused';
  const { webhooks } = await createClient(settings);
  const event = await webhooks.unwrap(body, headers, webhookSecret).catch(() => undefined);
  if (!event) return 'refused';
  // An endpoint gets all of its environment's events, and Mux repeats any that is not accepted.
  const ids = Object.values(eventSchema.safeParse(event).data?.data ?? {});
  return { remoteIds: ids.filter((each) => typeof each === 'string') };
}
