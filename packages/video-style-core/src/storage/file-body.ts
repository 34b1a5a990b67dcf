import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { StreamedFile } from '../plugins/contracts/attempt.js';

/** A storage may keep whatever it is sent, so a wrong size must fail the stream before it ends. */
async function* exactBytes(file: string | StreamedFile, size: number): AsyncGenerator<Uint8Array> {
  let count = 0;
  const bytes: StreamedFile['bytes'] =
    typeof file === 'string' ? createReadStream(file) : file.bytes;
  for await (const chunk of bytes) {
    count += chunk.length;
    if (count > size) throw new Error(`The file to store has more than its ${size} bytes.`);
    yield chunk;
  }
  if (count !== size) throw new Error(`The file to store ended at ${count} of its ${size} bytes.`);
}

/** Opens a file that a provider has made, as the body of a write to the storage. */
export async function openBody(file: string | StreamedFile, onChunk: () => void) {
  const { size } = typeof file === 'string' ? await stat(file) : file;
  const chunks = exactBytes(file, size);
  // The errors of the file itself are kept apart, as the storage is not to blame for them.
  const ownErrors: unknown[] = [];
  async function next() {
    try {
      return await chunks.next().finally(onChunk);
    } catch (error) {
      ownErrors.push(error);
      throw error;
    }
  }
  const iterator = { next, return: () => chunks.return(undefined) };
  const body = Readable.from({ [Symbol.asyncIterator]: () => iterator }, { objectMode: false });
  return { size, body, ownErrors };
}
