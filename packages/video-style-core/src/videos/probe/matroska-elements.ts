import type { ByteSource } from '../../lib/byte-source.js';
import { lengthOfNumber, readElementHeader } from './matroska.js';

export const ids = {
  segment: '18538067',
  info: '1549a966',
  timestampScale: '2ad7b1',
  tracks: '1654ae6b',
  trackEntry: 'ae',
  trackNumber: 'd7',
  trackType: '83',
  codecId: '86',
  language: '22b59c',
  languageTag: '22b59d',
  hearingImpaired: '55ab',
  contentEncodings: '6d80',
  cluster: '1f43b675',
  timestamp: 'e7',
  simpleBlock: 'a3',
  blockGroup: 'a0',
  block: 'a1',
  blockDuration: '9b',
  tags: '1254c367',
  tag: '7373',
  simpleTag: '67c8',
  tagName: '45a3',
  attachments: '1941a469',
  checksum: 'bf',
  void: 'ec',
};

export interface Element {
  id: string;
  start: number;
  contentStart: number;
  /** An element of unknown size ends with its header here, so its children follow it as siblings. */
  end: number;
}

export type Span = Pick<Element, 'contentStart' | 'end'>;

export async function* childrenOf(source: ByteSource, parent: Span): AsyncGenerator<Element> {
  for (let start = parent.contentStart; start < parent.end;) {
    const header = readElementHeader(await source.read(start, start + 12));
    // Bytes that are no element get no id. Players search them for a cluster, so they may hold one.
    if (!header?.headerLength || start + header.headerLength > parent.end) {
      yield { id: '', start, contentStart: start, end: parent.end };
      return;
    }
    const end = Math.min(start + header.length, parent.end);
    yield { id: header.id, start, contentStart: start + header.headerLength, end };
    start = end;
  }
}

/** Gives the first bytes of the child with this id. */
export async function readChild(source: ByteSource, parent: Element, id: string) {
  for await (const { id: childId, contentStart, end } of childrenOf(source, parent))
    if (childId === id) return source.read(contentStart, Math.min(end, contentStart + 128));
  return undefined;
}

export const numberIn = (bytes: Buffer | undefined) => parseInt(bytes?.toString('hex') ?? '', 16);

/** A block starts with its track's number, whose leading zeros and first one give its length. */
export function trackOfBlock(block: Buffer | undefined): number {
  const length = lengthOfNumber(block?.[0]);
  return numberIn(block?.subarray(0, length)) - 2 ** (7 * length);
}
