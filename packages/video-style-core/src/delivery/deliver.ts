import { z } from 'zod';
import type { Context } from '../context.js';
import type { DeliverySource } from '../contracts/provider.js';
import type { PlayerAttributes } from '../contracts/style.js';
import { unlessLocked } from '../database/transaction.js';
import { listUpTo, parseInput } from '../input/parse.js';
import { refSchema } from '../input/video-key.js';
import { provideAssets } from '../repositories/assets/transitions/schedule.js';
import { readDeliverables } from '../repositories/deliveries.js';
import { publishStyleNeeds } from '../repositories/style-needs.js';
import type { StoredVideo } from '../repositories/videos.js';
import { originalName } from '../storage/keys.js';
import { byPlainStyle, needsOf, type BoundStyle, type StyleCatalog } from '../styles/catalog.js';
import { planOutput } from '../styles/plan.js';
import { mediaUrl } from './address.js';
import { serves, urlBuilder, type DeliverableAsset, type UrlBuilder } from './provider-urls.js';

/** Everything that a `<video>` element needs. */
export interface Delivery {
  videoId: string;
  /**
   * True once the sources of one of the style's providers are there. Until then there is only the
   * original, if the style allows it.
   */
  ready: boolean;
  /** The `<source>` elements, in order of preference. */
  sources: DeliverySource[];
  /** The poster's URL, from the first provider that has it ready, if the style has one. */
  poster?: string;
  /** The size of the styled video, so that a page can keep room for it. */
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

const input = z.object({ videos: listUpTo(refSchema, 1000) });

function toDelivery(
  publicUrl: string | undefined,
  { parts, main }: ReturnType<StyleCatalog['resolve']>,
  { stored, assets }: Found,
  build: UrlBuilder,
): Delivery {
  const { video } = stored;
  const groups = byPlainStyle(parts).map((group) =>
    group.map((part) => {
      const asset = assets.find((candidate) => serves(candidate, part));
      return { ...build(part, stored, asset), media: part.media };
    }),
  );
  const built = groups.flat();
  const sources = built.flatMap(({ sources, media }) =>
    media ? sources.map((source) => ({ ...source, media })) : sources,
  );
  // No browser plays the formats that only a plugin can read.
  if (stored.probedBy !== 'plugin' && parts.every(({ style }) => style.fallback)) {
    sources.push({
      url: mediaUrl(publicUrl, stored, originalName(video.extension)),
      type: video.type,
    });
  }
  const { width, height } = planOutput(main.style.output, video);
  const poster = groups.at(-1)?.find((part) => part.poster)?.poster;
  const problem = built.find((part) => part.problem)?.problem;
  return {
    videoId: video.id,
    ready: groups.every((group) => group.some((part) => part.sources.length > 0)),
    sources,
    ...(poster && { poster }),
    width,
    height,
    player: { ...main.style.player },
    ...(problem && { problem }),
  };
}

export async function deliverMany(
  { config, database, styles }: Pick<Context, 'config' | 'database' | 'styles'>,
  idsOrRefs: readonly string[],
  styleName = 'default',
): Promise<(Delivery | null)[]> {
  const style = styles.resolve(styleName);
  const keys = parseInput(input, { videos: idsOrRefs }).videos;
  const read = () => database.use((db) => readDeliverables(db, keys));
  const first = await read();
  const videoIds = first.videos.flatMap((each) => {
    const has = (part: BoundStyle) =>
      each?.assets.some((asset) => serves(asset, part) && !asset.canRevive);
    return each && !style.parts.every(has) ? each.stored.video.id : [];
  });
  const wanted = {
    videoIds,
    needs: needsOf(style.parts),
    environment: config.environment,
    skipLocked: true,
  };
  // A page view never waits for a lock. What it cannot schedule now, the next view does.
  const provided =
    videoIds.length > 0
      ? await database.use((connection) =>
          unlessLocked(connection, async (db) => {
            await publishStyleNeeds(db, config.environment, styles);
            return provideAssets(db, wanted);
          }),
        )
      : undefined;
  const { nowMs, settings, videos: found } = provided?.revived ? await read() : first;
  const build = urlBuilder(config.publicUrl, settings, nowMs / 1000);
  return found.map((each) => each && toDelivery(config.publicUrl, style, each, build));
}
