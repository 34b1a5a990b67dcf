import { ascii, type ByteSource } from './container.js';

/** Far more than a day of fragments, so that a file of tiny parts cannot keep us busy. */
const maxParts = 500_000;

/** Gives at least 16 bytes at rising offsets, where the file has them, in few reads. */
function headerReader(source: ByteSource, head: Buffer) {
  let window = { start: 0, bytes: head };
  return async (start: number): Promise<Buffer> => {
    if (start + 16 > window.start + window.bytes.length) {
      window = { start, bytes: await source.read(start, Math.min(start + 4096, source.size)) };
    }
    return window.bytes.subarray(start - window.start);
  };
}

async function boxesOverrun(source: ByteSource, head: Buffer): Promise<boolean> {
  const headerAt = headerReader(source, head);
  const seen = new Set<string>();
  for (let offset = 0, boxes = 0; offset + 8 <= source.size && boxes < maxParts; boxes += 1) {
    const header = await headerAt(offset);
    const type = ascii(header, 4, 8);
    const short = header.readUInt32BE(0);
    const length = short === 1 && header.length >= 16 ? Number(header.readBigUInt64BE(8)) : short;
    seen.add(type);
    if (offset + length > source.size) {
      if (['ftyp', 'moov', 'moof', 'mdat'].includes(type)) return true;
      // Cameras append data that is no box.
      break;
    }
    if (length < 8) break;
    offset += length;
  }
  return !seen.has('moov') || !seen.has('mdat');
}

const segmentId = '18538067';

/** The EBML header, segment, cluster, block group and simple block. */
const videoElements = ['1a45dfa3', segmentId, '1f43b675', 'a0', 'a3'];

function readElement(bytes: Buffer) {
  const lengthAt = (offset: number) => Math.clz32(bytes[offset] ?? 0) - 23;
  const idLength = lengthAt(0);
  const sizeLength = lengthAt(idLength);
  const id = bytes.toString('hex', 0, idLength);
  const headerLength = idLength + sizeLength;
  if (headerLength > bytes.length) return { id, length: Infinity };
  if (idLength > 4 || sizeLength > 8) return undefined;
  const mask = (1n << BigInt(7 * sizeLength)) - 1n;
  const size = BigInt(`0x${bytes.toString('hex', idLength, headerLength)}`) & mask;
  // All ones means unknown, as in a live recording. Its children then come next.
  const isOpen = size === mask;
  return { id, isOpen, length: headerLength + (isOpen ? 0 : Number(size)) };
}

async function elementsOverrun(source: ByteSource, head: Buffer): Promise<boolean> {
  const headerAt = headerReader(source, head);
  for (let offset = 0, elements = 0; offset < source.size && elements < maxParts; elements += 1) {
    const element = readElement(await headerAt(offset));
    if (!element) break;
    offset += element.length;
    if (offset > source.size) return videoElements.includes(element.id);
    if (element.id === segmentId && !element.isOpen) break;
  }
  return false;
}

const packetBytes = 188;
const syncByte = 0x47;

async function endsInsidePacket(source: ByteSource, head: Buffer): Promise<boolean> {
  const isTransportStream = [0, 1, 2].every((packet) => head[packet * packetBytes] === syncByte);
  const rest = source.size % packetBytes;
  if (!isTransportStream || rest === 0) return false;
  return (await source.read(source.size - rest, source.size))[0] === syncByte;
}

/** Whether the file ends before its own structure says that it does. The prober forgives that. */
export function isCutShort(source: ByteSource, head: Buffer): Promise<boolean> {
  if (head.toString('hex', 0, 4) === '1a45dfa3') return elementsOverrun(source, head);
  return (ascii(head, 4, 8) === 'ftyp' ? boxesOverrun : endsInsidePacket)(source, head);
}
