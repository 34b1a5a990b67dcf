/** Random access to a file. `end` is not included. */
export interface ByteSource {
  size: number;
  read(start: number, end: number): Promise<Buffer>;
}

export const ascii = (bytes: Buffer, start: number, end: number) =>
  bytes.toString('latin1', start, end);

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
