import type { SyncOutcome } from 'video-style-core';
import { Api, endpointOf, type StoredFile } from './api.js';
import { Exchange } from './exchange.js';
import { Failure, outcomeOf, PathTaken } from './failure.js';
import type { Remote } from './remote.js';
import { downloadTimeMs, fileFieldOf, type Upload } from './upload-methods.js';

/** An upload that took longer is recorded again before it is completed. */
const freshRecordMs = 2000;

function newPlace({ settings, environment, video }: Upload): Remote {
  const path = `${settings.folder}/${environment}/${video.id}.${video.extension}`;
  return settings.privateFiles ? { path, private: true } : { path };
}

function confirmed({ sentAt, unanswered = 0, ...place }: Remote, file: StoredFile): Remote {
  return {
    ...place,
    path: file.filePath ?? place.path,
    id: file.fileId,
    endpoint: endpointOf(file),
    ...(unanswered > 0 && { sentAt, unanswered }),
  };
}

/** Takes over the file of an earlier upload. A damaged one is deleted, which frees its path. */
async function adopt(attempt: Upload, api: Api, place: Remote): Promise<Remote | undefined> {
  const file = await api.find(place.path);
  if (file?.size === attempt.source.size) {
    return confirmed({ ...place, unanswered: (place.unanswered ?? 0) - 1 }, file);
  }
  if (file) await api.delete(file.fileId);
  return undefined;
}

/** Sends the file once. However that ends, the record then says what ImageKit may hold. */
async function send(attempt: Upload, api: Api, place: Remote): Promise<StoredFile> {
  const { settings, source } = attempt;
  const field = await fileFieldOf(attempt);
  let sentAt = 0;
  const recordSending = () => {
    sentAt = attempt.now();
    return attempt.record({ ...place, sentAt, unanswered: (place.unanswered ?? 0) + 1 });
  };
  // This also stops a worker that lost its lease from storing a file that nobody would remove.
  field.beforeEnd = async () => {
    if (attempt.now() - sentAt > freshRecordMs) await recordSending();
  };
  const downloadMs = settings.uploadMethod === 'url' ? downloadTimeMs(source.size) : 0;
  const exchange = new Exchange(settings.timeout + downloadMs, field);

  await recordSending();
  try {
    return await api.upload(place, exchange);
  } catch (error) {
    const { sent, status } = exchange;
    const refused = !sent || (status !== undefined && status >= 300 && status < 500);
    if (refused && !(error instanceof PathTaken)) await attempt.record(attempt.remote ?? null);
    // A gateway that timed out says nothing of the server behind it.
    else if (status !== undefined && status !== 504) await attempt.record({ ...place, sentAt });
    // The refusal of a key can be lost when the server hangs up at once. A small call gets it.
    if (exchange.hungUp) await api.list({ limit: 1 });
    throw error;
  }
}

async function upload(attempt: Upload, api: Api): Promise<Remote> {
  const place = attempt.remote ?? newPlace(attempt);
  let file: StoredFile;
  try {
    file = await send(attempt, api, place);
  } catch (error) {
    const adopted = error instanceof PathTaken && (await adopt(attempt, api, place));
    if (adopted) return adopted;
    throw error;
  }
  if (file.size === attempt.source.size) return confirmed(place, file);

  const error = `ImageKit stored the wrong size: ${file.size ?? 'no'} bytes of ${attempt.source.size}. That copy was deleted.`;
  const failure = Failure.retry('provider', error, api.requestId);
  await api.delete(file.fileId);
  await attempt.record(attempt.remote ?? null);
  throw failure;
}

export async function sync(attempt: Upload): Promise<SyncOutcome<Remote>> {
  const api = new Api(attempt);
  try {
    const adopted = attempt.remote && (await adopt(attempt, api, attempt.remote));
    const remote = adopted ?? (await upload(attempt, api));
    return { outcome: 'synced', remote, requestId: api.requestId };
  } catch (error) {
    return outcomeOf(error);
  }
}
