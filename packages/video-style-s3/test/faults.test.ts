import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { s3 } from '../src/index.js';
import { keysOf, listen, openStorage } from './support.js';

const credentials = { accessKeyId: 'id', secretAccessKey: 'secret' };
const valid = { bucket: 'videos', endpoint: 'http://127.0.0.1', region: 'us-east-1', credentials };

const storageAt = async (handler, timeout = '20s') =>
  openStorage({ ...valid, endpoint: await listen(handler), timeout });

const begin = (response) => response.writeHead(200, { 'content-length': 100 });

test.each([
  ['never answers', () => undefined],
  ['stops in mid-answer', (_, response) => begin(response).write('<')],
  ['hangs up in mid-answer', (_, response) => begin(response).write('<', () => response.destroy())],
  ['is no S3 service', (_, response) => response.writeHead(404).end('<html>Not found</html>')],
])('is unreachable when the server %s', async (_, handler) => {
  const storage = await storageAt(handler, '300ms');
  const results = await Promise.allSettled([
    storage.read('a.mp4').then(text),
    keysOf(storage),
    storage.write('a.mp4', Readable.from(['a']), { type: 'video/mp4', size: 1 }),
  ]);
  expect(results.map(({ reason }) => reason?.code)).toEqual(Array(3).fill('storage_unreachable'));
});

test.each([
  ['a bare 404', ''],
  ['NoSuchKey for a missing bucket', '<Error><Code>NoSuchKey</Code></Error>'],
])('does not take %s for a missing object', async (_, body) => {
  const storage = await storageAt((_, response) => response.writeHead(404).end(body));
  await expect(storage.stat('a.mp4')).rejects.toMatchObject({ code: 'storage_unreachable' });
});

test('turns addresses of its own bucket into keys', () => {
  const { keyOf } = s3(valid);
  const addresses = ['s3://videos', 's3://videos/', 's3://videos/é/a b+c%20#?.mp4'];
  expect(addresses.map(keyOf)).toEqual(['', '', 'é/a b+c%20#?.mp4']);
  expect(() => keyOf('s3://videos-old/a.mp4')).toThrow('is not in the storage, s3://videos/');
});

test.each([
  [{ prefix: 'a/' }, /s3\(\).*prefix/],
  [{ bucket: undefined }, /bucket/],
  [{ bucket: 's3://videos' }, /the name alone/],
  [{ endpoint: 'https://user:password@s3.test' }, /no password/],
  [{ credentials: { accessKeyId: 'id' } }, /credentials/],
  [{ timeout: '20' }, /timeout: must be a number with a unit/],
])('refuses the options %j', (options, message) => {
  expect(() => s3({ ...valid, ...options })).toThrow(message);
});
