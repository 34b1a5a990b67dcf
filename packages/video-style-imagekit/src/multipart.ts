import { randomUUID } from 'node:crypto';

/** Bytes of a known length, read once. */
export interface Content {
  length: number;
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** What goes into the `file` field of an upload. */
export interface FileField extends Content {
  isBinary: boolean;
  /** Awaited before the last bytes leave. Until then, ImageKit can store nothing. */
  beforeEnd?(): Promise<void>;
}

/**
 * Encodes the SDK's form with a stream as its `file`. Given a stream itself, the SDK would read
 * all of it into memory.
 */
export function encodeForm(form: FormData, file: FileField): Content & { type: string } {
  const boundary = `video-style-${randomUUID()}`;
  const opening = (name: string) =>
    `--${boundary}\r\nContent-Disposition: form-data; name="${name}"`;
  const fields = [...form].map(([name, value]) =>
    name !== 'file' && typeof value === 'string' ? `${opening(name)}\r\n\r\n${value}\r\n` : '',
  );
  const binary = file.isBinary
    ? '; filename="video"\r\nContent-Type: application/octet-stream'
    : '';
  const head = Buffer.from(`${fields.join('')}${opening('file')}${binary}\r\n\r\n`);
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
