import { createHash } from 'node:crypto';
import { readFile, rename, utimes, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fastify } from 'fastify';
import { openPage, tempDir } from 'video-style-test-kit';
import { expect, onTestFinished, test } from 'vitest';
import { browse, mount, password, root, startAdmin, startCore } from './support.js';
import { mib, videoOf } from './tus-support.js';
import { inspect } from './walk.js';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

const unfinishedOn = (page) => page.getByRole('list', { name: 'Unfinished uploads' });
const upload = (page) => page.getByRole('button', { name: 'Upload', exact: true }).click();

/** Writes videos to a folder, so that the browser reads real files. */
async function filesNamed(...names) {
  const folder = await tempDir();
  for (const [index, name] of names.entries()) {
    await writeFile(join(folder, name), await videoOf(40_000 + index));
  }
  return names.map((name) => join(folder, name));
}

async function openUploadPage(host = fastify({ forceCloseConnections: true }), options?) {
  const core = await startCore(options);
  await mount({ videoStyle: core.videoStyle, password }, host);
  const admin = { ...core, url: await host.listen({ host: '127.0.0.1', port: 0 }) };
  const page = await browse(admin.url);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (line) => /Security Policy/.test(line.text()) && problems.push(line.text()));
  page.on('dialog', (dialog) => dialog.accept());
  onTestFinished(() => expect(problems).toEqual([]));
  await page.goto(`${admin.url}${root}/upload`);
  return { ...admin, page };
}

test('several dropped files get their own refs, and a refused one can be corrected', async () => {
  const { page, add, videoStyle } = await openUploadPage();
  await add('taken');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      for (const name of ['a.mp4', '<b>.mp4']) {
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      }
      transfer.items.add(new File(['Some notes.'], 'notes.txt'));
      return transfer;
    },
    [...(await videoOf(40_000))],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  const row = (name) => page.getByRole('group', { name });
  await row('a.mp4').getByLabel('Ref').fill(' first ');
  await row('a.mp4').getByLabel('Title').fill('The first');
  await row('<b>.mp4').getByLabel('Ref').fill('taken');
  await page.keyboard.press('Enter');
  await row('a.mp4').getByText('Uploaded.').waitFor();
  await row('notes.txt').getByText('is not a video').waitFor();
  await row('<b>.mp4')
    .getByText(/already names video.*Replace that video/)
    .waitFor();
  expect(await page.locator('[aria-invalid=true]').inputValue()).toBe('taken');

  await page.evaluate(await readFile(createRequire(import.meta.url).resolve('axe-core'), 'utf8'));
  expect(await page.evaluate(async () => (await axe.run()).violations)).toEqual([]);
  await row('<b>.mp4').getByLabel('Ref').fill('second');
  await upload(page);
  await row('<b>.mp4').getByText('Uploaded.').waitFor();
  expect(await videoStyle.videos.get('first')).toMatchObject({ name: 'a.mp4', title: 'The first' });
  expect((await videoStyle.history()).entries[0]).toMatchObject({ via: 'admin' });
});

test('an upload keeps its place through a cut, a reload and the end of the session', async () => {
  const requests = [];
  let isDown = true;
  let isCut = false;
  // While the server is down, the second request is cut and a proxy answers each try to resume.
  const host = fastify({ forceCloseConnections: true });
  host.addHook('onRequest', async ({ method, headers }, reply) => {
    if (!headers['tus-resumable']) return;
    if (isDown && isCut && method === 'HEAD') return reply.code(502).send();
    isCut ||= Number(headers['upload-offset']) > 0;
    if (isDown && isCut) return reply.hijack().raw.destroy();
    if (method !== 'HEAD') requests.push(headers['upload-offset'] ?? 'create');
  });
  const { page, url, videoStyle } = await openUploadPage(host);
  const bytes = (await videoOf(33 * mib)).fill(0, 40_000);
  const send = async (ref) => {
    // The file is made in the page, because handing the browser a large one takes many seconds.
    const dataTransfer = await page.evaluateHandle(
      ([start, size]) => {
        const content = new Uint8Array(size);
        content.set(start);
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], 'long.mp4', { lastModified: 1 }));
        return transfer;
      },
      [[...bytes.subarray(0, 40_000)], bytes.length],
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await expect.poll(() => page.getByLabel('Ref').first().inputValue()).toBe('long');
    await page.getByLabel('Ref').first().fill(ref);
    await upload(page);
  };
  await page.getByLabel('Ref').fill('long');
  await Promise.all([page.waitForResponse((response) => response.status() === 502), send('long')]);
  await page.getByText('Trying again').waitFor();

  await page.reload();
  isDown = false;
  await unfinishedOn(page).getByText('long.mp4').waitFor();
  await page.context().clearCookies();
  await send('retyped');
  await page.getByText('Your session has ended').waitFor();
  const other = await page.context().newPage();
  await other.goto(url + (await page.getByRole('link', { name: 'Sign in' }).getAttribute('href')));
  await other.getByLabel('Password').fill(password);
  await other.getByLabel('Your name').fill('on-call');
  await other.getByRole('button', { name: 'Sign in' }).click();
  await other.getByRole('heading', { name: 'Upload' }).waitFor();
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.getByText('Added long.mp4.').waitFor();
  expect(requests).toEqual(['create', '0', String(32 * mib)]);
  expect((await videoStyle.videos.get('retyped')).checksum).toBe(sha256(bytes));
  expect((await (await page.request.get(`${url}${root}/upload/own`)).json()).uploads).toMatchObject(
    [{ videoId: expect.any(String) }],
  );
});

test('a reload keeps the waiting files for their sender alone, and no file is added twice', async () => {
  let patchesLeft = 1;
  const host = fastify({ forceCloseConnections: true });
  host.addHook('onRequest', async ({ method }, reply) => {
    if (method === 'PATCH' && (patchesLeft -= 1) < 0) return reply.code(502).send();
  });
  const { page, url, videoStyle } = await openUploadPage(host, {
    styles: { default: {}, paid: { signed: true } },
    collections: { lessons: { styles: ['paid'] } },
  });
  await page.getByLabel('Collection').selectOption('lessons');
  const names = ['a.mp4', 'b.mp4', 'c.mp4', 'd.mp4', 'e.mp4'];
  const files = await filesNamed(...names);
  await page.getByLabel('Video file').setInputFiles(files);
  for (const name of names) {
    const row = page.getByRole('group', { name });
    await row.getByLabel('Ref').fill(`ref-${name}`);
    await row.getByLabel('Title').fill(`Title of ${name}`);
  }
  await upload(page);
  await page.getByText('Uploaded.').waitFor();
  await expect.poll(() => page.getByText('Waiting for its turn.').count()).toBe(2);
  await page.reload();
  await expect.poll(() => unfinishedOn(page).getByText('Title of').count()).toBe(4);
  await inspect(page);

  async function signInAs(name) {
    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByLabel('Password').fill(password);
    await page.getByLabel('Your name').fill(name);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('button', { name: 'Sign out' }).waitFor();
    const listed = page.waitForResponse(/upload\/own$/);
    await page.goto(`${url}${root}/upload`);
    return (await (await listed).json()).uploads;
  }
  expect(await signInAs('colleague')).toEqual([]);
  const [{ id }] = await signInAs('on-call');
  const colleague = videoStyle.admin.uploads.of({
    via: 'admin',
    actor: 'colleague',
    verified: false,
  });
  await expect(colleague.cancel(id)).rejects.toMatchObject({ code: 'not_found' });

  patchesLeft = Infinity;
  await page.getByLabel('Video file').setInputFiles(files);
  await page.getByText('You have uploaded this file already.').waitFor();
  expect(await unfinishedOn(page).count()).toBe(0);
  await upload(page);
  await expect.poll(() => page.getByText('Uploaded.').count(), { timeout: 20_000 }).toBe(4);
  const { videos } = await videoStyle.videos.list();
  expect(videos.map(({ ref, title, collection }) => [ref, title, collection]).sort()).toEqual(
    names.map((name) => [`ref-${name}`, `Title of ${name}`, 'lessons']),
  );
});

test('Cancel stops a video that is being stored, and says so if it came too late', async () => {
  const host = fastify({ forceCloseConnections: true });
  host.addHook('onSend', async ({ method }) => {
    if (method === 'PATCH') await new Promise(() => answered.push(method));
  });
  const answered = [];
  const { page, database, videoStyle } = await openUploadPage(host);
  const [first, second] = await filesNamed('a.mp4', 'b.mp4');
  // The transaction that adds the video waits until the gate's row is deleted.
  await database.query(`create table gate as select 1;
    create function wait_at_gate() returns trigger language plpgsql as $$ begin
      while exists (select from gate) loop perform pg_sleep(0.1); end loop; return null; end $$;
    create trigger gate after insert on video_style_video execute function wait_at_gate()`);
  await page.getByLabel('Video file').setInputFiles(first);
  await upload(page);
  await page.getByText('Checking and storing').waitFor();
  const waiting = `select pid from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()`;
  await expect.poll(() => database.query(waiting), { timeout: 20_000 }).toHaveLength(1);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('group', { name: 'a.mp4' }).waitFor({ state: 'detached' });
  await database.query('delete from gate');
  await expect.poll(() => answered.length, { timeout: 20_000 }).toBe(1);
  expect((await videoStyle.videos.list()).videos).toEqual([]);

  await page.getByLabel('Video file').setInputFiles(second);
  await upload(page);
  await expect.poll(() => answered.length, { timeout: 20_000 }).toBe(2);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByText('too late to cancel').waitFor();
  await page.getByRole('link', { name: 'Open the video' }).click();
  await page.getByRole('heading', { name: 'b.mp4' }).waitFor();
});

test('a dropped folder and a moved file are not blamed on the server', async () => {
  const { page, videoStyle } = await openUploadPage();
  const [file] = await filesNamed('a.mp4');
  // Chromium gives this time a millisecond earlier for a chosen file than for a dropped one.
  await utimes(file, 0, 1_700_000_000.6025);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [dirname(file), file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
  }
  await page.getByText('This is a folder.').waitFor();
  await page.getByLabel('Ref').first().fill('moved');
  const moved = join(await tempDir(), 'a.mp4');
  await rename(file, moved);
  await upload(page);
  await page.getByText('This file can no longer be read.').waitFor();
  await page.getByLabel('Video file').setInputFiles(moved);
  await upload(page);
  await page.getByText('Uploaded.').waitFor();
  expect((await videoStyle.videos.get('moved')).name).toBe('a.mp4');
});

test('the form on a video’s page replaces it by tus', async () => {
  const { page, url, add, videoStyle } = await openUploadPage();
  await add('intro');
  await page.goto(`${url}${root}/videos?search=intro`);
  await page.locator('.tiles a').click();
  const buffer = await videoOf(40_000);
  await page
    .getByLabel('New cut')
    .setInputFiles({ name: 'new.mp4', mimeType: 'video/mp4', buffer });
  const sent = page.waitForRequest((request) => request.method() === 'PATCH');
  await page.getByRole('button', { name: 'Replace video' }).click();
  await sent;
  await page.locator('#cuts').getByText('new.mp4 is now delivered.').waitFor();
  expect(await page.locator('#way-back a').getAttribute('href')).toContain('?search=intro');
  expect((await videoStyle.videos.get('intro')).checksum).toBe(sha256(buffer));
});

test('a page on another origin uploads with a ticket, and can read a refusal', async () => {
  const { url, videoStyle } = await startAdmin();
  const shop = fastify({ forceCloseConnections: true });
  onTestFinished(() => shop.close());
  shop.get('/', (_request, reply) =>
    reply.type('text/html').send(`<script src="/tus.js"></script>`),
  );
  shop.get('/tus.js', () =>
    readFile(createRequire(import.meta.url).resolve('tus-js-client/dist/tus.min.js'), 'utf8'),
  );
  const page = await openPage();
  await page.goto(await shop.listen({ host: '127.0.0.1', port: 0 }));
  const { ticket } = await videoStyle.uploads.createTicket({ ref: 'review', maxSize: 40_000 });
  const send = async (size) =>
    page.evaluate(
      ([endpoint, ticket, bytes]) =>
        new Promise((resolve) => {
          new tus.Upload(new Blob([new Uint8Array(bytes)]), {
            endpoint,
            headers: { authorization: `Bearer ${ticket}` },
            onSuccess: ({ lastResponse }) => resolve(lastResponse.getHeader('Video-Id')),
            onError: (error) => resolve(error.originalResponse?.getBody()),
          }).start();
        }),
      [`${url}/api/v1/uploads`, ticket, [...(await videoOf(size))]],
    );
  expect(await send(40_001)).toContain('too_large');
  expect(await send(40_000)).toBe((await videoStyle.videos.get('review')).id);
});
