import { within } from 'video-style-core/internal';

/** Waits for work that may fail or hang, on the way out, where neither matters any more. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  await within(ms, work).catch(() => undefined);
}
