import type { ProcessingOutcome, Video } from 'video-style-core';

const minWaitMs = 5000;
const maxWaitMs = 300_000;

/**
 * Asks for another poll, the later the longer ImageKit has been at work. Its webhooks give only
 * URLs, which hold the video's id, so that is the remote id.
 */
export function stillProcessing<Remote>(
  remote: Remote,
  video: Video,
  elapsedMs: number,
): ProcessingOutcome<Remote> {
  const pollAfterMs = Math.min(maxWaitMs, Math.max(minWaitMs, elapsedMs / 4));
  return { outcome: 'processing', remote, remoteId: video.id, pollAfterMs };
}
