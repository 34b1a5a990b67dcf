// Runs the samples of docs/existing-app.md as they are written there.
import { readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import knex from 'knex';
import pg from 'pg';
import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import {
  clip,
  createMigratedDatabase,
  freePort,
  openPage,
  spawnNode,
  tempDir,
} from 'video-style-test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { ownModules } from './support/compile.js';
import { readPage } from './support/docs.js';

/** Saves the sample under a heading in a new project, with an instance on that project's database. */
async function projectWith(heading, fileName) {
  const tokens = readPage('docs/existing-app.md');
  const start = tokens.findIndex(({ type, text }) => type === 'heading' && text === heading);
  const [cwd, database] = await Promise.all([tempDir(), createMigratedDatabase(createVideoStyle)]);
  const sample = join(cwd, fileName);
  await symlink(ownModules, join(cwd, 'node_modules'));
  await writeFile(sample, tokens.slice(start).find(({ type }) => type === 'code').text);
  await writeFile(
    join(cwd, 'video-style.config.mjs'),
    "import { imagekit } from 'video-style-imagekit'; export default { plugins: [imagekit()] };",
  );
  const storageDir = join(cwd, '.video-style/storage');
  const videoStyle = createVideoStyle({
    databaseUrl: database.url,
    storageDir,
    plugins: [imagekit()],
  });
  onTestFinished(() => videoStyle.close());
  return { ...database, cwd, sample, videoStyle };
}

const openPool = (connectionString) => new pg.Pool({ connectionString });

it.for([
  ['Plain SQL', openPool],
  ['Knex', (connection) => knex({ client: 'pg', connection })],
  ['Drizzle', openPool],
])('adds a video and its product together or not at all, with %s', async ([heading, open]) => {
  const { url, query, sample, videoStyle } = await projectWith(heading, 'recipe.mts');
  await query('create table product (sku text primary key, video_id uuid)');
  const host = open(url);
  onTestFinished(() => (host.destroy ? host.destroy() : host.end()));
  const { addProduct } = await import(sample);

  await addProduct(videoStyle, host, 'kettle', await clip());
  // The product's insert fails, after another video was added.
  await expect(addProduct(videoStyle, host, 'kettle', await clip({ seed: 1 }))).rejects.toThrow(
    /product/,
  );
  const videos = await query('select id as video_id from video_style_video');
  expect(videos).toHaveLength(1);
  expect(await query('select video_id from product')).toEqual(videos);
});

it('serves /media in Hono', async () => {
  const { url, cwd, sample, videoStyle } = await projectWith('Hono', 'server.mjs');
  await videoStyle.videos.add({ file: await clip(), ref: 'intro' });
  const port = await freePort();
  const server = spawnNode(sample, [], { cwd, env: { DATABASE_URL: url, PORT: `${port}` } });
  const media = `http://127.0.0.1:${port}${(await videoStyle.deliver('intro')).sources[0].url}`;
  await expect
    .poll(async () => (await fetch(media, { method: 'HEAD' })).status, { timeout: 60_000 })
    .toBe(200);

  const part = await fetch(media, { headers: { range: 'bytes=100-' } });
  expect(part.status).toBe(206);
  expect(Buffer.from(await part.arrayBuffer())).toEqual(
    (await readFile(await clip())).subarray(100),
  );
  expect(server.output()).toBe('');
});

it('mounts the admin app in Express, from CommonJS', async () => {
  const { url, cwd, sample, videoStyle } = await projectWith('Express', 'server.cjs');
  await writeFile(
    join(cwd, 'sign-in.cjs'),
    `module.exports = (request, response, next) => {
      const email = request.get('x-user');
      request.user = email && { email, isOperator: email.startsWith('ops') };
      next();
    };`,
  );
  await videoStyle.videos.add({ file: await clip(), ref: 'intro' });
  const port = await freePort();
  const server = spawnNode(sample, [], { cwd, env: { DATABASE_URL: url, PORT: `${port}` } });
  const request = (path, init = {}) =>
    fetch(`http://127.0.0.1:${port}${path}`, { redirect: 'manual', ...init });
  await expect
    .poll(async () => (await request('/videos/readyz')).status, { timeout: 60_000 })
    .toBe(200);

  const assets = (await request('/videos', { headers: { 'x-user': 'ops' } })).headers.get(
    'location',
  );
  expect((await request(assets)).headers.get('location')).toBe('/sign-in');
  expect((await request(assets, { headers: { 'x-user': 'guest' } })).status).toBe(403);
  expect((await request((await videoStyle.deliver('intro')).sources[0].url)).status).toBe(200);

  const page = await openPage({ extraHTTPHeaders: { 'x-user': 'ops@example.com' } });
  await page.goto(`http://127.0.0.1:${port}${assets.replace(/assets$/, 'upload')}`);
  await page.locator('input[type=file]').setInputFiles(await clip({ seed: 1 }));
  await page.getByRole('button', { name: 'Upload' }).click();
  await page.waitForURL(/\/videos\/admin\/.*\/videos\//);
  const lastEntry = async () => (await videoStyle.history()).entries[0];
  expect(await lastEntry()).toMatchObject({ action: 'add-video', actor: 'ops@example.com' });

  await page.goto(`http://127.0.0.1:${port}${assets.replace(/assets$/, 'videos/intro/remove')}`);
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect
    .poll(lastEntry, { timeout: 30_000 })
    .toMatchObject({ action: 'remove-video', actor: 'ops@example.com' });
  expect(server.output()).toBe('');
});
