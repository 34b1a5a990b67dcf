import { restoreElsewhere } from 'video-style-test-kit';
import { describe, expect, it, vi } from 'vitest';
import { fakePlugin } from './support/provider.js';
import { badInput, openTransaction, runCron, sessionWhere, setUp } from './support/system.js';

const both = { providers: ['old', 'new'] };
const none = { needed: 0, notReadyElsewhere: 0, foreign: 0 };

/** Two videos, synced at both providers by a process that `deploy` replaces with another. */
async function beforeMove({ styles = { hero: both }, ...options } = {}) {
  const plugins = [
    fakePlugin({ id: 'old', assetFor: () => ({ variant: 'source', spec: {} }) }),
    fakePlugin({ id: 'new', assetFor: ({ output }) => ({ variant: `w${output.width ?? 0}` }) }),
  ];
  const system = await setUp({ plugins, styles, ...options });
  for (const ref of ['a', 'b']) await system.add(ref);
  await runCron(system.videoStyle);
  return {
    ...system,
    old: plugins[0].provider,
    async deploy(next = { hero: { provider: 'new' } }, changes = {}) {
      await system.videoStyle.close();
      return system.another({ styles: next, ...changes });
    },
    change: (ref, set, where = `provider = 'new'`) =>
      `update video_style_asset set ${set} where ${where} and video_id = (select id from video_style_video where ref = '${ref}')`,
    statuses: async (id) =>
      (await system.rows()).filter(({ provider }) => provider === id).map(({ status }) => status),
  };
}

describe('retire', () => {
  it('deletes the copies of videos that are ready elsewhere, and records it', async () => {
    const { deploy, query, change, statuses, old } = await beforeMove();
    await query(change('b', `status = 'failed'`));
    const videoStyle = await deploy();
    const expected = { retired: 1, kept: { ...none, notReadyElsewhere: 1 }, neededBy: [] };
    expect(await videoStyle.styles.retire('old', { dryRun: true })).toMatchObject(expected);
    expect(await statuses('old')).toEqual(['synced', 'synced']);
    expect((await videoStyle.history({ action: 'retire' })).entries).toEqual([]);

    expect(await videoStyle.styles.retire('old', { actor: 'ann' })).toMatchObject(expected);
    await runCron(videoStyle);
    expect(old.remove.mock.calls.map(([{ video }]) => video.ref)).toEqual(['a']);
    expect(await statuses('old')).toEqual(['synced']);
    expect((await videoStyle.history({ action: 'retire' })).entries).toMatchObject([
      { action: 'retire', actor: 'ann', selection: { providers: ['old'], retired: 1 } },
    ]);
    await expect(videoStyle.styles.retire('odl')).rejects.toMatchObject(badInput('provider'));
  });

  it('keeps what a running process needs, until that closes or falls silent', async () => {
    const { another, query, videoStyle: running } = await beforeMove();
    const { styles } = another({ styles: { other: { provider: 'new' } } });
    const plan = () => styles.retire('old', { dryRun: true });
    const held = { retired: 0, kept: { ...none, needed: 2 }, neededBy: ['hero'] };
    expect(await plan()).toMatchObject(held);
    await query(`update video_style_style_need set published_at = now() - interval '6 minutes'`);
    expect(await plan()).toMatchObject({ retired: 2 });

    const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 61_000);
    await running.deliver('a', 'hero').finally(() => later.mockRestore());
    expect(await plan()).toMatchObject(held);
    await running.close();
    expect(await plan()).toMatchObject({ retired: 2 });
  });

  it('keeps what a worker names without loading it', async () => {
    const { deploy, another } = await beforeMove();
    const { styles } = await deploy();
    await runCron(another({ plugins: [fakePlugin({ id: 'new' })] }));
    expect(await styles.retire('old')).toMatchObject({ retired: 0, neededBy: ['hero'] });
  });

  it('waits for every style that left the provider, and for no other', async () => {
    const { deploy, query, change } = await beforeMove({
      styles: { hero: both, small: { ...both, width: 80 } },
    });
    await query(change('b', `status = 'processing'`, `variant = 'w80'`));
    const provider = 'new';
    const { styles } = await deploy({
      hero: { provider },
      small: { provider, width: 80 },
      cold: { provider, width: 40 },
    });
    expect(await styles.retire('old')).toMatchObject({
      retired: 1,
      kept: { notReadyElsewhere: 1 },
    });
  });

  it('does not rely on a provider whose delivery is failing', async () => {
    const { deploy, query } = await beforeMove();
    await query(`insert into video_style_delivery (environment, provider, problem, fresh_until)
      values ('default', 'new', '403', now() + '1 hour')`);
    expect(await (await deploy()).styles.retire('old')).toMatchObject({
      retired: 0,
      failingProviders: ['new'],
    });
  });

  it('does not rely on a copy that another transaction is taking away', async () => {
    const { deploy, url, query, change, statuses } = await beforeMove();
    const { styles } = await deploy();
    const other = await openTransaction(url);
    await other.query(change('a', `status = 'pending_sync'`));
    const retiring = styles.retire('old');
    await sessionWhere(query, `wait_event_type = 'Lock' or query = 'rollback'`);
    await other.query('commit');
    await retiring;
    expect(await statuses('old')).toEqual(['synced', 'pending_delete']);
  });

  it('leaves each video a copy when both providers are retired at once', async () => {
    const { deploy, another, statuses } = await beforeMove();
    const one = await deploy();
    const other = another({ styles: { hero: { provider: 'old' } } });
    await Promise.all([one.styles.retire('old'), other.styles.retire('new')]);
    expect([await statuses('old'), await statuses('new')]).toContainEqual(['synced', 'synced']);
  });

  it('leaves the copies of another environment, and those in a restored dump', async () => {
    const { deploy, url, query, change } = await beforeMove({ environment: 'production' });
    const foreign = { retired: 0, kept: { ...none, foreign: 2 } };
    const retireIn = async (changes) => (await deploy(undefined, changes)).styles.retire('old');
    expect(await retireIn({ environment: 'staging' })).toMatchObject(foreign);
    expect(await retireIn({ databaseUrl: (await restoreElsewhere(url)).url })).toMatchObject(
      foreign,
    );
    await query(change('a', `environment = 'staging'`));
    expect(await retireIn({})).toMatchObject({ retired: 1, kept: { notReadyElsewhere: 1 } });
  });

  it('works in batches', async () => {
    const { deploy, seed, query } = await beforeMove();
    await seed(1000, { provider: 'old', status: 'synced' });
    await query(`insert into video_style_asset (video_id, provider, variant, status)
      select id, 'new', 'w0', 'synced' from video_style_video on conflict do nothing`);
    const onProgress = vi.fn();
    expect(await (await deploy()).styles.retire('old', { onProgress })).toMatchObject({
      retired: 1002,
    });
    expect(onProgress.mock.calls.flat()).toEqual(
      [1000, 1002].map((done) => ({ done, total: 1002 })),
    );
  });
});

describe('prune', () => {
  it('keeps a moved style’s rendition while it is the last ready copy, or a process has the old style', async () => {
    const { deploy, another, query, change, statuses } = await beforeMove();
    await query(change('b', `status = 'failed'`));
    const early = another({ styles: { hero: { provider: 'new' } } });
    expect(await early.styles.prune()).toMatchObject({ renditions: 0, keptForMove: 2 });
    const { styles } = await deploy();
    for (const dryRun of [true, false])
      expect(await styles.prune({ dryRun })).toMatchObject({ renditions: 1, keptForMove: 1 });
    expect(await statuses('old')).toEqual(['pending_delete', 'synced']);
  });
});

describe('status', () => {
  it('points out copies that no style needs, and a provider that nothing loads', async () => {
    const { videoStyle, deploy } = await beforeMove();
    expect((await videoStyle.status()).providers).toMatchObject([{ unneeded: 0 }, { unneeded: 0 }]);
    const moved = await deploy({ hero: { providers: ['new', 'nwe'], width: 80 } });
    const { providers, warnings } = await moved.status();
    expect(providers).toMatchObject([{ unneeded: 2 }, { unneeded: 2 }]);
    for (const text of ['retire old --dry-run', 'prune --dry-run', 'names the provider "nwe"'])
      expect(warnings).toContainEqual(expect.stringContaining(text));
  });
});

describe('readiness', () => {
  it('counts the videos at each provider of a style', async () => {
    const { videoStyle, add, seed, query, change, another } = await beforeMove();
    await query(change('b', `status = 'failed'`));
    await add('waiting');
    await videoStyle.videos.remove((await add('removed')).id);
    await seed(1, { provider: 'old', status: 'synced' });
    const { styles } = another({ styles: { hero: { providers: ['old', 'new', 'absent'] } } });
    expect(await styles.readiness('hero')).toEqual([
      {
        ...{ style: 'hero', videos: 4, ready: 3 },
        providers: [
          { id: 'old', loaded: true, ready: 3, pending: 1, failed: 0, missing: 0 },
          { id: 'new', loaded: true, ready: 1, pending: 1, failed: 1, missing: 1 },
          { id: 'absent', loaded: false, ready: 0, pending: 0, failed: 0, missing: 0 },
        ],
      },
    ]);
    await expect(styles.readiness('nope')).rejects.toMatchObject(badInput('style'));
  });
});
