import { formatDuration, type Attempt, type RemoveOutcome } from 'video-style-core';
import { Api } from './api.js';
import { AttemptError, outcomeOf } from './errors.js';
import type { Remote } from './remote.js';
import { endpointOf } from './replies.js';
import type { Settings } from './settings.js';
import { downloadTimeMs } from './upload-methods.js';

type Removal = Attempt<Settings> & { remote: Remote };

/** How long an account that transforms uploads may take to store one. */
const transformationMs = 3_600_000;

/** Transformations are in the query and suffixes follow the path, so one wildcard covers all. */
export async function purge(
  api: Api,
  path: string,
  endpoints: (string | undefined)[],
): Promise<void> {
  const known = [...new Set(endpoints)].filter((endpoint) => endpoint !== undefined);
  let refusals = 0;
  for (const endpoint of known) {
    try {
      await api.purge(`${endpoint}${path}*`);
    } catch (error) {
      // ImageKit refuses an endpoint that is not its own, such as another CDN in front of it.
      const outcome = outcomeOf(error);
      const isUnknownEndpoint = outcome.outcome === 'retry' && outcome.cause === 'config';
      if (isUnknownEndpoint && ++refusals < known.length) continue;
      const cause = 'cause' in outcome ? outcome.cause : 'rate_limit';
      const text = `${outcome.error} The file is deleted, and only the purge waits. To do without, set IMAGEKIT_PURGE=false.`;
      throw new AttemptError({
        outcome: 'retry',
        cause,
        error: text,
        requestId: outcome.requestId,
        onlyCacheLeft: true,
      });
    }
  }
}

async function deleteAndPurge(attempt: Removal): Promise<void> {
  const { remote, settings, video } = attempt;
  const { id, sentAt, unanswered = 0 } = remote;
  const api = new Api(attempt);
  // The time is read before the search: only a search that starts after the wait is final.
  const workMs = downloadTimeMs(video.size) + (remote.queued ? transformationMs : 0);
  const waitMs = (sentAt ?? 0) + settings.settleTime + workMs - attempt.now();

  if (id) await api.delete(id);
  const found = sentAt === undefined ? undefined : await api.find(remote.path);
  const unconfirmed = found?.fileId === id ? undefined : found;
  if (unconfirmed) await api.delete(unconfirmed.fileId);

  const mayStillAppear = waitMs > 0 && settings.settleTime > 0 && !(unconfirmed && unanswered <= 1);
  // ImageKit limits purges by the month, so none is spent while waiting for a file to appear.
  if (settings.purge && (id ?? unconfirmed ?? !mayStillAppear)) {
    const endpoints = [
      settings.urlEndpoint,
      remote.endpoint ?? (unconfirmed && endpointOf(unconfirmed)),
    ];
    await purge(api, remote.path, endpoints);
  }
  if (mayStillAppear) {
    const error = `An upload that ImageKit never confirmed may still appear. Looking for it for another ${formatDuration(waitMs)}; nothing needs fixing.`;
    throw AttemptError.retry('interrupted', error, api.requestId);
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
