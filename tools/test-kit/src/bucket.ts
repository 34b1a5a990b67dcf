import { randomBytes } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { findProgram } from 'video-style-services';
import { onTestFinished, TestRunner } from 'vitest';
import { sharedServer } from './shared-server.js';

const region = 'us-east-1';

/** The path of SeaweedFS, which is looked up once in each process. */
let program: Promise<string | undefined> | undefined;

/**
 * Creates an empty bucket on the SeaweedFS that the run shares. `env` points the AWS SDK of a child
 * process at it. Skips the test if SeaweedFS is not installed, unless `REQUIRE_S3_TESTS` is set.
 */
export async function createBucket() {
  const test = TestRunner.getCurrentTest();
  if (!(await (program ??= findProgram('weed'))) && !process.env.REQUIRE_S3_TESTS) {
    test?.context.skip('SeaweedFS is not installed.');
  }
  const { url: endpoint, credentials } = sharedServer('s3');
  const bucket = `test-${randomBytes(8).toString('hex')}`;
  const client = new AwsClient({ ...credentials, service: 's3', region });
  const send = (method: string) => client.fetch(`${endpoint}/${bucket}`, { method });

  const reply = await send('PUT');
  if (!reply.ok) throw new Error(`Could not create a bucket: ${await reply.text()}`);
  // SeaweedFS removes the objects along with the bucket.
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
