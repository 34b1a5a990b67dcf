import { spliced, type StoredFile } from '../stored-file.js';
import { sum } from '../sum.js';
import { boxAt, childrenOf, findBox, headerBytes, typeOf } from './boxes.js';

/** A track of an MP4 file that ffmpeg wrote for us. Its times are in ticks. */
export interface Mp4Track {
  kind: 'picture' | 'sound';
  /** Its `trak` box, which describes it. */
  description: Buffer;
  ticksPerSecond: number;
  /** When it starts to play. */
  start: number;
  /** How much of its beginning is not played, which makes up for the encoder's delay. */
  skip: number;
  /** The bytes of each sample, which is a frame of the picture or of the sound. */
  sizes: Uint32Array;
  durations: Uint32Array;
  /** How long after its decoding each sample is shown. */
  delays: Uint32Array;
  /** The indexes of the pictures at which a decoder can start. A sound has none. */
  keyFrames: number[];
  /** The samples' bytes, in order. It is right only if the file has no other track. */
  media: StoredFile;
}

export const samplesPath = 'mdia/minf/stbl';

/** The boxes that are read here have 4 bytes for their version and flags after their header. */
const contentStart = headerBytes + 4;

/** Version 1 of a box has times of 64 bits. */
const isWide = (box: Buffer) => box[headerBytes] === 1;

const ticksOf = (header: Buffer) => header.readUInt32BE(contentStart + (isWide(header) ? 16 : 8));

/** Reads all the numbers of a box whose content has 32 bits for each. */
const numbersIn = (box: Buffer) =>
  Uint32Array.from({ length: (box.length - contentStart) / 4 }, (_, index) =>
    box.readUInt32BE(contentStart + 4 * index),
  );

/** Gives each sample its value from a table of counts and values. Without a table, all have 0. */
function expand(table: Buffer | undefined, samples: number): Uint32Array {
  const values = new Uint32Array(samples);
  const runs = table ? numbersIn(table).subarray(1) : [];
  for (let index = 0, sample = 0; index < runs.length; index += 2) {
    const count = runs[index] ?? 0;
    values.fill(runs[index + 1] ?? 0, sample, (sample += count));
  }
  return values;
}

/** Without a table, every picture is a key frame. */
const keyFramesIn = (table: Buffer | undefined, samples: number) =>
  table
    ? Array.from(numbersIn(table).subarray(1), (number) => number - 1)
    : Array.from({ length: samples }, (_, index) => index);

/** ffmpeg writes one edit that skips the encoder's delay, after an empty one if the track starts late. */
function readEdits(list: Buffer | undefined) {
  const edits = { start: 0, skip: 0 };
  if (!list) return edits;
  const width = isWide(list) ? 8 : 4;
  const timeAt = (offset: number) =>
    isWide(list) ? Number(list.readBigInt64BE(offset)) : list.readInt32BE(offset);
  for (let offset = contentStart + 4; offset < list.length; offset += 2 * width + 4) {
    if (timeAt(offset + width) < 0) edits.start = timeAt(offset);
    else edits.skip = timeAt(offset + width);
  }
  return edits;
}

async function readMovie(file: StoredFile): Promise<Buffer> {
  for (let start = 0; start < file.size;) {
    const header = await file.read(start, start + headerBytes);
    const end = start + Math.max(headerBytes, header.readUInt32BE(0));
    if (typeOf(header) === 'moov') return file.read(start, end);
    start = end;
  }
  throw new Error('An MP4 file from ffmpeg has no index.');
}

/** Reads the index of a file's picture or sound. Gives undefined if it has no such track. */
export async function readMp4Track(
  file: StoredFile,
  kind: Mp4Track['kind'],
): Promise<Mp4Track | undefined> {
  const movie = await readMovie(file);
  const ownHeader = kind === 'picture' ? 'mdia/minf/vmhd' : 'mdia/minf/smhd';
  const description = childrenOf(movie).find(
    (child) => typeOf(child) === 'trak' && findBox(child, ownHeader),
  );
  if (!description) return undefined;
  const tables = boxAt(description, samplesPath);

  const sizeTable = numbersIn(boxAt(tables, 'stsz'));
  const [commonSize = 0, samples = 0] = sizeTable;
  const sizes = commonSize ? new Uint32Array(samples).fill(commonSize) : sizeTable.subarray(2);

  const wideOffsets = findBox(tables, 'co64');
  const firstByte = numbersIn(wideOffsets ?? boxAt(tables, 'stco'))[wideOffsets ? 2 : 1] ?? 0;
  const ticksPerSecond = ticksOf(boxAt(description, 'mdia/mdhd'));
  const { start, skip } = readEdits(findBox(description, 'edts/elst'));
  return {
    ...{ kind, description, ticksPerSecond, skip, sizes },
    start: Math.round((start * ticksPerSecond) / ticksOf(boxAt(movie, 'mvhd'))),
    durations: expand(boxAt(tables, 'stts'), samples),
    delays: expand(findBox(tables, 'ctts'), samples),
    keyFrames: kind === 'picture' ? keyFramesIn(findBox(tables, 'stss'), samples) : [],
    media: spliced([{ file, start: firstByte, size: sum(sizes) }]),
  };
}
