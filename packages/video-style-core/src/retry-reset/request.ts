import { sql } from 'kysely';
import { z } from 'zod';
import { causes } from '../database/states.js';
import { allOf, type Sql } from '../database/query.js';
import { attributionFields } from '../history/history.js';
import { callback, flag, line, listOf, oneOf, rowId, wholeNumberSchema } from '../input/parse.js';
import type { RetryRequest } from '../contracts/handler.js';
import type { MakeDueNowOptions } from './types.js';

const maxAssetIds = 10_000;
const dayMs = 86_400_000;
const withinADay = 'must be from 1ms to 1d';
const windowMs = z.number(withinADay).min(1, withinADay).max(dayMs, withinADay);

const requestFields = {
  causes: listOf(oneOf(causes), 100).optional(),
  // Any text: a handler with its own table has its own kind of id.
  assetIds: listOf(line(200), maxAssetIds).optional(),
  limit: wholeNumberSchema(1, 1_000_000_000).optional(),
};

export const sharedTableRequest = z.strictObject({
  ...requestFields,
  assetIds: listOf(rowId, maxAssetIds).optional(),
  spreadMs: windowMs.optional(),
});

export const selectionSchema = z.strictObject({
  providers: listOf(line(64), 100).optional(),
  ...requestFields,
});

export const retryFailedSchema = selectionSchema.extend({
  ...attributionFields,
  dryRun: flag.optional(),
});

export const makeDueNowSchema = retryFailedSchema.extend({
  spreadMs: windowMs.optional(),
  check: flag.optional(),
  canary: wholeNumberSchema(1, 10_000).optional(),
  wait: flag.optional(),
  timeoutMs: windowMs.default(600_000),
  onProgress: callback<NonNullable<MakeDueNowOptions['onProgress']>>().optional(),
});

/** The fields that a handler gets, without those that were not asked for. */
export function requestOf({ causes, assetIds, limit, spreadMs }: RetryRequest): RetryRequest {
  const fields: [string, unknown][] = Object.entries({ causes, assetIds, limit, spreadMs });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The rows of the shared table, in some state, that a request selects. */
export function selectedRows(provider: string, state: Sql, request: RetryRequest) {
  const matching = allOf(
    sql`asset.provider = ${provider}`,
    state,
    request.causes && sql`asset.last_error_cause = any(${request.causes}::text[])`,
    request.assetIds && sql`asset.id = any(${request.assetIds}::bigint[])`,
  );
  const limit = request.limit === undefined ? sql`` : sql`order by asset.id limit ${request.limit}`;
  const selection = sql`
    select asset.id, asset.sync_retry_after from video_style_asset asset where ${matching} ${limit}`;
  // The state is repeated outside the subquery, so that a row changed meanwhile is left alone.
  const limited = sql`${state} and asset.id in (select id from (${selection}) chosen)`;
  return { selection, condition: request.limit === undefined ? matching : limited };
}
