export function shorten(text: string, maxLength: number): string {
  const characters = Array.from(text);
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join('')}…` : text;
}

export const asWarnings = (warnings: string[]) => warnings.map((warning) => `Warning: ${warning}`);

export const dryRunNote = 'This was a dry run: nothing was changed.';
