import axe from 'axe-core';
import { expect, test } from 'vitest';
import { createSharedCache } from '../src/pages/shared-cache.js';
import { assetsPath, browse, resetButton, root, signedIn, startAdmin } from './support.js';

const markup = `"><img src=x id=injected>{{csrf}}`;

test(
  'every page keeps text as text, fits a phone and passes axe-core',
  { timeout: 240_000 },
  async () => {
    const responsive = {
      responsive: [{ media: '(max-width: 600px)', style: 'default' }],
      fallback: 'default',
    };
    const admin = await startAdmin({ styles: { default: { poster: true }, responsive } });
    const [video] = await admin.add(`${markup}${'long'.repeat(30)}.mp4`);
    await admin.work();
    await admin.add('waiting.mp4', 'failed.mp4', 'busy.mp4');
    admin.emulator.fault({ type: 'reply', status: 500, body: JSON.stringify({ message: markup }) });
    await admin.work();
    await admin.database.query(`update video_style_asset set status = 'failed' where id = 3`);
    await admin.database.query(
      `update video_style_asset set status = 'syncing', progress = 0.625 where id = 4`,
    );
    await admin.database.query(
      `update video_style_asset set sync_retry_after = now() + '1h' where id = 2`,
    );
    await admin.videoStyle.settings.set('imagekit.timeout', '90s', {
      actor: markup,
      reason: markup,
    });

    const page = await browse(admin.url);
    const complaints: string[] = [];
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on(
      'console',
      (line) => /Content Security Policy/.test(line.text()) && complaints.push(line.text()),
    );
    async function inspect(expected: string) {
      await page.waitForLoadState();
      expect(await page.locator('main').innerText()).toContain(expected);
      expect(await page.locator('#injected').count()).toBe(0);
      await page.evaluate(axe.source);
      for (const [colorScheme, width] of [
        ['light', 1280],
        ['dark', 360],
      ] as const) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        const violations = await page.evaluate(`axe.run({ preload: false }).then(({ violations }) =>
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html)))`);
        expect.soft(violations, `${page.url()}, ${colorScheme}`).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
          .toBe(width);
      }
    }

    await page.getByText('Reason, limit and pacing').click();
    await inspect('62%');
    expect(await page.locator('#asset-1').innerText()).toContain(markup);
    expect(await page.locator('#asset-2').innerText()).toContain(markup);
    await page.getByRole('button', { name: 'Preview' }).click();
    await inspect('1 asset would be retried');
    const pages = {
      '/assets/2': markup,
      [`/videos/${video.id}`]: markup,
      [`/videos/${video.id}/remove`]: markup,
      '/history': markup,
      '': '(max-width: 600px)',
      '/upload': '5 GiB',
      '/settings': 'Locked by the environment',
      '/assets/99': 'There is no asset 99.',
      '/checks': 'No running worker',
    };
    for (const [path, expected] of Object.entries(pages)) {
      await page.goto(admin.url + root + path);
      await inspect(expected);
    }
    await page.getByRole('button', { name: 'Run checks' }).click();
    await inspect('Remedy: Start video-style-worker');
    await page.getByRole('button', { name: 'Sign out' }).click();
    await inspect('Sign in');
    expect(complaints).toEqual([]);
  },
);

test(
  'counts refresh without moving the focus or wiping what was typed',
  { timeout: 120_000 },
  async () => {
    const { url, add, work, breakKey } = await startAdmin();
    await add('one.mp4');
    const page = await browse(url);
    await page.getByPlaceholder('Name, ref or id').fill('half a na');
    await page.getByText('Reason, limit and pacing').click();
    const reason = page.getByLabel('Reason, for the history');
    await reason.fill('Still typ');
    expect(await page.getByRole('button', resetButton).isDisabled()).toBe(true);

    breakKey();
    await work();
    await page.locator('#total-scheduled', { hasText: '1' }).waitFor({ timeout: 90_000 });
    await page.keyboard.type('ing');
    expect(await reason.inputValue()).toBe('Still typing');
    expect(await page.getByPlaceholder('Name, ref or id').inputValue()).toBe('half a na');
    await page.keyboard.press('Enter');
    await page.getByText('Made 1 retry due now.').waitFor();
  },
);

test('refreshing pages share one read, and a page load gets its own', async () => {
  let reads = 0;
  const snapshot = createSharedCache(async () => (reads += 1));
  expect(await Promise.all([snapshot.recent(), snapshot.recent(), snapshot.fresh()])).toEqual([
    1, 1, 2,
  ]);
});

test('settings can be stored and unset, and secrets are never shown', async () => {
  const { app, videoStyle, emulator } = await startAdmin();
  const user = await signedIn(app);
  const save = (key: string, fields: object) =>
    user.post(`${root}/settings`, { key: `imagekit.${key}`, ...fields });
  const method = async () =>
    (await videoStyle.settings.list()).find(({ name }) => name === 'uploadMethod');

  expect((await save('uploadMethod', { value: 'base64', reason: '' })).statusCode).toBe(303);
  expect(await method()).toMatchObject({ value: 'base64', source: 'stored' });
  expect((await user.get(`${root}/settings`)).body).toContain('<option selected>base64');
  await save('uploadMethod', { value: 'base64', unset: 'on' });
  expect(await method()).toMatchObject({ value: 'binary', source: 'default' });

  const refused = await save('timeout', { value: '10x' });
  expect(refused.statusCode).toBe(400);
  expect(refused.body).toMatch(/imagekit\.timeout: must be[^]*value="10x"/);
  expect((await save('urlEndpoint', { value: 'https://cdn.example' })).statusCode).toBe(409);
  const pasted = await save('folder', { value: emulator.privateKey });
  expect(pasted.statusCode).toBe(400);
  expect(pasted.body).not.toContain(emulator.privateKey);
});

test('removal asks first, and stuck deletions can be made due without touching live videos', async () => {
  const { app, add, work, rows, emulator, database, videoStyle } = await startAdmin();
  const [first, second, live] = await add('first.mp4', 'second.mp4', 'live.mp4');
  await work();
  const user = await signedIn(app);
  expect((await user.get(`${root}/videos/${first.id}/remove`)).body).toContain('cannot be undone');
  await expect(videoStyle.videos.get(first.id)).resolves.toBeDefined();
  for (const { id } of [first, second]) await user.post(`${root}/videos/${id}/remove`);
  expect((await user.get(`${root}/videos/${first.id}`)).statusCode).toBe(404);

  // As prune leaves a rendition of a video that is still in use.
  await database.query(`update video_style_asset set status = 'pending_delete' where id = 3`);
  const outage = emulator.fault({ type: 'server-error' });
  await work();
  outage.clear();
  expect((await user.get(assetsPath)).body).toContain('Retry 3 deletions');
  const retryDeletions = async (fields: Record<string, string>) => {
    await user.post(`${assetsPath}/retry-deletions`, fields);
    await work();
    return (await rows()).map(({ id }) => id);
  };
  expect(await retryDeletions({ asset: '1' })).toEqual(['2', '3']);
  expect(await retryDeletions({ provider: '', cause: 'provider' })).toEqual(['2', '3']);
  expect(await retryDeletions({ provider: 'imagekit', cause: 'provider' })).toEqual([]);
  await expect(videoStyle.videos.get(live.id)).resolves.toBeDefined();
});
