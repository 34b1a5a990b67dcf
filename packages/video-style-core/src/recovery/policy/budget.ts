import type { Observation } from './observation.js';

// Failed trials draw on a token bucket. It is stored as the time at which it is full again.

const burst = 4;

/** The bucket gains one trial in this many cron intervals. */
export const refillIntervals = 30;

const refillMs = ({ intervalMs }: Observation) => refillIntervals * intervalMs;

/** The time from which the bucket holds this many trials. */
export const affordableAt = (fullAt: number, trials: number, seen: Observation) =>
  fullAt - (burst - trials) * refillMs(seen);

/** The bucket never goes into debt, so that the next trial is at most one refill away. */
export const spend = (fullAt: number, seen: Observation) =>
  Math.min(Math.max(fullAt, seen.now) + refillMs(seen), seen.now + burst * refillMs(seen));

export const refund = (fullAt: number, seen: Observation) => fullAt - refillMs(seen);
