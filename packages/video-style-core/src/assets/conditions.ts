import { sql } from 'kysely';
import { isLive } from '../health/live.js';

// Conditions on `video_style_asset asset`. They use the statement's time and not now(), which
// would be the transaction's start: a reset must see the time after it got its lock.

export const clock = sql`statement_timestamp()`;

const timeHasCome = sql`(asset.sync_retry_after is null or asset.sync_retry_after <= ${clock})`;

export const isScheduled = sql`asset.status = 'pending_sync' and asset.sync_retry_after > ${clock}`;

export const isDue = sql`asset.status = 'pending_sync' and ${timeHasCome}`;

export const isOwnedBy = (environment: string) =>
  sql`(asset.environment is null or asset.environment = ${environment})`;

/**
 * Deleting another environment's asset drops only its row. That suits a copy of the database, but
 * where that environment has a worker it would orphan the remote file.
 */
export const isDueForDeletion = (environment: string) => sql`
  asset.status = 'pending_delete' and asset.lease_token is null and ${timeHasCome}
  and (${isOwnedBy(environment)}
    or asset.environment <> all(array(select environment from video_style_worker where ${isLive})))`;
