import type { Cause, SyncOutcome } from 'video-style-core';

type Outcome = Exclude<SyncOutcome, { outcome: 'synced' }>;

/** Ends an attempt with a known outcome. Anything else that is thrown is left to core. */
export class Failure extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.error);
  }

  static retry(cause: Cause, error: string, requestId?: string): Failure {
    return new Failure({ outcome: 'retry', cause, error, requestId });
  }
}

/** An upload found its path in use. */
export class PathTaken extends Failure {}

export function outcomeOf(error: unknown): Outcome {
  if (error instanceof Failure) return error.outcome;
  throw error;
}
