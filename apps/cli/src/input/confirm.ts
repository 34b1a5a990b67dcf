import { createInterface } from 'node:readline';
import { printable } from '../output/print.js';

/** Asks on the terminal. Only "y" or "yes" confirms; Ctrl-C and Ctrl-D decline. */
export async function confirm(question: string): Promise<boolean> {
  const prompt = `${printable(question)} [y/N] `;
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt });
  terminal.prompt();
  try {
    for await (const answer of terminal) return /^y(es)?$/i.test(answer.trim());
    process.stderr.write('\n');
    return false;
  } finally {
    terminal.close();
  }
}
