import { describe, expect, it, vi } from 'vitest';
import { resetSucceeded } from '../src/index.js';
import { fakePlugin, handlerPlugin } from './support/provider.js';
import { badInput, open, setUp } from './support/system.js';

const twoProviders = () => ({ plugins: [fakePlugin(), fakePlugin({ id: 'other' })] });

describe('the retry-reset manager', () => {
  it('reports a reset whose counts could not be recorded', async () => {
    const { videoStyle, seed, query } = await setUp();
    await seed(2);
    await query('alter table video_style_action add check (result is null)');
    expect(await videoStyle.retries.makeDueNow()).toMatchObject({ total: 2 });
    expect((await videoStyle.history()).entries).toMatchObject([{ result: null }]);
  });

  it('retries the stuck deletions that were chosen, and nothing else', async () => {
    const { videoStyle, seed, rows } = await setUp();
    await seed(1, { status: 'pending_delete' });
    await seed(1, { status: 'pending_delete', cause: 'network' });
    await seed(1);
    const [chosen, ...others] = await rows();
    expect(await videoStyle.retries.retryDeletions({ causes: ['auth'] })).toMatchObject({
      total: 1,
    });
    const [due, ...after] = await rows();
    expect([due.status, due.sync_retry_after < chosen.sync_retry_after]).toEqual([
      'pending_delete',
      true,
    ]);
    expect(after).toEqual(others);
  });

  it('counts by provider, and resets only the chosen one', async () => {
    const { videoStyle, seed } = await setUp(twoProviders());
    await seed(2);
    await seed(3, { provider: 'other' });
    expect((await videoStyle.retries.makeDueNow({ providers: ['other', 'other'] })).total).toBe(3);
    expect(await videoStyle.retries.count()).toEqual({
      total: 2,
      providers: [
        { id: 'fake', label: 'FAKE', count: 2 },
        { id: 'other', label: 'OTHER', count: 0 },
      ],
    });
  });

  it('applies the limit in total, and a dry run foretells it without a trace', async () => {
    const { videoStyle, seed, rows } = await setUp(twoProviders());
    await seed(2);
    await seed(5, { provider: 'other' });
    const before = await rows();
    const dryRun = await videoStyle.retries.makeDueNow({ limit: 3, dryRun: true });
    expect(await rows()).toEqual(before);
    expect((await videoStyle.history()).entries).toEqual([]);
    expect(dryRun).toMatchObject({ total: 3, providers: [{ count: 2 }, { count: 1 }] });
    expect({ ...(await videoStyle.retries.makeDueNow({ limit: 3 })), dryRun: true }).toEqual(
      dryRun,
    );
  });

  it.each([{ causes: ['auth'] }, { assetIds: ['1'] }, { limit: 5 }, { spreadMs: 1000 }])(
    'skips a handler that does not support %j',
    async (request) => {
      const plain = handlerPlugin('plain');
      const { videoStyle, seed } = await setUp({ plugins: [plain, fakePlugin()] });
      await seed(1);
      const result = await videoStyle.retries.makeDueNow(request);
      expect(result.providers).toMatchObject([
        { outcome: 'skipped', count: 0, message: expect.stringContaining(Object.keys(request)[0]) },
        { outcome: 'done', count: 1 },
      ]);
      expect(plain.handler.makeDueNow).not.toHaveBeenCalled();
      expect(resetSucceeded(result)).toBe(false);
    },
  );

  it('does not let one handler widen the request for the next', async () => {
    const meddler = handlerPlugin('meddler', {
      supports: ['causes'],
      makeDueNow: async ({ causes }) => ({ count: causes.push('auth') && 0 }),
    });
    const { videoStyle, seed } = await setUp({ plugins: [meddler, fakePlugin()] });
    await seed(2);
    expect((await videoStyle.retries.makeDueNow({ causes: ['quota'] })).total).toBe(0);
  });

  it('reports handlers that throw or give no count, and still runs the others', async () => {
    const makeDueNow = vi.fn().mockRejectedValue(new Error('mysql://app:hunter2@db is down'));
    const { videoStyle, seed } = await setUp({
      plugins: [
        handlerPlugin('throws', { makeDueNow }),
        handlerPlugin('mute', { makeDueNow: async () => ({}) }),
        fakePlugin(),
      ],
    });
    await seed(2);
    const result = await videoStyle.retries.makeDueNow();
    expect(result).toMatchObject({
      total: 2,
      providers: [
        { outcome: 'error', message: 'mysql://[secret]@db is down' },
        { outcome: 'error' },
        { outcome: 'done' },
      ],
    });
    expect(resetSucceeded(result)).toBe(false);
  });

  it('says so when the chosen provider has no handler', async () => {
    const { videoStyle } = await setUp({ plugins: [fakePlugin({ hasHandler: false })] });
    expect(await videoStyle.retries.makeDueNow()).toEqual({ total: 0, providers: [] });
    expect((await videoStyle.retries.makeDueNow({ providers: ['fake'] })).providers).toMatchObject([
      { outcome: 'skipped', message: 'It has no retry-reset handler.' },
    ]);
  });

  it.each([
    ['providers', []],
    ['providers', ['']],
    ['providers', ['nope']],
    ['providers', 'fake'],
    ['causes', []],
    ['causes', ['nope']],
    ['causes', null],
    ['assetIds', []],
    ['assetIds', ['1\0']],
    ['limit', 0],
    ['limit', -1],
    ['limit', 1.5],
    ['limit', NaN],
    ['spreadMs', '10x'],
    ['canary', 0],
    ['dryRun', 'yes'],
    ['reason', 'a\nb'],
    ['provider', 'fake'],
  ])('refuses %s: %j before it reaches the database', async (field, value) => {
    await expect(open().retries.makeDueNow({ [field]: value })).rejects.toMatchObject(
      badInput(field),
    );
  });

  it('refuses an asset id that no handler can have, and records nothing', async () => {
    const { videoStyle } = await setUp();
    await expect(videoStyle.retries.makeDueNow({ assetIds: ['abc'] })).rejects.toMatchObject(
      badInput('assetIds'),
    );
    expect((await videoStyle.history()).entries).toEqual([]);
  });
});

describe('retrying failed assets', () => {
  it('takes the same filters, and leaves scheduled retries alone', async () => {
    const { videoStyle, seed, rows } = await setUp(twoProviders());
    const failed = { status: 'failed', cause: 'rejected', retryIn: null };
    const [first, second] = await seed(2, failed);
    await seed(2, { ...failed, provider: 'other' });
    await seed(1, { ...failed, cause: 'source' });
    await seed(1, { cause: 'rejected' });
    const before = await rows();
    const selection = { causes: ['rejected'], limit: 2 };

    expect((await videoStyle.retries.retryFailed({ ...selection, dryRun: true })).total).toBe(2);
    expect(await rows()).toEqual(before);
    expect((await videoStyle.retries.retryFailed(selection)).total).toBe(2);

    const due = { status: 'pending_sync', sync_retry_after: expect.any(Date) };
    expect(await rows()).toEqual(
      before.map((row) => ([first, second].includes(row.id) ? { ...row, ...due } : row)),
    );
  });
});

describe('the history', () => {
  it('says who did what, newest first, in pages', async () => {
    const { videoStyle, seed } = await setUp();
    await seed(2);
    await videoStyle.retries.makeDueNow({
      causes: ['auth'],
      actor: 'ops',
      via: 'cli',
      reason: 'New key',
    });
    await videoStyle.retries.retryFailed();
    await videoStyle.settings.set('fake.folder', 'clips');

    const page = await videoStyle.history({ limit: 2 });
    expect(page.entries).toMatchObject([
      {
        action: 'set-setting',
        selection: { key: 'fake.folder', from: null, to: 'clips' },
        result: null,
      },
      { action: 'retry-failed', via: 'library', actor: expect.stringContaining('@') },
    ]);
    expect(await videoStyle.history({ after: page.next })).toMatchObject({
      entries: [
        {
          action: 'retry-due-now',
          actor: 'ops',
          via: 'cli',
          reason: 'New key',
          selection: { causes: ['auth'] },
          result: { total: 2 },
        },
      ],
      next: null,
    });
    await expect(videoStyle.history({ limit: 1e6 })).rejects.toMatchObject(badInput('limit'));
  });
});
