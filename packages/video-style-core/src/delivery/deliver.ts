import { sql } from 'kysely';
import { z } from 'zod';
import { scheduleMissing } from '../assets/schedule.js';
import type { Context } from '../context.js';
import { onlyRow } from '../database/query.js';
import { parseInput } from '../input/parse.js';
import type { DeliverySource } from '../contracts/provider.js';
import { allStoredSettings, type StoredByProvider } from '../settings/settings.js';
import { originalName } from '../storage/keys.js';
import { needsOf, type StyleCatalog } from '../styles/catalog.js';
import { planOutput } from '../styles/plan.js';
import type { PlayerAttributes } from '../contracts/style.js';
import {
  asVideoId,
  liveVideoId,
  refSchema,
  storedVideo,
  type StoredVideo,
} from '../videos/repository.js';
import { mediaUrl } from './address.js';
import { serves, urlBuilder, type DeliverableAsset, type UrlBuilder } from './build.js';

/** Everything that a `<video>` element needs. */
export interface Delivery {
  videoId: string;
  /** Whether the provider's sources are there. Until then there is only the original, if any. */
  ready: boolean;
  /** In order of preference. */
  sources: DeliverySource[];
  poster?: string;
  width: number;
  height: number;
  player: PlayerAttributes;
  /** Why a synced asset could not be delivered, such as a missing signing key. */
  problem?: string;
}

interface Found {
  stored: StoredVideo;
  assets: DeliverableAsset[];
}

const maxVideos = 1000;
const input = z.object({
  videos: z
    .array(refSchema, 'must be a list')
    .max(maxVideos, `must have at most ${maxVideos} entries`),
});

const lookUp = (keys: string[]) => sql`
  select extract(epoch from now()) as now, ${allStoredSettings} as settings, coalesce(json_agg((
    select json_build_object('stored', ${storedVideo}, 'assets', (
      select coalesce(json_agg(json_build_object(
        'provider', provider, 'variant', variant, 'status', status, 'remote', remote)), '[]')
      from video_style_asset where video_id = video.id))
    from video_style_video video where video.id = ${liveVideoId(sql`wanted.id`, sql`wanted.key`)}
  ) order by position), '[]') as found
  from unnest(${keys.map(asVideoId)}::uuid[], ${keys}::text[]) with ordinality as wanted (id, key, position)`;

function toDelivery(
  { config }: Context,
  { parts, main }: ReturnType<StyleCatalog['resolve']>,
  { stored, assets }: Found,
  build: UrlBuilder,
): Delivery {
  const { video } = stored;
  const built = parts.map((part) => {
    const asset = assets.find((candidate) => serves(candidate, part));
    return { ...build(part, stored, asset), media: part.media };
  });
  const sources = built.flatMap(({ sources, media }) =>
    media ? sources.map((source) => ({ ...source, media })) : sources,
  );
  if (parts.every(({ style }) => style.fallback)) {
    sources.push({
      url: mediaUrl(config, stored, originalName(video.extension)),
      type: video.type,
    });
  }
  const { width, height } = planOutput(main.style.output, video);
  const poster = built.at(-1)?.poster;
  const problem = built.find((part) => part.problem)?.problem;
  return {
    videoId: video.id,
    ready: built.every((part) => part.sources.length > 0),
    sources,
    ...(poster && { poster }),
    width,
    height,
    player: { ...main.style.player },
    ...(problem && { problem }),
  };
}

export async function deliverMany(
  context: Context,
  idsOrRefs: readonly string[],
  styleName = 'default',
): Promise<(Delivery | null)[]> {
  const { database, styles } = context;
  const style = styles.resolve(styleName);
  const query = lookUp(parseInput(input, { videos: idsOrRefs }).videos);
  const { now, settings, found } = await database.use((db) =>
    onlyRow<{ now: number; settings: StoredByProvider; found: (Found | null)[] }>(db, query),
  );
  const lacking = found.flatMap((each) =>
    each && !style.parts.every((part) => each.assets.some((asset) => serves(asset, part)))
      ? each.stored.video.id
      : [],
  );
  if (lacking.length > 0)
    await database.use((db) => scheduleMissing(db, needsOf(style.parts), lacking));
  const build = urlBuilder(context, settings, now);
  return found.map((each) => each && toDelivery(context, style, each, build));
}
