import { IncomingMessage } from 'node:http';
import { S3Client } from '@aws-sdk/client-s3';
import { unreachable } from './errors.js';
import { customEndpoint, describe, timeoutMs, type S3Options } from './options.js';
import { guardAgainstStalls } from './stall-guard.js';

/** Core bounds the work; a request that queued for a socket would run into its timeout. */
const agent = { keepAlive: true, maxSockets: Infinity };

function build(options: S3Options): S3Client {
  const { endpoint, region, credentials, forcePathStyle } = options;
  const custom = customEndpoint(options) !== undefined;
  const timeout = timeoutMs(options);
  const client = new S3Client({
    endpoint,
    region,
    // The SDK writes into the object that it is given.
    credentials: typeof credentials === 'object' ? { ...credentials } : credentials,
    forcePathStyle: forcePathStyle ?? custom,
    // Many compatible services refuse Amazon's optional checksums.
    ...(custom && { requestChecksumCalculation: 'WHEN_REQUIRED' }),
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: timeout,
      socketTimeout: timeout,
      httpAgent: agent,
      httpsAgent: agent,
    },
  });
  client.middlewareStack.add(
    (next) => async (args) => {
      const result = await next(args);
      const response = result.response as { body: unknown };
      if (response.body instanceof IncomingMessage) {
        const explain = (error: Error) => unreachable(describe(options), error);
        response.body = guardAgainstStalls(response.body, timeout, explain);
      }
      return result;
    },
    { step: 'deserialize', priority: 'low' },
  );
  return client;
}

export async function createClient(options: S3Options): Promise<S3Client> {
  const client = build(options);
  if (!customEndpoint(options)) return client;
  // Most compatible services have no regions, but a signature needs one.
  return client.config.region().then(
    () => client,
    () => build({ ...options, region: 'us-east-1' }),
  );
}
