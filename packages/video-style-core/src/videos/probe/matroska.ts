import { headerReader, maxParts, type ByteSource } from '../../lib/byte-source.js';

const segmentId = '18538067';

/** The ids of the EBML header, segment, cluster, block group and simple block. */
const essentialElements = ['1a45dfa3', segmentId, '1f43b675', 'a0', 'a3'];

/** In EBML, the leading zeros of a number's first byte tell how many more bytes it has. */
export const lengthOfNumber = (firstByte = 0) => Math.clz32(firstByte) - 23;

export function readElementHeader(bytes: Buffer) {
  const idLength = lengthOfNumber(bytes[0]);
  const sizeLength = lengthOfNumber(bytes[idLength]);
  const id = bytes.toString('hex', 0, idLength);
  const headerLength = idLength + sizeLength;
  if (headerLength > bytes.length) return { id, length: Infinity };
  if (idLength > 4 || sizeLength > 8) return undefined;
  const mask = (1n << BigInt(7 * sizeLength)) - 1n;
  const size = BigInt(`0x${bytes.toString('hex', idLength, headerLength)}`) & mask;
  // A live recording writes a size of all ones, which means unknown. Its children are read next.
  const hasUnknownSize = size === mask;
  return {
    id,
    hasUnknownSize,
    headerLength,
    length: headerLength + (hasUnknownSize ? 0 : Number(size)),
  };
}

/** Whether a Matroska or WebM file ends inside an element that holds its video. */
export async function endsInsideElement(source: ByteSource, head: Buffer): Promise<boolean> {
  const headerAt = headerReader(source, head);
  for (let offset = 0, elements = 0; offset < source.size && elements < maxParts; elements += 1) {
    const element = readElementHeader(await headerAt(offset));
    if (!element) break;
    offset += element.length;
    if (offset > source.size) return essentialElements.includes(element.id);
    if (element.id === segmentId && !element.hasUnknownSize) break;
  }
  return false;
}
