import { readFile } from 'node:fs/promises';
import { clip } from 'video-style-test-kit';
import { expect, test, vi } from 'vitest';
import { start } from './support.js';

test('ranges are served', async () => {
  const { upload, get } = await start();
  await upload('a.mp4', '0123456789');
  for (const [range, status, text, contentRange] of [
    ['bytes=0-1', 206, '01', 'bytes 0-1/10'],
    ['bytes=8-', 206, '89', 'bytes 8-9/10'],
    ['bytes=-3', 206, '789', 'bytes 7-9/10'],
    ['bytes=10-', 416, '', 'bytes */10'],
  ] as const) {
    const reply = await get('/a.mp4?tr=w-100', { headers: { range } });
    const actual = [reply.status, await reply.text(), reply.headers.get('content-range')];
    expect(actual).toEqual([status, text, contentRange]);
  }
});

test('what the service rejects gets 400 and an ik-error', async () => {
  const { upload, get } = await start();
  await upload('a.mp4', await readFile(await clip({ audio: false })));
  await upload('b.webm');
  const accepted = [
    ...['/b.webm', '/b.webm?tr=orig-true', '/b.webm/ik-video.mp4?tr=w-100', '/tr:w-100/a.mp4'],
    ...['/a.mp4?tr=so-0.5,du-1:f-webm,vc-av1,ac-none', '/a.mp4/ik-master.m3u8?tr=sr-360_720'],
  ];
  const rejected = [
    ...['/b.webm?tr=w-100', '/b.webm/ik-thumbnail.jpg', '/a.mp4/ik-thumbnail.jpg?tr=so-5'],
    ...['sr-360,w-100', 'sr-500', 'so-0'].map((tr) => `/a.mp4/ik-master.m3u8?tr=${tr}`),
    ...['f-mp4,vc-vp9', 'f-webm,ac-aac', 'vc-none,ac-none'].map((tr) => `/a.mp4?tr=${tr}`),
    ...['so-1', 'eo-1', 'du-1.5', 'so-0.123'].map((tr) => `/a.mp4?tr=${tr}`),
    ...['widht-640', 'w-168.6', 'q-0', 'w-100,ar-16:9', 'ar-16-9'].map((tr) => `/a.mp4?tr=${tr}`),
  ];
  for (const path of [...accepted, ...rejected]) {
    const { status, headers } = await get(path, { method: 'HEAD' });
    const expected = accepted.includes(path) ? [200, false] : [400, true];
    expect([status, headers.has('ik-error')], path).toEqual(expected);
  }
});

test('a poster is a JPEG, with or without ffmpeg', async () => {
  const { upload, get } = await start();
  await upload('a.mp4', await readFile(await clip()));
  const poster = async (tr: string) =>
    Buffer.from(await (await get(`/a.mp4/ik-thumbnail.jpg?tr=${tr}`)).arrayBuffer());
  const pictures = [await poster('w-80,h-80,so-0.5')];
  vi.stubEnv('PATH', '/nonexistent');
  pictures.push(await poster('w-40'));
  for (const picture of pictures) expect(picture.toString('hex')).toMatch(/^ffd8.*ffd9$/);
});

test('the CDN serves a deleted file until it is purged', async () => {
  const { emulator, sdk, upload, get } = await start();
  const { fileId, url } = await upload('a.mp4');
  const paths = ['/a.mp4', '/a.mp4?tr=w-100', '/tr:w-100/a.mp4'];
  const statuses = () => Promise.all(paths.map(async (path) => (await get(path)).status));
  await statuses();
  await sdk.files.delete(String(fileId));
  expect(await statuses()).toEqual([200, 200, 200]);
  await sdk.cache.invalidation.create({ url: String(url) });
  expect(await statuses()).toEqual([404, 200, 200]);
  const { requestId } = await sdk.cache.invalidation.create({ url: `${url}*` });
  expect(await statuses()).toEqual([404, 404, 200]);
  expect(await sdk.cache.invalidation.get(String(requestId))).toEqual({ status: 'Completed' });
  const tooWide = sdk.cache.invalidation.create({ url: `${emulator.urlEndpoint}/a*` });
  await expect(tooWide).rejects.toMatchObject({ status: 400 });
});

test('signatures expire', async () => {
  const { emulator, sdk, upload } = await start();
  await upload('a.mp4', 'x', { isPrivateFile: true });
  const { urlEndpoint } = emulator;
  const url = sdk.helper.buildSrc({ urlEndpoint, src: '/a.mp4', expiresIn: 60 });
  expect((await fetch(url)).status).toBe(200);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 120_000 });
  expect((await fetch(url)).status).toBe(401);
});

test('a spent quota leaves only the original', async () => {
  const { emulator, upload, get } = await start();
  await upload('a.mp4');
  emulator.fault({ type: 'delivery-forbidden' });
  expect((await get('/a.mp4')).headers.get('ik-error')).toContain('ELIMIT');
  expect((await get('/a.mp4?tr=orig-true')).status).toBe(200);
});

test('a new rendition is stood in for until it is made, and is billed once', async () => {
  const { emulator, sdk, upload, get } = await start();
  await upload('a.mp4', await readFile(await clip()));
  emulator.settings.processingMs = Infinity;
  const paths = ['?tr=w-100', '/ik-master.m3u8?tr=sr-240', '/ik-thumbnail.jpg'];
  const ask = () => Promise.all(paths.map((path) => get(`/a.mp4${path}`, { redirect: 'manual' })));
  const [video, manifest, poster] = await ask();
  expect([video.status, manifest.status, poster.status]).toEqual([302, 202, 202]);
  expect(video.headers.get('location')).toBe(`${emulator.urlEndpoint}/a.mp4?tr=orig-true`);
  expect([await manifest.text(), poster.headers.get('content-type')]).toEqual(['', 'text/html']);
  emulator.finishProcessing();
  expect((await ask()).map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(emulator.renditions()).toHaveLength(3);
  const { body, headers } = emulator.webhooks.at(-1);
  const event = sdk.webhooks.unwrap(body, { headers, key: emulator.settings.webhookSecret });
  expect(event.type).toBe('video.transformation.ready');
});
