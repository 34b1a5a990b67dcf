import { headOf, type ByteSource } from '../../../lib/byte-source.js';
import { isDamage } from '../damaged.js';
import { readingAhead } from '../read-ahead.js';
import { isMatroska, isMp4 } from '../signatures.js';
import { subtitlesOfMatroska } from './matroska.js';
import { subtitlesOfMp4 } from './mp4.js';
import type { SubtitleTrack } from './track.js';

/** Gives a file's subtitles, or undefined if they are damaged or too many. It runs in a prober. */
export async function readSubtitles(file: ByteSource): Promise<SubtitleTrack[] | undefined> {
  const source = readingAhead(file);
  const head = await headOf(source);
  try {
    if (isMp4(head)) return await subtitlesOfMp4(source);
    return isMatroska(head) ? await subtitlesOfMatroska(source) : [];
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}
