/** Random access to a file. `end` is not included. */
export interface ByteSource {
  size: number;
  read(start: number, end: number): Promise<Buffer>;
}

const ascii = (bytes: Buffer, start: number, end: number) => bytes.toString('latin1', start, end);

/** Video formats that the prober cannot read, by their first bytes. */
export function unreadableFormat(head: Buffer): string | undefined {
  if (ascii(head, 0, 4) === 'RIFF' && ascii(head, 8, 11) === 'AVI') return 'AVI';
  if (ascii(head, 0, 4) === 'FLV\x01') return 'FLV';
  if (ascii(head, 0, 4) === 'OggS' && head.includes('theora')) return 'Ogg Theora';
  return { '3026b275': 'WMV', '000001ba': 'MPEG-PS' }[head.toString('hex', 0, 4)];
}

const brandOf = (head: Buffer) => (ascii(head, 4, 8) === 'ftyp' ? ascii(head, 8, 12) : undefined);

export const isStillImage = (head: Buffer) =>
  /^(avi[fs]|hei[cx]|m[is]f1)$/.test(brandOf(head) ?? '');

export const is3gp = (head: Buffer) => brandOf(head)?.startsWith('3g') ?? false;

/** Far more than a day of fragments, so that a file of tiny boxes cannot keep us busy. */
const maxBoxes = 500_000;

async function boxesOverrun(source: ByteSource, head: Buffer): Promise<boolean> {
  const seen = new Set<string>();
  let window = { start: 0, bytes: head };
  for (let offset = 0, boxes = 0; offset + 8 <= source.size && boxes < maxBoxes; boxes += 1) {
    if (offset + 16 > window.start + window.bytes.length) {
      window = {
        start: offset,
        bytes: await source.read(offset, Math.min(offset + 4096, source.size)),
      };
    }
    const header = window.bytes.subarray(offset - window.start);
    const type = ascii(header, 4, 8);
    const short = header.readUInt32BE(0);
    const length = short === 1 && header.length >= 16 ? Number(header.readBigUInt64BE(8)) : short;
    seen.add(type);
    // Cameras append data that is no box, so only boxes that hold the video count.
    if (offset + length > source.size) return ['ftyp', 'moov', 'moof', 'mdat'].includes(type);
    if (length < 8) break;
    offset += length;
  }
  return !seen.has('moov') || !seen.has('mdat');
}

function readEbmlSize(bytes: Buffer, offset: number) {
  const length = Math.clz32(bytes[offset] ?? 0) - 23;
  if (length > 8 || offset + length > bytes.length) return undefined;
  const mask = (1n << BigInt(7 * length)) - 1n;
  const size = BigInt(`0x${bytes.toString('hex', offset, offset + length)}`) & mask;
  // All ones means unknown, as in a live recording.
  return size === mask ? undefined : { end: offset + length + Number(size) };
}

function segmentOverruns(size: number, head: Buffer): boolean {
  const header = readEbmlSize(head, 4);
  if (!header || header.end + 4 > size) return true;
  if (head.toString('hex', header.end, header.end + 4) !== '18538067') return false;
  return (readEbmlSize(head, header.end + 4)?.end ?? 0) > size;
}

/** Whether the file ends before its own structure says that it does. The prober forgives that. */
export async function isCutShort(source: ByteSource, head: Buffer): Promise<boolean> {
  if (head.toString('hex', 0, 4) === '1a45dfa3') return segmentOverruns(source.size, head);
  return ascii(head, 4, 8) === 'ftyp' && boxesOverrun(source, head);
}
