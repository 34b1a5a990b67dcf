import { createHmac, randomUUID } from 'node:crypto';
import type { Account } from './account.js';

/** A webhook as it is sent. */
export interface Webhook {
  body: string;
  headers: Record<string, string>;
}

/** Signs as Standard Webhooks does, except that ImageKit's key is the secret's whole text. */
export function sendWebhook({ settings, webhooks }: Account, type: string, content: object): void {
  const id = randomUUID();
  const body = JSON.stringify({ id, type, created_at: new Date().toISOString(), ...content });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', settings.webhookSecret)
    .update(`${id}.${timestamp}.${body}`)
    .digest('base64');
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  webhooks.push({ body, headers });
  if (!settings.webhookUrl) return;
  // ImageKit promises no retry, so a webhook that fails is lost.
  fetch(settings.webhookUrl, { method: 'POST', body, headers, signal: AbortSignal.timeout(5000) })
    .then((reply) => reply.body?.cancel())
    .catch(() => undefined);
}
