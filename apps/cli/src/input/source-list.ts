import { formatBytes } from 'video-style-core';
import { decodeText, unquote } from 'video-style-core/internal';
import { usageError } from '../failure.js';

const maxBytes = 128 * 2 ** 20;

/** The paths and addresses on standard input, one to a line. */
export async function readSourceList(): Promise<string[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) {
      throw usageError(`Standard input must be a list of at most ${formatBytes(maxBytes)}.`);
    }
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text.includes('\0')) {
    throw usageError(
      'Standard input is not text. Give it a list in UTF-8, with one path or address to a line.',
    );
  }
  return text
    .split(/[\r\n]+/)
    .map(unquote)
    .filter((line) => line !== '');
}
