import type { InspectAttempt, InspectOutcome } from 'video-style-core';
import { Api } from './api.js';
import { AttemptError } from './errors.js';
import type { Remote } from './remote.js';
import type { Settings } from './settings.js';

type Inspection = InspectAttempt<Settings, Remote, unknown>;

async function lookUp(attempt: Inspection): Promise<InspectOutcome> {
  const { remote, video } = attempt;
  const api = new Api(attempt);
  // Unlike a search, the details call does not lag behind uploads and deletions.
  const file = remote.id ? await api.details(remote.id) : await api.find(remote.path);
  if (!file) {
    // A proxy or a wrong base URL answers 404 too, so the API must show that it is ImageKit's.
    await api.firstFile();
    return 'missing';
  }
  // A file that was moved or renamed is no longer at the address that visitors get.
  if ((file.filePath ?? remote.path) !== remote.path) return 'missing';
  const size = remote.size ?? video.size;
  return (file.size ?? size) === size ? 'present' : 'damaged';
}

/** Tells whether ImageKit still has an asset's file, at its path and in its size. */
export async function inspect(attempt: Inspection): Promise<InspectOutcome> {
  try {
    return await lookUp(attempt);
  } catch (error) {
    if (!(error instanceof AttemptError)) throw error;
    const { outcome } = error;
    return outcome.outcome === 'failed' ? { ...outcome, outcome: 'retry' } : outcome;
  }
}
