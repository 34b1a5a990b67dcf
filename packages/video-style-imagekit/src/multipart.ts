import { randomUUID } from 'node:crypto';

/** A request body whose length is known in advance. It can be read once. */
export interface Content {
  length: number;
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** What goes into the `file` field of an upload. */
export interface FileField extends Content {
  isBinary: boolean;
  /** Runs before the last bytes are sent. Until it resolves, ImageKit cannot store the file. */
  beforeEnd?(): Promise<void>;
}

/** Encodes a multipart form of known length, which streams `file` after the other fields. */
export function encodeForm(
  fields: Record<string, string>,
  file: FileField,
): Content & { type: string } {
  const boundary = `video-style-${randomUUID()}`;
  const opening = (name: string) =>
    `--${boundary}\r\nContent-Disposition: form-data; name="${name}"`;
  const parts = Object.entries(fields).map(
    ([name, value]) => `${opening(name)}\r\n\r\n${value}\r\n`,
  );
  const binary = file.isBinary
    ? '; filename="video"\r\nContent-Type: application/octet-stream'
    : '';
  const head = Buffer.from(`${parts.join('')}${opening('file')}${binary}\r\n\r\n`);
  const tail = Buffer.from(`\r\n--${boundary}--\r\n`);

  async function* chunks() {
    yield head;
    yield* file.chunks;
    await file.beforeEnd?.();
    yield tail;
  }
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    length: head.length + file.length + tail.length,
    chunks: chunks(),
  };
}
