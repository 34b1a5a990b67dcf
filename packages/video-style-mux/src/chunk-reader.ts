import type { Readable } from 'node:stream';

/** Mux wants multiples of 256 KiB. An upload holds one chunk in memory, however large its file. */
const chunkSize = 8 * 1024 * 1024;

/** Cuts a stream into chunks, in one buffer that it uses again and again. */
export class ChunkReader {
  readonly #pieces: AsyncIterator<Uint8Array, undefined>;
  readonly #size: number;
  readonly #buffer: Buffer;
  /** The buffer holds the stream's bytes from `#start` up to `#end`. */
  #start = 0;
  #end = 0;
  /** The bytes from `#end` on that were read, but did not fit. */
  #rest: Uint8Array = new Uint8Array();

  constructor(stream: Readable, size: number) {
    this.#pieces = stream[Symbol.asyncIterator]() as AsyncIterator<Uint8Array, undefined>;
    this.#size = size;
    this.#buffer = Buffer.allocUnsafe(Math.min(size, chunkSize));
  }

  /** Gives the chunk at an offset, which may not be below the last. It is valid until the next call. */
  async chunkAt(offset: number): Promise<Buffer> {
    if (offset < this.#end)
      this.#buffer.copyWithin(0, offset - this.#start, this.#end - this.#start);
    this.#start = offset;
    const end = Math.min(offset + chunkSize, this.#size);
    while (this.#end < end) {
      if (this.#rest.length === 0) this.#rest = await this.#nextPiece();
      const isSkipped = this.#end < offset;
      const taken = this.#rest.subarray(0, (isSkipped ? offset : end) - this.#end);
      if (!isSkipped) this.#buffer.set(taken, this.#end - offset);
      this.#rest = this.#rest.subarray(taken.length);
      this.#end += taken.length;
    }
    return this.#buffer.subarray(0, end - offset);
  }

  async #nextPiece(): Promise<Uint8Array> {
    const { value } = await this.#pieces.next();
    if (!value) throw new Error(`The original ended after ${this.#end} of ${this.#size} bytes.`);
    return value;
  }
}
