import { headOf, type ByteSource } from '../../../lib/byte-source.js';
import { isDamage } from '../damaged.js';
import { readingAhead } from '../read-ahead.js';
import { isMatroska, isMp4 } from '../signatures.js';
import { packetLayoutOf } from '../transport-stream.js';
import { isAllZeros, Unblankable, type Blank } from './blanks.js';
import type { Examination } from './examine.js';
import { blanksOfMatroska } from './matroska.js';
import { blanksOfMp4 } from './mp4.js';
import { blanksOfTransportStream } from './transport-stream.js';

async function findBlanks(source: ByteSource): Promise<Blank[]> {
  const head = await headOf(source);
  if (isMp4(head)) return blanksOfMp4(source);
  if (isMatroska(head)) return blanksOfMatroska(source);
  const layout = packetLayoutOf(head);
  if (layout) return blanksOfTransportStream(source, layout);
  throw new Unblankable('Core cannot read its format.');
}

/** Padding is read up to these limits. More of it is blanked unread, which does no harm. */
const maxPaddings = 16;
const maxPaddingBytes = 2 ** 22;

/** Whether the blanks cover only zeros, so that the file can leave as it is. */
async function changeNothing(source: ByteSource, blanks: Blank[]): Promise<boolean> {
  if (blanks.length > maxPaddings) return false;
  if (blanks.some(([start, end, head]) => head !== undefined || end - start > maxPaddingBytes))
    return false;
  for (const [start, end] of blanks) if (!isAllZeros(await source.read(start, end))) return false;
  return true;
}

/** Finds the parts of a video that may say where it was filmed. It runs in a prober. */
export async function findLocation(file: ByteSource): Promise<Examination> {
  const source = readingAhead(file);
  try {
    const blanks = (await findBlanks(source)).sort(([one], [other]) => one - other);
    return (await changeNothing(source, blanks))
      ? { location: 'none', blanks: [] }
      : { location: 'blanked', blanks };
  } catch (error) {
    if (error instanceof Unblankable || isDamage(error))
      return { location: 'unblankable', blanks: [] };
    throw error;
  }
}
