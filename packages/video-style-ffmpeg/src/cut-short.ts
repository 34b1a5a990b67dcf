// ffmpeg reads a file that is cut short as a shorter video. Each old format is a row of parts that
// state their own length, so following those shows whether the file ends inside one.
import { open } from 'node:fs/promises';

/** Gives the length of the part that starts with these bytes, or 0 if no part starts there. */
type PartLength = (header: Buffer) => number;

const startsWith = (header: Buffer, hex: string) =>
  header.toString('hex', 0, hex.length / 2) === hex;

const riffChunk: PartLength = (header) => {
  const size = header.readUInt32LE(4);
  // A file that was written to a pipe leaves its outer sizes open, so its children are read next.
  if (/^(RIFF|LIST)/.test(header.toString('latin1', 0, 4)) && size === 0xff_ff_ff_ff) return 12;
  return /^[\w ]{4}$/.test(header.toString('latin1', 0, 4)) && size > 0 ? 8 + size : 0;
};

/** Only the header object and the data object matter. An index after them may be missing. */
const asfObject: PartLength = (header) =>
  /^3[06]26b2758e66cf11/.test(header.toString('hex', 0, 8))
    ? Number(header.readBigUInt64LE(16))
    : 0;

/** Each FLV tag is taken together with the 4 bytes before it, which repeat the previous length. */
const flvTag: PartLength = (header) => {
  if (startsWith(header, '464c56')) return header.readUInt32BE(5);
  return [8, 9, 18].includes(header.readUInt8(4)) ? 15 + header.readUIntBE(5, 3) : 0;
};

const oggPage: PartLength = (header) => {
  if (!startsWith(header, '4f676753')) return 0;
  const segments = header.subarray(27, 27 + header.readUInt8(26));
  return segments.reduce((length, segment) => length + segment, 27 + segments.length);
};

/** An MXF packet has a key of 16 bytes, then a length in BER encoding. */
const mxfPacket: PartLength = (header) => {
  if (!startsWith(header, '060e2b34')) return 0;
  const first = header.readUInt8(16);
  if (first < 0x80) return 17 + first;
  const digits = header.subarray(17, 17 + first - 0x80);
  return 17 + digits.length + digits.reduce((length, digit) => length * 256 + digit, 0);
};

const programStreamPacket: PartLength = (header) => {
  const [id, packId] = [header.readUInt8(3), 0xba];
  if (!startsWith(header, '000001') || id < packId) return 0;
  if (id > packId) return 6 + header.readUInt16BE(4);
  const isMpeg2 = header.readUInt8(4) >> 6 === 1;
  return isMpeg2 ? 14 + (header.readUInt8(13) & 7) : 12;
};

/** A DV frame is made of blocks of 120,000 bytes at 60 Hz, or of 144,000 bytes at 50 Hz. */
const dvFrame: PartLength = (header) => {
  if (header[0] !== 0x1f) return 0;
  return header.readUInt8(3) & 0x80 ? 144_000 : 120_000;
};

const partLengths: Partial<Record<string, PartLength>> = {
  avi: riffChunk,
  asf: asfObject,
  flv: flvTag,
  ogg: oggPage,
  mxf: mxfPacket,
  mpeg: programStreamPacket,
  dv: dvFrame,
};

/** The longest header is that of an Ogg page. */
const maxHeaderBytes = 282;
const windowBytes = 2 ** 16;

/** Whether a file that ffmpeg opens with this demuxer ends in the middle of one of its parts. */
export async function isCutShort(path: string, demuxer: string): Promise<boolean> {
  const lengthOf = partLengths[demuxer];
  if (!lengthOf) return false;
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const window = Buffer.alloc(windowBytes);
    let [offset, windowStart] = [0, -Infinity];
    while (offset < size) {
      if (offset + maxHeaderBytes > windowStart + windowBytes) {
        windowStart = offset;
        await file.read(window.fill(0), 0, windowBytes, offset);
      }
      const length = lengthOf(window.subarray(offset - windowStart));
      if (length === 0) return false;
      offset += length;
    }
    return offset > size;
  } finally {
    await file.close();
  }
}
