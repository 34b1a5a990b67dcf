import { writeFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { fakePlugin, retry } from './support/provider.js';
import {
  badInput,
  enterTempDir,
  heartbeat,
  runCron,
  setUp,
  setVariables,
} from './support/system.js';

async function withWorker() {
  await enterTempDir();
  const system = await setUp();
  await system.seed(1);
  system.provider.sync.mockResolvedValue(retry());
  async function attempt() {
    await system.videoStyle.retries.makeDueNow();
    const [report] = await runCron(system.videoStyle);
    return { ...report, ...system.provider.sync.mock.lastCall?.[0].settings };
  }
  return { ...system, attempt };
}

describe('settings', () => {
  it('that cannot be read from .env fail attempts, and not deliveries', async () => {
    await enterTempDir();
    const { videoStyle, add } = await setUp();
    await add('synced');
    await runCron(videoStyle);
    await add('waiting');
    await writeFile('.env', Buffer.from('FAKE_FOLDER=caf\xe9', 'latin1'));
    expect((await videoStyle.deliver('synced')).sources).not.toEqual([]);
    expect(await runCron(videoStyle)).toMatchObject([
      { outcome: 'retry', cause: 'config', error: expect.stringContaining('UTF-8') },
    ]);
  });

  it('are read at each attempt: the environment, then .env, then the store, then the default', async () => {
    const { another, attempt } = await withWorker();
    const { settings } = another();
    const seen = async () => [(await attempt()).folder, (await settings.list())[1].source];
    expect(await seen()).toEqual(['videos', 'default']);
    await settings.set('fake.folder', ' "kept" ');
    expect(await seen()).toEqual(['kept', 'stored']);
    await writeFile('.env', 'FAKE_FOLDER=file');
    expect(await seen()).toEqual(['file', '.env']);
    setVariables({ FAKE_FOLDER: 'variable' });
    expect(await seen()).toEqual(['variable', 'environment']);
    setVariables({ FAKE_FOLDER: '' });
    await writeFile('.env', 'FAKE_FOLDER=');
    await settings.unset('fake.folder');
    expect(await seen()).toEqual(['videos', 'default']);
  });

  it('are locked by an option, which wins over the environment', async () => {
    setVariables({ FAKE_FOLDER: 'variable' });
    const { videoStyle } = await setUp({ plugins: [fakePlugin({ folder: 'code' })] });
    expect((await videoStyle.settings.list())[1]).toMatchObject({
      value: 'code',
      source: 'option',
      locked: true,
      editable: false,
    });
    await expect(videoStyle.settings.set('fake.folder', 'x')).rejects.toMatchObject({
      code: 'setting_locked',
    });
  });

  it('reread a key file, however it was saved', async () => {
    const { attempt } = await withWorker();
    setVariables({ FAKE_KEY_FILE: 'key.txt' });
    const saved = [
      'key0\n',
      '\uFEFFkey1\r\n',
      '"key2" \n',
      Buffer.from('\uFEFFkey3\r\n', 'utf16le'),
    ];
    for (const [index, content] of saved.entries()) {
      await writeFile('key.txt', content);
      expect((await attempt()).key).toBe(`key${index}`);
    }
  });

  it('fail the attempt with cause config while one is invalid', async () => {
    const { provider, attempt } = await withWorker();
    setVariables({ FAKE_FOLDER: 'two words', FAKE_KEY_FILE: 'pasted-secret' });
    const { outcome, cause, error } = await attempt();
    expect([outcome, cause]).toEqual(['retry', 'config']);
    expect(error).toMatch(/FAKE_KEY_FILE.*ENOENT.*FAKE_FOLDER.*one word/);
    expect(error).not.toContain('pasted-secret');
    expect(provider.sync).not.toHaveBeenCalled();
  });

  it('refuse a bad change, and store nothing', async () => {
    setVariables({ FAKE_KEY: 'hunter2' });
    const { videoStyle } = await setUp();
    for (const [key, value, field] of [
      ['fake.nope', 'x', 'key'],
      ['fake.folder', 'two words', 'fake.folder'],
      ['fake.folder', 'a\0', 'value'],
      ['fake.folder', '', 'value'],
      ['fake.folder', 'hunter2', 'fake.folder'],
      ['fake.key', 'secret', 'fake.key'],
    ]) {
      await expect(videoStyle.settings.set(key, value)).rejects.toMatchObject(badInput(field));
    }
    expect((await videoStyle.settings.list()).map(({ stored }) => stored)).toEqual([null, null]);
    expect((await videoStyle.history()).entries).toEqual([]);
  });
});

describe('a secret', () => {
  const secret = 'private_S3cr3t/Key+Value=';

  it('reaches no table and no result, however a provider repeats it', async () => {
    setVariables({ FAKE_KEY: secret });
    const { videoStyle, provider, seed, query } = await setUp();
    await seed(2, { retryIn: null });
    const leak = `${secret} ${encodeURIComponent(secret)} Basic ${btoa(`${secret}:`)}`;
    provider.sync
      .mockResolvedValueOnce({ ...retry('auth', leak), requestId: secret })
      .mockRejectedValue(new Error(leak));
    provider.check.mockResolvedValue([{ status: 'failed', message: leak, remedy: leak }]);
    await heartbeat(videoStyle);
    const seen = [
      await runCron(videoStyle),
      await videoStyle.doctor(),
      await videoStyle.settings.list(),
    ];
    await videoStyle.retries.makeDueNow({ check: true });
    for (const { tablename } of await query(
      `select tablename from pg_tables where schemaname = 'public'`,
    )) {
      seen.push(await query(`select * from ${tablename}`));
    }
    expect(JSON.stringify(seen)).toContain('[secret]');
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`S3cr3t|${btoa(secret).slice(0, 20)}`));
  });
});

it('shows a choice as it was understood, however it was typed', async () => {
  const method = {
    description: 'The method',
    schema: z.string().toLowerCase(),
    choices: ['binary', 'url'],
    default: 'binary',
  };
  const { videoStyle } = await setUp({ plugins: [fakePlugin({ settings: { method } })] });
  expect(await videoStyle.settings.set('fake.method', 'URL')).toMatchObject({ value: 'url' });
});
