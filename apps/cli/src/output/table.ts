import stringWidth from 'string-width';
import { printable } from './print.js';

type Cell = string | number | null;

const textOf = (cell: Cell) =>
  typeof cell === 'number' ? cell.toLocaleString('en') : printable(cell ?? '-');

/** Formats rows as aligned columns. A column that holds a number is aligned to the right. */
export function table(rows: Cell[][]): string[] {
  const texts = rows.map((row) => row.map(textOf));
  const pads = (rows[0] ?? []).map((_, index, { length }) => {
    const isNumeric = rows.some((row) => typeof row[index] === 'number');
    // The last column is not padded: it holds the long texts, and measuring them is slow.
    if (index === length - 1 && !isNumeric) return (text: string) => text;
    const width = texts.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? '')), 0);
    return (text: string) => {
      const padding = ' '.repeat(width - stringWidth(text));
      return isNumeric ? padding + text : text + padding;
    };
  });
  return texts.map((row) => pads.map((pad, index) => pad(row[index] ?? '')).join('  '));
}
