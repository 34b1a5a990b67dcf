import { createInterface } from 'node:readline';
import type { Report } from '../base-command.js';
import { usageError } from '../errors.js';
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

/** Refuses a command that has to ask, when it can neither ask nor was told not to. */
export function requireYesOrTerminal({ yes }: { yes: boolean }, unchanged: string): void {
  if (yes || process.stdin.isTTY) return;
  throw usageError(`--yes is needed when there is no terminal to ask on. ${unchanged}`);
}

/** The report of a command whose question was not confirmed. */
export const declined = (message: string): Report => ({
  json: { error: { code: 'declined', message } },
  lines: [message],
  failed: true,
});
