import { formatDuration, type Attempt, type RemoveOutcome } from 'video-style-core';
import { Api, endpointOf } from './api.js';
import { Failure, outcomeOf } from './failure.js';
import type { Remote } from './remote.js';
import type { Settings } from './settings.js';
import { downloadTimeMs } from './upload-methods.js';

type Removal = Attempt<Settings> & { remote: Remote };

/** Transformations are in the query and suffixes follow the path, so one wildcard covers all. */
async function purge(api: Api, path: string, endpoints: (string | undefined)[]): Promise<void> {
  const known = [...new Set(endpoints)].filter((endpoint) => endpoint !== undefined);
  let refusals = 0;
  for (const endpoint of known) {
    try {
      await api.purge(`${endpoint}${path}*`);
    } catch (error) {
      // ImageKit refuses an endpoint that is not its own, such as another CDN in front of it.
      const outcome = outcomeOf(error);
      const isForeign = outcome.outcome === 'retry' && outcome.cause === 'config';
      if (!isForeign || ++refusals === known.length) throw error;
    }
  }
}

async function deleteAndPurge(attempt: Removal): Promise<void> {
  const { remote, settings, video } = attempt;
  const { id, sentAt, unanswered = 0 } = remote;
  const api = new Api(attempt);
  // Taken before the search, since only a search that starts after this time is final.
  const waitMs = (sentAt ?? 0) + settings.settleTime + downloadTimeMs(video.size) - attempt.now();

  if (id) await api.delete(id);
  const found = sentAt === undefined ? undefined : await api.find(remote.path);
  const stray = found?.fileId === id ? undefined : found;
  if (stray) await api.delete(stray.fileId);

  const mayStillAppear = waitMs > 0 && settings.settleTime > 0 && !(stray && unanswered <= 1);
  // Purges are rationed, so a video that was never delivered gets none while it only waits.
  if (id ?? stray ?? !mayStillAppear) {
    const endpoints = [settings.urlEndpoint, remote.endpoint ?? (stray && endpointOf(stray))];
    await purge(api, remote.path, endpoints);
  }
  if (mayStillAppear) {
    const error = `An upload that ImageKit never confirmed may still appear. Looking for it for another ${formatDuration(waitMs)}; nothing needs fixing.`;
    throw Failure.retry('interrupted', error, api.requestId);
  }
}

export async function remove(attempt: Removal): Promise<RemoveOutcome> {
  try {
    await deleteAndPurge(attempt);
    return { outcome: 'removed' };
  } catch (error) {
    const outcome = outcomeOf(error);
    return outcome.outcome === 'failed' ? { ...outcome, outcome: 'retry' } : outcome;
  }
}
