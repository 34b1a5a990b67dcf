import { setTimeout as sleep } from 'node:timers/promises';
import type { SyncAttempt } from 'video-style-core';
import { ChunkReader } from './chunk-reader.js';
import { retry, SetbackError, unlessRefused } from './errors.js';
import { putChunk, type Chunk } from './put-chunk.js';
import type { Remote } from './remote.js';
import type { Settings } from './settings.js';
import type { Spec } from './style.js';

export type MuxAttempt = SyncAttempt<Settings, Remote, Spec>;

/** With these statuses, an upload's URL says that it will not take the request, now or later. */
const finalRefusals = [400, 401, 403, 404, 409, 410, 416];

/** A chunk is tried again after these pauses, so that a hiccup costs a long upload no attempt. */
const pausesMs = [100, 500];

const isHiccup = (error: unknown) =>
  error instanceof SetbackError && (!error.status || error.status === 408 || error.status >= 500);

/** Sends a chunk until Mux has more of the file than before, and gives the new offset. */
async function advance(attempt: MuxAttempt, url: string, chunk: Chunk): Promise<number> {
  for (let tries = 0; ; tries += 1) {
    try {
      const offset = await putChunk(attempt, url, chunk);
      if (offset > chunk.offset) return offset;
      throw new SetbackError(retry('provider', 'Mux did not keep a part of the upload.'));
    } catch (error) {
      if (tries === pausesMs.length || !isHiccup(error)) throw error;
      await sleep(pausesMs[tries], undefined, { signal: attempt.signal });
    }
  }
}

/** Sends the original to an upload's URL, from `offset` to its end. */
export async function sendFile(attempt: MuxAttempt, url: string, offset = 0): Promise<void> {
  const total = attempt.source.size;
  if (offset >= total) return;
  const reader = new ChunkReader(await attempt.source.stream(), total);
  while (offset < total) {
    offset = await advance(attempt, url, { bytes: await reader.chunkAt(offset), offset, total });
    attempt.reportProgress(offset / total);
  }
}

/** Sends what an earlier attempt left out. Gives false if the URL takes no more. */
export async function resumeFile(attempt: MuxAttempt, url: string): Promise<boolean> {
  const question = { bytes: new Uint8Array(), offset: 0, total: attempt.source.size };
  // If the question is refused, the reply to the first chunk says how much has arrived.
  const offset = await unlessRefused(finalRefusals, putChunk(attempt, url, question));
  const sending = sendFile(attempt, url, offset).then(() => true);
  return (await unlessRefused(finalRefusals, sending)) ?? false;
}
