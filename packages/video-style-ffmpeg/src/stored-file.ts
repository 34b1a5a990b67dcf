import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Source } from 'video-style-core';

/** A file of which any part can be read, and that need not be on this machine. */
export type StoredFile = Pick<Source, 'size' | 'read'>;

/** A run of a file's bytes. */
export interface Slice {
  file: StoredFile;
  start: number;
  size: number;
}

/** ffmpeg asks for all the rest of a file and hangs up when it seeks, so the reads start small. */
const firstReadBytes = 2 ** 17;
const largestReadBytes = 2 ** 22;

export async function* bytesOf(file: StoredFile, from = 0): AsyncGenerator<Buffer> {
  let length = firstReadBytes;
  for (let start = from; start < file.size;) {
    const end = Math.min(start + length, file.size);
    yield await file.read(start, end);
    start = end;
    length = Math.min(2 * length, largestReadBytes);
  }
}

export const wholeOf = (file: StoredFile): Slice => ({ file, start: 0, size: file.size });

export const inMemory = (bytes: Buffer): StoredFile => ({
  size: bytes.length,
  read: (start, end) => Promise.resolve(bytes.subarray(start, end)),
});

export const onDisk = async (path: string): Promise<StoredFile> => ({
  size: (await stat(path)).size,
  read: (start, end) => buffer(createReadStream(path, { start, end: end - 1 })),
});

/** Finds the last of some rising numbers that is not above `value`, by bisection. */
function lastIndexUpTo(numbers: number[], value: number): number {
  let [low, high] = [0, numbers.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((numbers[middle] ?? 0) <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** Reads slices with one request to each of their files, whose slices must follow each other. */
async function readSlices(slices: Slice[]): Promise<Buffer> {
  const reads = new Map<StoredFile, { start: number; bytes: Buffer }>();
  const parts = [];
  for (const { file, start, size } of slices) {
    let read = reads.get(file);
    if (!read) {
      const last = slices.findLast((slice) => slice.file === file) ?? { start, size };
      read = { start, bytes: await file.read(start, last.start + last.size) };
      reads.set(file, read);
    }
    parts.push(read.bytes.subarray(start - read.start, start - read.start + size));
  }
  return Buffer.concat(parts);
}

/** Makes a file that consists of slices of others. Nothing is copied until it is read. */
export function spliced(slices: Slice[]): StoredFile {
  const offsets = [0];
  for (const { size } of slices) offsets.push((offsets.at(-1) ?? 0) + size);
  return {
    size: offsets.at(-1) ?? 0,
    read(from, to) {
      const first = lastIndexUpTo(offsets, from);
      const touched = slices.slice(first, lastIndexUpTo(offsets, to - 1) + 1);
      const trimmed = touched.map(({ file, start, size }, index) => {
        const offset = offsets[first + index] ?? 0;
        const skipped = Math.max(0, from - offset);
        return { file, start: start + skipped, size: Math.min(size, to - offset) - skipped };
      });
      return readSlices(trimmed);
    },
  };
}
