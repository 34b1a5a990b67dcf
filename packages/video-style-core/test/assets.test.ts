import { describe, expect, it } from 'vitest';
import { badInput, open, runCron, setUp } from './support/system.js';

const idsOf = ({ assets }) => assets.map(({ id }) => Number(id));

describe('the asset list', () => {
  it('pages both ways, newest first', async () => {
    const {
      videoStyle: { assets },
      seed,
    } = await setUp();
    await seed(12);
    const first = await assets.list({ limit: 5 });
    const second = await assets.list({ limit: 5, after: first.next });
    const last = await assets.list({ limit: 5, after: second.next });
    expect([first, second, last].map(idsOf)).toEqual([
      [12, 11, 10, 9, 8],
      [7, 6, 5, 4, 3],
      [2, 1],
    ]);
    expect([first.previous, last.next]).toEqual([null, null]);
    expect(await assets.list({ limit: 5, before: last.previous })).toEqual({
      ...second,
      now: expect.any(String),
    });
    expect(await assets.list({ limit: 5, before: second.previous })).toEqual({
      ...first,
      now: expect.any(String),
    });
  });

  it('filters by provider, status, cause, name and video', async () => {
    const { videoStyle, seed, add } = await setUp();
    const video = await add('100%_Intro');
    await runCron(videoStyle);
    await seed(1);
    await seed(1, { retryIn: null, cause: 'quota' });
    await seed(1, { provider: 'gone', status: 'failed' });
    for (const [query, ids] of [
      [{ provider: 'gone' }, [4]],
      [{ status: 'pending_sync' }, [3, 2]],
      [{ status: 'scheduled' }, [2]],
      [{ status: 'due' }, [3]],
      [{ cause: 'auth', provider: 'fake' }, [2]],
      [{ name: '%' }, [1]],
      [{ name: '_intro' }, [1]],
      [{ name: '\\' }, []],
      [{ name: video.id }, [1]],
      [{ video: video.ref }, [1]],
    ]) {
      expect([query, idsOf(await videoStyle.assets.list(query))]).toEqual([query, ids]);
    }
    expect(await videoStyle.assets.get('1')).toMatchObject({
      poster: '/fake/default.jpg',
      video: { removed: false },
    });
    await expect(videoStyle.assets.get('9')).rejects.toMatchObject({ code: 'not_found' });
    await expect(videoStyle.assets.list({ provider: 'typo' })).rejects.toMatchObject(
      badInput('provider'),
    );
  });

  it.each([
    ['limit', 1e6],
    ['name', 'a\0'],
    ['status', 'done'],
    ['cause', ''],
    ['after', '9'.repeat(30)],
  ])('refuses %s: %j', async (field, value) => {
    await expect(open().assets.list({ [field]: value })).rejects.toMatchObject(badInput(field));
  });
});
