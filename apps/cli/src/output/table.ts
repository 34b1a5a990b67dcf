import stringWidth from 'string-width';
import { printable } from './print.js';

type Cell = string | number | null;

const textOf = (cell: Cell) =>
  typeof cell === 'number' ? cell.toLocaleString('en') : printable(cell ?? '-');

/** Rows as aligned columns. A column that holds a number is aligned to the right. */
export function table(rows: Cell[][]): string[] {
  const texts = rows.map((row) => row.map(textOf));
  const columns = (rows[0] ?? []).map((_, index) => ({
    width: texts.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? '')), 0),
    isNumeric: rows.some((row) => typeof row[index] === 'number'),
  }));
  return texts.map((row) =>
    columns
      .map(({ width, isNumeric }, index) => {
        const text = row[index] ?? '';
        const padding = ' '.repeat(width - stringWidth(text));
        return isNumeric ? padding + text : text + padding;
      })
      .join('  '),
  );
}
