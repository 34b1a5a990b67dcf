import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from '../context.js';
import { allOf, firstRow, iso, onlyRow, rows, type Sql } from '../database/query.js';
import { serves, urlBuilder } from '../delivery/build.js';
import { VideoStyleError } from '../errors.js';
import { line, oneOf, pageSize, parseInput, rowId } from '../input/parse.js';
import { labelOf, unknownProvider } from '../plugins/registry.js';
import { allStoredSettings, type StoredByProvider } from '../settings/settings.js';
import {
  asVideoId,
  liveVideoId,
  refSchema,
  storedVideo,
  type StoredVideo,
} from '../videos/repository.js';
import type { Asset, AssetPage, Assets, AttemptRecord } from './asset.js';
import { isDue, isOwnedBy, isScheduled } from './conditions.js';
import { assetStatuses, causes } from '../database/states.js';

const querySchema = z
  .strictObject({
    provider: line(64).optional(),
    status: oneOf([...assetStatuses, 'scheduled', 'due']).optional(),
    cause: oneOf(causes).optional(),
    name: line(255).optional(),
    video: refSchema.optional(),
    limit: pageSize,
    after: rowId.optional(),
    before: rowId.optional(),
  })
  .refine(({ after, before }) => !(after && before), { path: ['before'], error: 'excludes after' });

function filterOf({ provider, status, cause, name, video }: z.output<typeof querySchema>): Sql {
  const pattern = `%${name?.trim().replace(/[\\%_]/g, '\\$&') ?? ''}%`;
  const timed = status === 'scheduled' ? isScheduled : status === 'due' && isDue;
  return allOf(
    provider !== undefined && sql`asset.provider = ${provider}`,
    timed || (status && sql`asset.status = ${status}`),
    cause && sql`asset.status <> 'synced' and asset.last_error_cause = ${cause}`,
    video !== undefined && sql`asset.video_id = ${liveVideoId(asVideoId(video), video)}`,
    name !== undefined &&
      sql`asset.video_id in (
        select id from video_style_video
        where name ilike ${pattern} or ref ilike ${pattern} or id = ${asVideoId(name.trim())}::uuid)`,
  );
}

type Row = Omit<Asset, 'video' | 'poster'> & {
  stored: StoredVideo;
  removed: boolean;
  remote: unknown;
};

async function select(context: Context, condition: Sql, order: Sql, limit: number) {
  const { config, database, styles } = context;
  const page = sql`
    select asset.id::text, provider, variant, status, sync_attempts as attempts,
      coalesce(${isScheduled}, false) as scheduled, ${iso(sql`sync_retry_after`)} as "retryAt",
      last_error as error, last_error_cause as cause, progress, environment,
      not ${isOwnedBy(config.environment)} as "foreign", remote,
      ${storedVideo} as stored, video.removed_at is not null as removed
    from (select * from video_style_asset asset where ${condition} order by ${order} limit ${limit}) asset
    join video_style_video video on video.id = asset.video_id order by ${order}`;
  const query = sql`
    select ${iso(sql`now()`)} as now, ${allStoredSettings} as settings,
      (select coalesce(json_agg(page), '[]') from (${page}) page) as found`;
  const { now, settings, found } = await database.use((db) =>
    onlyRow<{ now: string; settings: StoredByProvider; found: Row[] }>(db, query),
  );
  const build = urlBuilder(context, settings, Date.parse(now) / 1000);
  const assets = found.map(({ stored, removed, remote, ...asset }): Asset => {
    // A style's own poster: a new size just for this list would be billed.
    const style = styles.plain.find((bound) => bound.style.output.poster && serves(asset, bound));
    const poster = style && build(style, stored, { ...asset, remote }).poster;
    return { ...asset, video: { ...stored.video, removed }, poster: poster ?? null };
  });
  return { now, assets };
}

/** Rows of a provider that is no longer loaded can be listed; a mistyped name is an error. */
async function assertProviderExists({ database, registry }: Context, id: string): Promise<void> {
  if (labelOf(registry, id) !== undefined) return;
  const query = sql`select id from video_style_asset where provider = ${id} limit 1`;
  if (!(await database.use((db) => firstRow(db, query))))
    throw unknownProvider(registry, 'provider', id);
}

async function list(context: Context, input: unknown): Promise<AssetPage> {
  const query = parseInput(querySchema, input);
  const { provider, limit, after, before } = query;
  if (provider !== undefined) await assertProviderExists(context, provider);
  const position = allOf(
    after !== undefined && sql`asset.id < ${after}`,
    before !== undefined && sql`asset.id > ${before}`,
  );
  const order = before ? sql`asset.id` : sql`asset.id desc`;
  const found = await select(context, sql`${filterOf(query)} and ${position}`, order, limit + 1);
  const hasMore = found.assets.length > limit;
  const assets = found.assets.slice(0, limit);
  if (before) assets.reverse();
  return {
    now: found.now,
    assets,
    next: before || hasMore ? (assets.at(-1)?.id ?? null) : null,
    previous: after || (before && hasMore) ? (assets[0]?.id ?? null) : null,
  };
}

const attemptsOf = (id: string) => sql`
  select ${iso(sql`started_at`)} as "startedAt", outcome, cause, error, request_id as "requestId",
    round(extract(epoch from finished_at - started_at) * 1000) as "durationMs"
  from video_style_attempt where asset_id = ${id} order by claim desc`;

export function createAssets(context: Context): Assets {
  return {
    list: (query = {}) => list(context, query),
    async get(assetId) {
      const { id } = parseInput(z.object({ id: rowId }), { id: assetId });
      const { now, assets } = await select(context, sql`asset.id = ${id}`, sql`asset.id`, 1);
      if (!assets[0]) throw new VideoStyleError('not_found', `There is no asset ${id}.`);
      const history = await context.database.use((db) => rows<AttemptRecord>(db, attemptsOf(id)));
      return { ...assets[0], now, history };
    },
  };
}
