import { setTimeout as sleep } from 'node:timers/promises';
import type { Rig } from './rig.js';

const pollMs = 5000;
const printEvery = 3;

/** With no operator, a retry that has failed four times waits 8 minutes. */
const stalledAfterMs = 10 * 60_000;

/** What the workers and the subscriber have yet to do. */
export interface Backlog {
  assets: number;
  /** Those of the assets that wait for a later retry or poll. */
  waiting: number;
  onMux: number;
  /** Cuts that have yet to go live or to be deleted, and removed videos. */
  cuts: number;
  /** Unfinished uploads, and caption files that wait for their deletion. */
  files: number;
  events: number;
}

const readBacklog = `
  select count(*)::int as assets,
    count(*) filter (where sync_retry_after > now())::int as waiting,
    count(*) filter (where provider = 'mux')::int as "onMux",
    (select count(*) from video_style_video where cut is not null or removed_at is not null)::int as cuts,
    ((select count(*) from video_style_file where is_released) + (select count(*) from video_style_upload
      where received = size and result is null and expires_at > now()))::int as files,
    ((select count(*) from video_style_fresh_sync) + (select count(*) from video_style_event
      where id is null or id > (select min(last_event_id) from video_style_subscription)))::int as events
  from video_style_asset where status <> 'synced'`;

const startedAt = performance.now();

export const secondsSoFar = () => Math.round((performance.now() - startedAt) / 1000);

export const say = (text: string) => console.log(`${`${secondsSoFar()}`.padStart(5)} s  ${text}`);

export const inWords = (counts: object) =>
  Object.entries(counts)
    .map(([name, count]) => `${name} ${String(count)}`)
    .join(', ');

/** Prints the backlog until it is small enough. Gives false if it stops shrinking, or `stop` aborts. */
export async function waitForBacklog(
  { database }: Rig,
  stop: AbortSignal,
  isDone: (backlog: Backlog) => boolean | Promise<boolean>,
): Promise<boolean> {
  let least = { size: Infinity, at: performance.now() };
  for (let polls = 0; !stop.aborted && performance.now() - least.at < stalledAfterMs; polls += 1) {
    // A fault may have cut this connection too.
    const backlog = (await database.pool.query<Backlog>(readBacklog).catch(() => undefined))
      ?.rows[0];
    if (backlog) {
      if (await isDone(backlog)) return true;
      if (polls % printEvery === 0) say(`Left: ${inWords(backlog)}`);
      const size = backlog.assets + backlog.cuts + backlog.files + backlog.events;
      if (size < least.size) least = { size, at: performance.now() };
    }
    await sleep(pollMs);
  }
  return false;
}
