// An MP4 file is a tree of boxes, as ISO/IEC 14496-12 lays out. Each starts with its size and type.

export const headerBytes = 8;

export const typeOf = (box: Buffer) => box.toString('latin1', 4, headerBytes);

/** Gives the whole boxes inside a box that holds nothing else. */
export function childrenOf(parent: Buffer): Buffer[] {
  const children = [];
  for (let start = headerBytes; start < parent.length;) {
    const end = start + Math.max(headerBytes, parent.readUInt32BE(start));
    children.push(parent.subarray(start, end));
    start = end;
  }
  return children;
}

/** Finds the first box on a path such as `mdia/mdhd`. */
export const findBox = (parent: Buffer, path: string) =>
  path
    .split('/')
    .reduce<Buffer | undefined>(
      (found, type) => found && childrenOf(found).find((child) => typeOf(child) === type),
      parent,
    );

export function boxAt(parent: Buffer, path: string): Buffer {
  const found = findBox(parent, path);
  if (!found) throw new Error(`An MP4 file from ffmpeg has no box ${path}.`);
  return found;
}

export function uint32s(numbers: ArrayLike<number>): Buffer {
  const bytes = Buffer.alloc(4 * numbers.length);
  for (let index = 0; index < numbers.length; index += 1)
    bytes.writeUInt32BE(numbers[index] ?? 0, 4 * index);
  return bytes;
}

export function int64s(numbers: number[]): Buffer {
  const bytes = Buffer.alloc(8 * numbers.length);
  for (const [index, number] of numbers.entries()) bytes.writeBigInt64BE(BigInt(number), 8 * index);
  return bytes;
}

export function box(type: string, ...content: Buffer[]): Buffer {
  const size = content.reduce((sum, part) => sum + part.length, headerBytes);
  return Buffer.concat([uint32s([size]), Buffer.from(type, 'latin1'), ...content]);
}
