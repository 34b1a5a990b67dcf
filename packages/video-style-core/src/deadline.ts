import { formatDuration } from './input/duration.js';

/** What `within` rejects with when the time is up. */
export class Silence extends Error {}

/** Stops waiting for work, which goes on: drivers wait for ever on a server that says nothing. */
export async function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Silence(`no answer within ${formatDuration(ms)}`)), ms);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/** Waits for work that may fail or hang, where neither matters: on the way out, say. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  await within(ms, work).catch(() => undefined);
}
