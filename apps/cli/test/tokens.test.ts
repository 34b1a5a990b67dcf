import { expect, test } from 'vitest';
import { deployment } from './support.js';

test('tokens are made, listed and revoked, and only their hashes are stored', async () => {
  const { run, json, database, videoStyle } = await deployment();
  const { token } = (await json('tokens create Shop --role editor')).value;
  expect(token).toMatch(/^vst_[\da-f]{64}$/);
  const stored = JSON.stringify(await database.query('select * from video_style_token'));
  expect([stored.includes('shop'), stored.includes(token.slice(4))]).toEqual([true, false]);
  expect((await run('tokens')).stdout).toMatch(/shop +editor .* never/);
  expect((await json('tokens create shop --role viewer')).value.error.code).toBe('conflict');
  expect((await run('tokens create ci --role admin')).stderr).toContain('--role: must be one of');

  expect((await run('tokens revoke shop', { isTerminal: true, input: 'n\n' })).code).toBe(1);
  expect((await run('tokens revoke shop --reason Leaked')).code).toBe(0);
  expect((await json('tokens revoke shop')).value.error.code).toBe('not_found');
  await videoStyle.providers.pause('imagekit', { actor: 'Dana', verified: false });
  expect((await run('history')).stdout).toMatch(
    /By Dana \(unverified\),[^]*tokens revoke shop[^]*Leaked[^]*tokens create shop --role editor/,
  );
});

test('a key that is typed in the wrong place is not printed', async () => {
  const { run } = await deployment();
  for (const [index, command] of [
    'retry-due-now --limit KEY',
    'KEY',
    'pause KEY',
    'settings set KEY x',
    'add KEY --json',
    'pause imagekit --reason KEY --json',
  ].entries()) {
    // Each command has a key of its own, because this process remembers those that it has seen.
    const key = `private_typed_by_mistake_${index}`;
    const env = { IMAGEKIT_PRIVATE_KEY: key };
    const { stdout, stderr } = await run(command.replace('KEY', key), { env });
    expect(stdout + stderr, command).toContain('[secret]');
    expect(stdout + stderr, command).not.toContain(key);
  }
});
