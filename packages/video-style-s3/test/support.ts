import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { createBucket } from 'video-style-test-kit';
import { onTestFinished } from 'vitest';
import { s3 } from '../src/index.js';

process.env.AWS_EC2_METADATA_DISABLED = 'true';
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export function openStorage(options) {
  const storage = s3(options);
  onTestFinished(() => storage.close());
  return storage;
}

/** A real bucket behind a relay, which logs requests. `intercept` may answer one by returning true. */
export async function relayedBucket() {
  const { bucket, endpoint: server, credentials } = await createBucket();
  const relay = { requests: [], intercept: undefined };
  const endpoint = await listen((request, response) => {
    const { method, url, headers } = request;
    relay.requests.push({ method, url, range: headers.range });
    if (relay.intercept?.(request, response)) return;
    const onward = forward(server, { method, path: url, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward).on('error', () => response.destroy());
    response.on('close', () => response.writableFinished || onward.destroy());
  });
  const client = new S3Client({
    endpoint: server,
    credentials: { ...credentials },
    region: 'us-east-1',
    forcePathStyle: true,
  });
  onTestFinished(() => client.destroy());
  const put = (Key, Body) => client.send(new PutObjectCommand({ Bucket: bucket, Key, Body }));
  return { bucket, options: { bucket, endpoint, credentials }, relay, client, put };
}

export async function keysOf(storage, prefix = '') {
  const keys = [];
  for await (const { key } of storage.list(prefix)) keys.push(key);
  return keys;
}
