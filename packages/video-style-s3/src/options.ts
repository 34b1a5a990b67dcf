import type { S3ClientConfig } from '@aws-sdk/client-s3';
import { durationSchema, parseOptions, type Duration } from 'video-style-core';
import { z } from 'zod';

/** Options of the S3 storage. The AWS SDK looks in its usual places for what they leave out. */
export interface S3Options {
  /** The bucket's name, without `s3://` or a path. It is required. */
  bucket: string;
  /** The address of an S3-compatible service. Default: `AWS_ENDPOINT_URL`, else Amazon's. */
  endpoint?: string | undefined;
  /**
   * The bucket's region. Default: `AWS_REGION` or the profile's, else `us-east-1` for a custom
   * endpoint.
   */
  region?: string | undefined;
  /** The access keys, or a function that returns them. Default: the SDK's credential chain. */
  credentials?: S3ClientConfig['credentials'];
  /** Whether the bucket goes in the path, not the host name. Default: true for a custom endpoint. */
  forcePathStyle?: boolean;
  /** Where anyone can read the bucket, such as a CDN. Default: visitors get presigned addresses. */
  publicUrl?: string | undefined;
  /**
   * True if the bucket, or `publicUrl`, allows `GET` from any origin through CORS. Default: false, so
   * `/media` streams a video with captions itself instead of redirecting to the bucket.
   */
  allowsCors?: boolean;
  /** How long the service may stay silent before a request fails, 1 hour at most. Default: `20s`. */
  timeout?: Duration | number;
}

const address = z
  .string()
  .regex(/^https?:\/\/[^\s@?#]+$/, 'must be an http(s) address with no password or query');
const keys = z.looseObject({ accessKeyId: z.string().min(1), secretAccessKey: z.string().min(1) });

const schema = z.strictObject({
  bucket: z.string().regex(/^[\w.-]{3,255}$/, 'must be the name alone, without s3:// or a path'),
  endpoint: address.optional(),
  region: z.string().min(1).optional(),
  credentials: z
    .union([keys, z.function()], 'must be { accessKeyId, secretAccessKey } or a function')
    .optional(),
  forcePathStyle: z.boolean().optional(),
  publicUrl: address.optional(),
  allowsCors: z.boolean().optional(),
  timeout: durationSchema(1, 3_600_000).default(20_000),
});

/** Throws `invalid_config`, naming the option, if one is unknown or has a bad value. */
export function checkOptions(options: S3Options): void {
  parseOptions('s3()', schema, options);
}

export const timeoutMs = ({ timeout }: S3Options) => schema.shape.timeout.parse(timeout);

/** Returns the endpoint from the option or the environment, or undefined for Amazon's own. */
export function customEndpoint({ endpoint }: S3Options): string | undefined {
  return [endpoint, process.env.AWS_ENDPOINT_URL_S3, process.env.AWS_ENDPOINT_URL].find(Boolean);
}

/** Names the bucket and its endpoint in messages for operators. */
export function describeBucket(options: S3Options): string {
  const endpoint = customEndpoint(options);
  // Only the origin is shown, because an endpoint from a variable could hold a password.
  const where = endpoint && URL.canParse(endpoint) ? ` at ${new URL(endpoint).origin}` : '';
  return `s3://${options.bucket}${where}`;
}
