import { sql } from 'kysely';

// Conditions on `video_style_asset asset`. They use the statement's time and not now(), which
// would be the transaction's start: a reset must see the time after it got its lock.

export const clock = sql`statement_timestamp()`;

const timeHasCome = sql`(asset.sync_retry_after is null or asset.sync_retry_after <= ${clock})`;

export const isScheduled = sql`asset.status = 'pending_sync' and asset.sync_retry_after > ${clock}`;

export const isDue = sql`asset.status = 'pending_sync' and ${timeHasCome}`;

export const isDueForDeletion = sql`
  asset.status = 'pending_delete' and asset.lease_token is null and ${timeHasCome}`;

export const isOwnedBy = (environment: string) =>
  sql`(asset.environment is null or asset.environment = ${environment})`;
