import { formatBytes } from 'video-style-core';
import { decodeText, plural, unquote } from 'video-style-core/internal';
import { usageError } from '../errors.js';

const maxBytes = 128 * 2 ** 20;
const maxLines = 1_000_000;
const maxLineLength = 65_536;

/** Reads paths and addresses from standard input, one to a line. */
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
  // Lines are taken one by one, so that an oversized list is refused before it fills the memory.
  const lines: string[] = [];
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    if (lines.length === maxLines || line.length > maxLineLength) {
      throw usageError(
        `Standard input must have at most ${plural(maxLines, 'line')}, each of at most ${plural(maxLineLength, 'character')}.`,
      );
    }
    lines.push(line);
  }
  return lines.map(unquote).filter((line) => line !== '');
}
