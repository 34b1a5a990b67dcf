import { IncomingMessage } from 'node:http';
import { S3Client } from '@aws-sdk/client-s3';
import { unreachable } from './errors.js';
import { customEndpoint, describeBucket, timeoutMs, type S3Options } from './options.js';
import { guardAgainstStalls } from './stall-guard.js';

/** Sockets are unlimited, as a request that waited for one would time out. Core limits the work. */
const agent = { keepAlive: true, maxSockets: Infinity };

function buildClient(options: S3Options): S3Client {
  const { endpoint, region, credentials, forcePathStyle } = options;
  const hasCustomEndpoint = customEndpoint(options) !== undefined;
  const timeout = timeoutMs(options);
  const client = new S3Client({
    endpoint,
    region,
    // The SDK writes into the object that it is given.
    credentials: typeof credentials === 'object' ? { ...credentials } : credentials,
    forcePathStyle: forcePathStyle ?? hasCustomEndpoint,
    // Many compatible services refuse Amazon's optional checksums.
    ...(hasCustomEndpoint && { requestChecksumCalculation: 'WHEN_REQUIRED' }),
    responseChecksumValidation: 'WHEN_REQUIRED',
    // A directory bucket's session lasts five minutes, and a presigned address would end with it.
    disableS3ExpressSessionAuth: true,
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
        const explain = (error: Error) => unreachable(describeBucket(options), error);
        response.body = guardAgainstStalls(response.body, timeout, explain);
      }
      return result;
    },
    { step: 'deserialize', priority: 'low' },
  );
  return client;
}

/** Creates the SDK's client. It makes no request to the bucket yet. */
export async function createClient(options: S3Options): Promise<S3Client> {
  const client = buildClient(options);
  if (!customEndpoint(options)) return client;
  // Most compatible services have no regions, but a signature needs one.
  return client.config.region().then(
    () => client,
    () => buildClient({ ...options, region: 'us-east-1' }),
  );
}
