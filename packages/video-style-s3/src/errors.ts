import { messageOf, VideoStyleError } from 'video-style-core';

const checkKeys = 'Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or the role in use.';
const checkRegion = "Set AWS_REGION to the bucket's region.";

/** By the name of the SDK's error. */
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

/** The HTTP status behind an error of the SDK, if the service answered. */
export function statusOf(error: unknown): number | undefined {
  return (error as { $metadata?: { httpStatusCode?: number } } | null)?.$metadata?.httpStatusCode;
}

export const nameOf = (error: unknown) => (error instanceof Error ? error.name : 'Error');

/** Any failure that says nothing certain about an object. Core retries these. */
export function unreachable(description: string, error: unknown): VideoStyleError {
  if (error instanceof VideoStyleError) return error;
  const status = statusOf(error);
  const answer = status ? ` answered ${status} ${nameOf(error)}` : ' cannot be reached';
  const message = messageOf(error).replace(/\.?(\n[^]*)?$/, '.');
  const remedy = remedies[nameOf(error)] ?? 'Check the endpoint, the region and the network.';
  // No `cause`: the SDK's errors carry the signed request, session token included.
  return new VideoStyleError(
    'storage_unreachable',
    `${description}${answer}: ${message} ${remedy}`,
  );
}
