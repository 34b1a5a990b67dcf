import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { keysOf, listen, openStorage } from './support.js';

const credentials = { accessKeyId: 'long-lived', secretAccessKey: 'secret' };
const bucket = 'videos--use1-az4--x-s3';

/** Answers as Amazon documents it: a prefix must end in a slash, and keys are in no set order. */
function list(keys, query, response) {
  const prefix = query.get('prefix') ?? '';
  if (prefix && !prefix.endsWith('/')) {
    return response.writeHead(400).end('<Error><Code>InvalidRequest</Code></Error>');
  }
  const entries = keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => {
      const slash = query.has('delimiter') ? key.indexOf('/', prefix.length) : -1;
      return slash < 0
        ? `<Contents><Key>${key}</Key><Size>1</Size></Contents>`
        : `<CommonPrefixes><Prefix>${key.slice(0, slash + 1)}</Prefix></CommonPrefixes>`;
    });
  // Each page holds one entry, so that every listing needs several.
  const [entry = '', ...rest] = [...new Set(entries)].slice(query.get('continuation-token') ?? 0);
  const token = Number(query.get('continuation-token')) + 1;
  const more = `<IsTruncated>true</IsTruncated><NextContinuationToken>${token}</NextContinuationToken>`;
  response.end(`<ListBucketResult>${entry}${rest.length > 0 ? more : ''}</ListBucketResult>`);
}

async function directoryBucket(keys = []) {
  const objects = new Map(keys.map((key) => [key, 'x']));
  const endpoint = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, endpoint);
    const key = pathname.slice(`/${bucket}/`.length);
    if (searchParams.has('list-type')) return list([...objects.keys()], searchParams, response);
    if (searchParams.has('session')) {
      const session = `<AccessKeyId>five-minutes</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>t</SessionToken>`;
      return response.end(
        `<CreateSessionResult><Credentials>${session}</Credentials></CreateSessionResult>`,
      );
    }
    if (request.method === 'PUT') objects.set(key, await text(request));
    if (request.method === 'DELETE') objects.delete(key);
    response.end(request.method === 'GET' ? objects.get(key) : '');
  });
  return { objects, storage: openStorage({ bucket, endpoint, credentials, region: 'us-east-1' }) };
}

test("passes doctor's check, which leaves nothing behind", async () => {
  const { storage, objects } = await directoryBucket();
  await expect(storage.check()).resolves.toBeUndefined();
  expect(objects.size).toBe(0);
});

test('lists by any prefix', async () => {
  const keys = ['out/c.mp4', 'in/deep/b.mp4', 'inner.mp4', 'top.mp4', 'in/a.mp4'];
  const { storage } = await directoryBucket(keys);
  expect(await keysOf(storage)).toEqual(keys);
  expect(await keysOf(storage, 'in/')).toEqual(['in/deep/b.mp4', 'in/a.mp4']);
  expect(await keysOf(storage, 'in')).toEqual(['in/deep/b.mp4', 'in/a.mp4', 'inner.mp4']);
  expect(await keysOf(storage, 'in/a.mp4')).toEqual(['in/a.mp4']);
});

test('presigns with the credentials themselves, which outlast a session', async () => {
  const { storage } = await directoryBucket(['a.mp4']);
  const url = new URL(await storage.url('a.mp4', { type: 'video/mp4', audience: 'visitor' }));
  expect(url.searchParams.get('X-Amz-Credential')).toMatch(/^long-lived\/.*\/s3express\//);
});
