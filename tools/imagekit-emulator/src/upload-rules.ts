import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { uploadReplyOf, type Account } from './account.js';
import type { Content } from './library.js';
import { apiError, type Reply } from './reply.js';
import { sendWebhook } from './webhooks.js';

// An account's own settings can refuse or change every upload. ImageKit documents the statuses, but
// not the messages.

export const queuedReply: Reply = {
  status: 202,
  body: { message: 'The file is queued for processing.' },
};

export function checkAccountRules({ settings }: Account, fields: Map<string, string>): void {
  const { requiredField, failsUploadCheck } = settings;
  if (requiredField && !fields.get('customMetadata')?.includes(`"${requiredField}"`))
    throw apiError(400, `The required field ${requiredField} has no value.`);
  if (failsUploadCheck) throw apiError(400, 'The upload did not pass the checks of this account.');
}

/** An empty MP4 box, which changes a file's size and leaves it playable. */
const padding = Buffer.from('\0\0\0\x08free', 'latin1');

/** Stores an upload later, and at another size. */
export function transformLater(
  account: Account,
  path: string,
  { blob }: Content,
  isPrivate: boolean,
): Reply {
  const { library, jobs, settings } = account;
  jobs.start(settings.processingMs, () => {
    appendFileSync(library.blobPath(blob), padding);
    const bytes = readFileSync(library.blobPath(blob));
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    const file = library.put(path, { blob, size: bytes.length, sha256 }, isPrivate);
    sendWebhook(account, 'upload.pre-transform.success', { data: uploadReplyOf(file, account) });
  });
  return queuedReply;
}
