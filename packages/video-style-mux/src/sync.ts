import {
  formatBytes,
  type PollAttempt,
  type ProcessingOutcome,
  type SyncOutcome,
} from 'video-style-core';
import { Api } from './api.js';
import { cancelUpload, findCopy, type Copy } from './copy.js';
import { setbackOf, SetbackError } from './errors.js';
import type { Remote } from './remote.js';
import { resumeFile, sendFile, type MuxAttempt } from './send-file.js';
import type { Settings } from './settings.js';
import { mp4Resolution, type Spec } from './style.js';
import { judge } from './verdict.js';

type Outcome = SyncOutcome<Remote> | ProcessingOutcome<Remote>;

const maxDurationSeconds = 12 * 3600;

/** This is Mux's maximum, so that an upload can be resumed after a long outage. */
const uploadLifetimeSeconds = 7 * 86_400;

const rejected = (error: string): Outcome => ({ outcome: 'failed', cause: 'rejected', error });

/** Polls grow further apart as the wait goes on, from 2 seconds to a minute. */
function processing(attempt: MuxAttempt, record: Remote): Outcome {
  const remote = { ...record, sentAt: record.sentAt ?? attempt.now() };
  const pollAfterMs = Math.min(60_000, 2000 + Math.round((attempt.now() - remote.sentAt) / 4));
  // The webhook for a finished MP4 names the asset, and not its upload.
  return {
    outcome: 'processing',
    remote,
    pollAfterMs,
    remoteId: remote.assetId ?? remote.uploadId,
  };
}

function outcomeOf(attempt: MuxAttempt, record: Remote, copy: Copy): Outcome {
  const remote = { ...record, assetId: copy.asset?.id };
  const verdict = judge(copy, remote, attempt.spec);
  if (verdict.state === 'broken') return verdict.failure;
  if (verdict.state === 'preparing') return processing(attempt, remote);
  return {
    outcome: 'synced',
    remote: { ...remote, sentAt: undefined, playback: verdict.playback },
  };
}

/** Carries on with what an earlier attempt began. Gives undefined once nothing of that is left. */
async function carryOn(api: Api, attempt: MuxAttempt, remote: Remote) {
  let copy = await findCopy(api, remote);
  if (copy.upload?.status === 'waiting') {
    const { url } = copy.upload;
    if (url && (await resumeFile(attempt, url))) return processing(attempt, remote);
    copy = await cancelUpload(api, remote);
  }
  if (!copy.asset) return undefined;
  const outcome = outcomeOf(attempt, remote, copy);
  if (outcome.outcome === 'synced' || outcome.outcome === 'processing') return outcome;
  // Mux cannot replace an asset's media, so a broken asset makes way for a new one.
  await api.deleteAsset(copy.asset.id);
  return undefined;
}

async function upload(api: Api, attempt: MuxAttempt): Promise<Outcome> {
  const { video, spec, settings, environment, variant } = attempt;
  const resolution = mp4Resolution(spec, video);
  const environmentId = (await api.identity())?.environment_id;
  // If this reply is lost, all that is left is an empty upload, which is free and expires.
  const { id: uploadId, url } = await api.createUpload({
    // The field is required, though no browser sends these bytes.
    cors_origin: '*',
    timeout: uploadLifetimeSeconds,
    new_asset_settings: {
      playback_policies: [spec.policy],
      static_renditions: [{ resolution }],
      max_resolution_tier: spec.tier && `${spec.tier}p`,
      video_quality: settings.videoQuality,
      passthrough: `video-style/${environment}/${video.id}/${variant}`,
    },
  });
  const remote = { uploadId, environmentId, mp4: `${resolution}.mp4` };
  await attempt.record(remote);
  await sendFile(attempt, url);
  return processing(attempt, remote);
}

export async function sync(attempt: MuxAttempt): Promise<Outcome> {
  const { video, remote } = attempt;
  if (video.duration > maxDurationSeconds) return rejected('Mux takes videos of up to 12 hours.');
  const api = new Api(attempt);
  try {
    return (remote && (await carryOn(api, attempt, remote))) ?? (await upload(api, attempt));
  } catch (error) {
    const isTooLarge = error instanceof SetbackError && error.status === 413;
    if (!isTooLarge) return setbackOf(error);
    return rejected(`Mux refused the video as too large, at ${formatBytes(video.size)}.`);
  }
}

export function poll(attempt: PollAttempt<Settings, Remote, Spec>): Promise<Outcome> {
  return findCopy(new Api(attempt), attempt.remote).then(
    (copy) => outcomeOf(attempt, attempt.remote, copy),
    setbackOf,
  );
}
