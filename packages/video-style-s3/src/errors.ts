import { messageOf, VideoStyleError } from 'video-style-core';

const checkKeys = 'Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or the role in use.';
const checkRegion = "Set AWS_REGION to the bucket's region.";

/** What the operator should do, by the name of the SDK's error. */
const remedies: Partial<Record<string, string>> = {
  NoSuchBucket: "Check the bucket's name and the endpoint.",
  CredentialsProviderError: checkKeys,
  InvalidAccessKeyId: checkKeys,
  SignatureDoesNotMatch: checkKeys,
  ExpiredToken: checkKeys,
  AccessDenied: 'Allow these credentials to list, read, write and delete in the bucket.',
  PermanentRedirect: checkRegion,
  AuthorizationHeaderMalformed: checkRegion,
  RequestTimeTooSkewed: "Set this machine's clock.",
};

/** Returns the HTTP status behind an error of the SDK, if the service answered. */
export function statusOf(error: unknown): number | undefined {
  return (error as { $metadata?: { httpStatusCode?: number } } | null)?.$metadata?.httpStatusCode;
}

export const nameOf = (error: unknown) => (error instanceof Error ? error.name : 'Error');

/** Returns the error for an object that must be restored before it can be read. Core retries it. */
export function archived(address: string): VideoStyleError {
  return new VideoStyleError('source_archived', `${address} is archived and cannot be read.`, {
    remedy: 'Restore it (aws s3api restore-object), which can take hours, then try again.',
  });
}

/**
 * Wraps a failure that proves nothing about an object as `storage_unreachable`, which core retries.
 */
export function unreachable(description: string, error: unknown): VideoStyleError {
  if (error instanceof VideoStyleError) return error;
  const status = statusOf(error);
  const answer = status ? ` answered ${status} ${nameOf(error)}` : ' cannot be reached';
  const message = messageOf(error).replace(/\.?(\n[^]*)?$/, '.');
  const remedy = remedies[nameOf(error)] ?? 'Check the endpoint, the region and the network.';
  // The SDK's error is not attached as `cause`, because it holds the request's session token.
  return new VideoStyleError('storage_unreachable', `${description}${answer}: ${message}`, {
    remedy,
  });
}
