import { join } from 'node:path';
import { shellWord } from './offer-cli.js';
import type { Setup } from './run.js';

export function announce(
  { description, folder }: Setup,
  { url, password, cli }: Record<'url' | 'password' | 'cli', string>,
): void {
  const lines = [
    ...['', ...description.intro, ''],
    `  Page      ${url}/admin/config/media/video-styles/assets`,
    `  Password  ${password}`,
    '',
    'From a second terminal:',
    '',
    `  ${shellWord(cli)} ${description.command}`,
    '',
    'That script is `video-style`, connected to what runs here. Try --help too.',
    ...description.outro,
    `Logs: ${join(folder, '{worker,admin}.log')}`,
    'Ctrl-C stops everything.',
  ];
  console.log(lines.join('\n'));
}
