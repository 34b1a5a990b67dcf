import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { tempDir } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { start } from './support.js';

test('no key is 401 and a wrong one 403, each with a request id', async () => {
  const { emulator, sdk } = await start();
  const anonymous = await fetch(`${emulator.url}/v1/files`);
  expect(anonymous.status).toBe(401);
  expect(anonymous.headers.get('x-ik-requestid')).toBe(emulator.requests[0].requestId);
  emulator.privateKey = 'private_rotated';
  const error = { message: expect.any(String), help: expect.any(String) };
  await expect(sdk.assets.list()).rejects.toMatchObject({ status: 403, error });
});

test('binary, base64, data URI and URL give the same bytes', async () => {
  const { emulator, sdk, upload } = await start();
  const { url, filePath } = await upload('my clip.mp4', 'hello', { folder: 'a/b/' });
  expect(filePath).toBe('/a/b/my_clip.mp4');
  for (const file of ['aGVsbG8=', 'data:video/mp4;base64,aGVsbG8=', String(url)]) {
    await sdk.files.upload({ file, fileName: 'same.mp4' });
  }
  const { sha256 } = emulator.files()[0];
  expect(emulator.files()).toMatchObject(Array(4).fill({ size: 5, sha256, versions: 1 }));
});

test('a repeat makes a version, or is refused', async () => {
  const { emulator, upload } = await start();
  const { fileId } = await upload('a.mp4');
  await upload('a.mp4', 'longer bytes');
  await expect(upload('a.mp4', 'x', { overwriteFile: false })).rejects.toThrow('already exists');
  expect(emulator.files()).toMatchObject([{ fileId, versions: 2, size: 12 }]);
});

test('a bad upload gets 400 and leaves nothing', async () => {
  const dir = await tempDir();
  const { emulator, upload } = await start({ maxFileSize: 5, dir });
  const cases: [object, string][] = [
    [{ file: new File(['123456'], 'x') }, 'file size exceeds'],
    [{ file: undefined }, 'missing file parameter'],
    [{ file: './clip.mp4' }, 'not a binary'],
    [{ file: `${emulator.urlEndpoint}/absent.mp4` }, 'status 404'],
    [{ file: emulator.url.replace('http', 'https') }, 'only http addresses on loopback'],
    [{ folder: 'a.b' }, 'folder'],
  ];
  for (const [fields, problem] of cases) {
    await expect(upload('a.mp4', 'x', fields)).rejects.toThrow(new RegExp(`400 .*${problem}`));
  }
  expect(await readdir(join(dir, 'blobs'))).toEqual([]);
});

test('lists filter, search and page', async () => {
  const { sdk, upload } = await start();
  for (const folder of ['/x', '/x/y', '/z']) await upload('a.mp4', 'x', { folder });
  await upload('b.mp4');
  const paths = async (query: object) =>
    (await sdk.assets.list({ ...query, type: 'file' })).map((file) => file.filePath);
  expect(await paths({ path: '/x' })).toEqual(['/x/a.mp4']);
  expect(await paths({ searchQuery: 'name = "A.mp4"' })).toEqual([]);
  expect(await paths({ searchQuery: 'name = "a.mp4"', skip: 1, limit: 1 })).toEqual(['/x/y/a.mp4']);
  expect(await paths({ searchQuery: 'path : "/x" AND name : "a" OR name = "b.mp4"' })).toEqual([
    '/x/a.mp4',
    '/x/y/a.mp4',
    '/b.mp4',
  ]);
  for (const query of [{ limit: 1001 }, { fileType: 'video' }, { searchQuery: 'name ~ a' }]) {
    await expect(paths(query)).rejects.toMatchObject({ status: 400 });
  }
});

test('files and deletions survive a restart', async () => {
  const dir = await tempDir();
  const first = await start({ dir });
  const kept = String((await first.upload('kept.mp4', 'kept')).fileId);
  const gone = String((await first.upload('gone.mp4')).fileId);
  await first.sdk.files.delete(gone);
  await first.emulator.close();

  const { sdk, get } = await start({ dir });
  expect((await sdk.files.get(kept)).url).toMatch(/kept\.mp4\?updatedAt=\d+$/);
  expect(await (await get('/kept.mp4')).text()).toBe('kept');
  await expect(sdk.files.delete(gone)).rejects.toMatchObject({ status: 404 });
  await expect(sdk.files.delete('nonsense')).rejects.toMatchObject({ status: 400 });
});

test('a fault keeps to its operation and count, or lasts until cleared', async () => {
  const { emulator, sdk, upload } = await start();
  emulator.fault({ type: 'server-error', on: 'upload', times: 1 });
  expect(await sdk.assets.list()).toEqual([]);
  await expect(upload('a.mp4')).rejects.toMatchObject({ status: 500 });
  await upload('a.mp4');
  emulator.fault({ type: 'rate-limit', waitMs: 5000 });
  for (const call of [() => upload('b.mp4'), () => sdk.assets.list()]) {
    const { headers } = await call().catch((error) => error);
    expect(headers.get('x-ratelimit-reset')).toBe('5000');
  }
  emulator.clearFaults();
  expect(await sdk.assets.list()).toHaveLength(1);
});
