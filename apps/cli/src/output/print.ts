/** Lines of text, nested freely. Entries that are not strings are skipped. */
export type Lines = (string | false | null | undefined | Lines)[];

/** Characters that move the cursor, start an escape sequence or reorder what is shown. */
const unsafe = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Puts users' text on one line and escapes control characters, so it cannot drive a terminal. */
export const printable = (text: string) => text.replace(/[\t\r\n]/g, ' ').replace(unsafe, escaped);

const flatten = (lines: Lines): string[] =>
  lines.flatMap((line) =>
    Array.isArray(line) ? flatten(line) : typeof line === 'string' ? line : [],
  );

export const indent = (lines: Lines) => flatten(lines).map((line) => `  ${line}`);

/** Puts a blank line before the given lines, or returns nothing if there are none. */
export const paragraph = (...lines: Lines): Lines => (flatten(lines).length > 0 ? ['', lines] : []);

export function printLines(lines: Lines, stream: NodeJS.WriteStream = process.stdout): void {
  const text = flatten(lines).map((line) => `${printable(line).trimEnd()}\n`);
  stream.write(text.join(''));
}

export function printJson(value: unknown, spaces = 2): void {
  // JSON.stringify leaves some control characters as they are. Escaped, they parse the same.
  const json = JSON.stringify(value, null, spaces).replace(unsafe, (character) =>
    character === '\n' ? character : escaped(character),
  );
  process.stdout.write(`${json}\n`);
}

/** Resolves once standard output and standard error are written out or closed. */
export async function flush(): Promise<void> {
  const streams = [process.stdout, process.stderr];
  await Promise.all(streams.map((stream) => new Promise((resolve) => stream.write('', resolve))));
}
