import { setTimeout as sleep } from 'node:timers/promises';
import { VideoStyleError } from 'video-style-core';

const maxTries = 60;

export const isDatabaseGone = (error: unknown) =>
  error instanceof VideoStyleError && error.code === 'database_unreachable';

/** Repeats a call while PostgreSQL is away, as its caller would. Any other error ends the soak. */
export async function untilAnswered<Result>(call: (isRepeat: boolean) => Promise<Result>) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await call(tries > 1);
    } catch (error) {
      if (!isDatabaseGone(error) || tries === maxTries) throw error;
      await sleep(1000);
    }
  }
}
