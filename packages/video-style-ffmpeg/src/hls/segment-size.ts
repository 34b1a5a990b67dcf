import { open } from 'node:fs/promises';
import { unfinished } from '../failure.js';
import { headerBytes, typeOf } from '../mp4/boxes.js';

/**
 * Gives the size of a segment, and throws unless it ends with the whole of a box of the given type.
 */
export async function sizeOfWhole(path: string, lastBox: 'moov' | 'mdat'): Promise<number> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const header = Buffer.alloc(headerBytes);
    let offset = 0;
    while (offset + headerBytes <= size) {
      await file.read(header, 0, headerBytes, offset);
      offset += Math.max(headerBytes, header.readUInt32BE(0));
    }
    if (offset === size && typeOf(header) === lastBox) return size;
    throw unfinished('a segment');
  } finally {
    await file.close();
  }
}
