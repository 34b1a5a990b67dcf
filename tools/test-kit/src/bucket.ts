import { randomBytes } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { startS3, type S3Server } from 'video-style-services';
import { onTestFinished } from 'vitest';
import { testRun } from './test-run.js';

const region = 'us-east-1';

/** Whether `createBucket` can work here. Use it as `describe.skipIf(!hasS3)`. */
export const hasS3 = testRun().hasS3;

/** Started by the first test of a process that needs it, and ended with that process. */
let server: Promise<S3Server> | undefined;

/** An empty bucket on a real S3 server. `env` points the AWS SDK of a child process at it. */
export async function createBucket() {
  if (!hasS3) throw new Error('SeaweedFS is missing. Guard this test with skipIf(!hasS3).');
  const { url: endpoint, credentials } = await (server ??= startS3());
  const bucket = `test-${randomBytes(8).toString('hex')}`;
  const client = new AwsClient({ ...credentials, service: 's3', region });
  const send = (method: string) => client.fetch(`${endpoint}/${bucket}`, { method });

  const reply = await send('PUT');
  if (!reply.ok) throw new Error(`Could not create a bucket: ${await reply.text()}`);
  // SeaweedFS removes the objects with it.
  onTestFinished(async () => {
    await send('DELETE');
  });

  const env = {
    AWS_ENDPOINT_URL: endpoint,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  return { bucket, endpoint, credentials, env };
}
