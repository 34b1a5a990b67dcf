import { expressionBuilder, sql } from 'kysely';
import type { AssetNeed } from '../../contracts/style.js';
import { allOf, anyOf, statementTime, tableOf } from '../../database/expressions.js';
import type { AssetStatus } from '../../database/states.js';
import type { Tables } from '../../database/tables.js';
import { hasLiveWorker } from '../workers.js';

// These conditions name video_style_asset in full, so they fit any query that has that table.
// They use the statement's time, because a reset must see the time after it got its lock.

export const asset = expressionBuilder<Tables, 'video_style_asset'>();

/** The status is a literal, so that the planner can match the partial indexes. */
export const hasStatus = (status: AssetStatus) =>
  asset('video_style_asset.status', '=', sql.lit(status));

const retryTimeHasCome = asset.or([
  asset('video_style_asset.sync_retry_after', 'is', null),
  asset('video_style_asset.sync_retry_after', '<=', statementTime),
]);

export const isScheduled = allOf(
  hasStatus('pending_sync'),
  asset('video_style_asset.sync_retry_after', '>', statementTime),
);

export const isDue = allOf(hasStatus('pending_sync'), retryTimeHasCome);

export const isStuckDeletion = allOf(
  hasStatus('pending_delete'),
  asset('video_style_asset.last_error_cause', 'is not', null),
);

/** An asset with no environment belongs to the first one that claims it. */
export const isOwnedBy = (environment: string) =>
  asset.or([
    asset('video_style_asset.environment', 'is', null),
    asset('video_style_asset.environment', '=', environment),
  ]);

export const isDueForSync = (environment: string) => allOf(isDue, isOwnedBy(environment));

/**
 * Deleting another environment's asset drops only its row. That suits a copy of the database, but
 * while that environment has a live worker it would orphan the remote file.
 */
export const isDueForDeletion = (environment: string) =>
  allOf(
    hasStatus('pending_delete'),
    asset('video_style_asset.lease_token', 'is', null),
    retryTimeHasCome,
    asset.or([
      isOwnedBy(environment),
      asset.not(hasLiveWorker(asset.ref('video_style_asset.environment'))),
    ]),
  );

/** Names one attempt's hold on an asset. Each claim gets a new token. */
export interface LeaseKey {
  id: string;
  token: string;
}

export const holdsLease = ({ id, token }: LeaseKey) =>
  allOf(asset('video_style_asset.id', '=', id), asset('video_style_asset.lease_token', '=', token));

/** The asset is a rendition of one of these providers that none of the needs asks for. */
export const isUnneededRendition = (providers: string[], needs: AssetNeed[]) =>
  allOf(
    asset('video_style_asset.spec', 'is not', null),
    asset('video_style_asset.provider', '=', anyOf(providers, 'text')),
    asset(
      asset.refTuple('video_style_asset.provider', 'video_style_asset.variant'),
      'not in',
      asset
        .selectFrom(needsTable(needs))
        .select(['need.provider', 'need.variant'])
        .$asTuple('provider', 'variant'),
    ),
  );

export const needsTable = (needs: AssetNeed[]) =>
  tableOf(needs, { provider: 'text', variant: 'text', spec: 'jsonb' }).as('need');
