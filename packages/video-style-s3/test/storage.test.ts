import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ListMultipartUploadsCommand } from '@aws-sdk/client-s3';
import { storageContract } from 'video-style-core/testing';
import { createBucket } from 'video-style-test-kit';
import { describe, expect, test, vi } from 'vitest';
import { keysOf, openStorage, relayedBucket } from './support.js';

const mebibyte = 1024 * 1024;
const type = 'video/mp4';

describe('on a real server', () => {
  const cases = storageContract(async () => {
    const { bucket, endpoint, credentials } = await createBucket();
    return {
      storage: openStorage({ bucket, endpoint, credentials }),
      misplaced: openStorage({ bucket: `${bucket}-not`, endpoint, credentials }),
    };
  });
  for (const { name, run } of cases) test(name, run);

  test("needs only the SDK's variables, and no region", async () => {
    const { bucket, endpoint, env } = await createBucket();
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    vi.stubEnv('AWS_REGION', undefined);
    const storage = openStorage({ bucket });
    await storage.check();
    expect(storage.description).toBe(`s3://${bucket} at ${endpoint}`);
  });

  test('names a missing bucket, and does not create it', async () => {
    const { options } = await relayedBucket();
    const storage = openStorage({ ...options, bucket: 'not-there' });
    await expect(storage.check()).rejects.toThrow(/NoSuchBucket.*Check the bucket's name/);
    await expect(storage.stat('a.mp4')).rejects.toThrow(/NoSuchBucket/);
  });

  test('names refused credentials in every operation, without showing them', async () => {
    const { options, put } = await relayedBucket();
    await put('a.mp4', 'bytes');
    const credentials = { ...options.credentials, secretAccessKey: 'stale-secret' };
    const storage = openStorage({ ...options, credentials });
    const calls = ['stat', 'read', 'delete', 'check'].map((name) => storage[name]('a.mp4'));
    calls.push(keysOf(storage), storage.write('b.mp4', Readable.from(['b']), { type, size: 1 }));
    for (const { reason } of await Promise.allSettled(calls)) {
      expect(reason.code).toBe('storage_unreachable');
      expect(reason.message).toMatch(/403 SignatureDoesNotMatch.*AWS_SECRET_ACCESS_KEY/);
      expect(reason.message).not.toContain('stale-secret');
    }
  });

  test('uploads in parts, reads only a little ahead, and aborts when a part fails', async () => {
    const { bucket, options, relay, client } = await relayedBucket();
    relay.intercept = (request, response) =>
      request.url.includes('partNumber') &&
      request.resume().on('end', () => response.writeHead(403).end());
    let read = 0;
    const body = new Readable({
      read: () => body.push(read++ < 500 ? Buffer.alloc(mebibyte) : null),
    });
    const writing = openStorage(options).write('big.mp4', body, { type, size: 500 * mebibyte });
    await expect(writing).rejects.toMatchObject({ code: 'storage_unreachable' });
    expect(read).toBeLessThan(32);
    expect(body.destroyed).toBe(true);
    expect(relay.requests[0].url).toContain('?uploads');
    const { Uploads = [] } = await client.send(new ListMultipartUploadsCommand({ Bucket: bucket }));
    expect(Uploads).toEqual([]);
  });

  test('waits for a slow reader', async () => {
    const { options, put } = await relayedBucket();
    await put('big.mp4', Buffer.alloc(4 * mebibyte));
    const body = await openStorage({ ...options, timeout: '3s' }).read('big.mp4');
    await sleep(3500);
    expect((await buffer(body)).length).toBe(4 * mebibyte);
  });

  test('gives visitors the public address, and providers a presigned one', async () => {
    const { options, put } = await relayedBucket();
    const key = 'été/a b+c.mp4';
    await put(key, 'bytes');
    const storage = openStorage({ ...options, publicUrl: 'https://cdn.test/videos/' });
    expect(await storage.url(key, { type, audience: 'visitor' })).toBe(
      'https://cdn.test/videos/%C3%A9t%C3%A9/a%20b%2Bc.mp4',
    );
    const presigned = await storage.url(key, { type, audience: 'provider' });
    expect(await text((await fetch(presigned)).body)).toBe('bytes');
    expect((await fetch(presigned.split('?')[0])).status).toBe(403);
  });
});
