import { readdir } from 'node:fs/promises';
import type { StoredFile } from '../stored-file.js';

/** Files that a run of ffmpeg writes one after another, such as the segments of a stream. */
export interface Series {
  folder: string;
  nameOf: (number: number) => string;
  /** Stores finished files, and deletes them from the folder. */
  handOver: (names: string[]) => Promise<void>;
}

async function handOverFinished(series: Series, first: number, hasEnded: boolean): Promise<number> {
  const present = new Set(await readdir(series.folder));
  const names = [];
  // While ffmpeg runs, a file is finished only once it has begun the next.
  for (let number = first; present.has(series.nameOf(hasEnded ? number : number + 1)); number += 1)
    names.push(series.nameOf(number));
  await series.handOver(names);
  return first + names.length;
}

/**
 * Hands over the files that `work` makes of an input, and gives how many each series has. No more of the
 * input is read until the finished files are gone, so they cannot pile up on the disk.
 */
export async function handOverAsMade(
  input: StoredFile,
  allSeries: Series[],
  work: (input: StoredFile) => Promise<unknown>,
): Promise<number[]> {
  const counts = allSeries.map(() => 0);
  let latest = Promise.resolve();
  // Calls take turns, and all fail once one has.
  const catchUp = (hasEnded: boolean) =>
    (latest = latest.then(async () => {
      for (const [index, series] of allSeries.entries())
        counts[index] = await handOverFinished(series, counts[index] ?? 0, hasEnded);
    }));
  const read = (start: number, end: number) => catchUp(false).then(() => input.read(start, end));
  await work({ size: input.size, read }).finally(() => latest);
  await catchUp(true);
  return counts;
}
