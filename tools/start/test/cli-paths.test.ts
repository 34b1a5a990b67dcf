import { expect, test } from 'vitest';
import { withAbsolutePaths } from '../src/cli-paths.js';

// `~/` marks the paths.
test.each([
  'add ~/a.mp4 --ref a --title Boot --reason=new ~/b.mp4 https://example.com/c.mp4',
  'add -',
  'replace --json intro ~/b.mp4',
  'import --dry-run ~/shop.csv --encoding latin1 --report ~/report.csv',
  'captions add --language en intro ~/en.srt',
  'captions remove intro --language en',
  'styles save card --file=~/card.json',
])('only the paths of `%s` become absolute', (command) => {
  expect(withAbsolutePaths(command.replaceAll('~/', '').split(' '))).toEqual(
    command.split(' ').map((arg) => arg.replace('~', process.cwd())),
  );
});
