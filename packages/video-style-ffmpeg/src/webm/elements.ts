// A WebM file is a tree of elements, as RFC 8794 and RFC 9559 lay out. Each starts with its id and size.

export const ids = {
  header: '1a45dfa3',
  segment: '18538067',
  seekHead: '114d9b74',
  seek: '4dbb',
  seekId: '53ab',
  seekPosition: '53ac',
  info: '1549a966',
  timestampScale: '2ad7b1',
  duration: '4489',
  muxingApp: '4d80',
  writingApp: '5741',
  tracks: '1654ae6b',
  cues: '1c53bb6b',
  cuePoint: 'bb',
  cueTime: 'b3',
  cueTrackPositions: 'b7',
  cueTrack: 'f7',
  cueClusterPosition: 'f1',
  cluster: '1f43b675',
  timestamp: 'e7',
  simpleBlock: 'a3',
};

export interface Element {
  id: string;
  /** All its bytes, with its id and size. */
  bytes: Buffer;
  content: Buffer;
}

/** An id or a size is one byte longer than it has leading zeros. */
const lengthOf = (firstByte = 0xff) => Math.clz32(firstByte) - 23;

/** Reads the element at the start of some bytes. Gives undefined if they end before it does. */
function elementAt(bytes: Buffer): Element | undefined {
  const idEnd = lengthOf(bytes[0]);
  const contentStart = idEnd + lengthOf(bytes[idEnd]);
  const id = bytes.toString('hex', 0, idEnd);
  let size = (bytes[idEnd] ?? 0) & (0xff >> (contentStart - idEnd));
  for (const byte of bytes.subarray(idEnd + 1, contentStart)) size = 256 * size + byte;
  // The segment holds all the rest and has no size in a stream, so its children are read after it.
  const end = contentStart + (id === ids.segment ? 0 : size);
  if (end > bytes.length) return undefined;
  return { id, bytes: bytes.subarray(0, end), content: bytes.subarray(contentStart, end) };
}

/** Gives the whole elements with which some bytes start. */
export function* elementsIn(bytes: Buffer): Generator<Element> {
  for (let next = elementAt(bytes); next; next = elementAt(bytes)) {
    yield next;
    bytes = bytes.subarray(next.bytes.length);
  }
}

/** Gives the header of a WebM stream, and then each child of its segment as it arrives. */
export async function* elementsOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Element> {
  let rest = Buffer.alloc(0);
  for await (const chunk of stream) {
    rest = Buffer.concat([rest, chunk]);
    for (const element of elementsIn(rest)) {
      yield element;
      rest = rest.subarray(element.bytes.length);
    }
  }
}

/** Every number gets 6 bytes, so that an element's length does not depend on its value. */
export function uint(number: number): Buffer {
  const bytes = Buffer.alloc(6);
  bytes.writeUIntBE(number, 0, bytes.length);
  return bytes;
}

export const elementHeader = (id: string, size: number) =>
  Buffer.concat([
    Buffer.from(id, 'hex'),
    ...(size < 0x7f ? [Buffer.of(0x80 + size)] : [Buffer.of(1, 0), uint(size)]),
  ]);

export function element(id: string, children: Buffer | Buffer[]): Buffer {
  const content = Buffer.concat([children].flat());
  return Buffer.concat([elementHeader(id, content.length), content]);
}
