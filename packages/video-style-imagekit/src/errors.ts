import type { Cause, SyncOutcome } from 'video-style-core';

type Outcome = Exclude<SyncOutcome, { outcome: 'synced' }>;

/** Ends an attempt with a known outcome. Core classifies any other error that is thrown. */
export class AttemptError extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.error);
  }

  static retry(cause: Cause, error: string, requestId?: string): AttemptError {
    return new AttemptError({ outcome: 'retry', cause, error, requestId });
  }
}

/** ImageKit refused an upload because it already has a file at that path. */
export class PathTakenError extends AttemptError {}

/** Returns the outcome of an `AttemptError`, and rethrows any other error. */
export function outcomeOf(error: unknown): Outcome {
  if (error instanceof AttemptError) return error.outcome;
  throw error;
}
