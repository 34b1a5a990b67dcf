import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clip } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { deployment } from './support.js';

const config = `
const plugin = (id) => ({
  name: id,
  register: ({ addProvider }) =>
    addProvider({ id, label: id, assetFor: () => ({ variant: 'source' }), sync() {}, deliver() {}, check() {} }),
});
export default { plugins: [plugin('imagekit'), plugin('next')], styles: { hero: { provider: 'next' } } };`;

it('shows how far a move is, and retires the old provider only when told to', async () => {
  const { videoStyle, database, cwd, run, json } = await deployment();
  for (const ref of ['a', 'b', 'c']) await videoStyle.videos.add({ file: await clip(), ref });
  await videoStyle.close();
  await writeFile(join(cwd, 'video-style.config.mjs'), config);
  expect((await run('readiness')).stdout).toMatch(
    /hero +next +0% +0 +0 +0 +3\n\nRun `video-style warm`/,
  );
  await run('warm');
  await database.query(
    `update video_style_asset set status = case id when 6 then 'failed' else 'synced' end`,
  );
  expect(await run('readiness hero --watch')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/66\.6% +2 +0 +1 +0/),
  });
  expect((await run('status')).stdout).toContain('imagekit holds 3 synced assets that no style');

  expect(await run('retire imagekit')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect(await run('retire imagekit', { isTerminal: true, input: 'n\n' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Delete 2 assets at imagekit?'),
  });
  expect((await json('retire imagekit --dry-run')).value).toMatchObject({
    dryRun: true,
    retired: 2,
  });
  const { stdout } = await run('retire imagekit', { isTerminal: true, input: 'y\n' });
  expect(stdout).toMatch(/Retired 2 assets at imagekit.\nKept 1 asset whose video is not ready/);
  expect(stdout).toContain('No running worker loads imagekit');
  expect((await run('history')).stdout).toMatch(/retire imagekit\n.*\n +Retired 2 assets/);
});
