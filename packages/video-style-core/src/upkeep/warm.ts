import { z } from 'zod';
import type { Context } from '../context.js';
import { inYieldingTransaction } from '../database/transaction.js';
import { callback, flag, parseInput } from '../input/parse.js';
import { endQuiet, provideAssets } from '../repositories/assets/transitions/schedule.js';
import { publishStyleNeeds } from '../repositories/style-needs.js';
import { countLiveVideos, liveVideoIdsAfter } from '../repositories/videos.js';
import { needsOf } from '../styles/catalog.js';

/** Options of `styles.warm`. */
export interface WarmOptions {
  /** Emits `video.ready` as the assets sync, which can be one event for each video. Default: false. */
  notify?: boolean;
  /** Called after each batch, with the number of videos that were looked at so far. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

const schema = z.strictObject({
  notify: flag.default(false),
  onProgress: callback<NonNullable<WarmOptions['onProgress']>>().optional(),
});

/** Each batch commits on its own, so that no row stays locked for long and workers can start at once. */
const batchSize = 1000;

export async function warm(
  { config, database, styles }: Pick<Context, 'config' | 'database' | 'styles'>,
  style: string | undefined,
  options: unknown,
): Promise<{ scheduled: number }> {
  const { notify, onProgress } = parseInput(schema, options);
  const needs = needsOf(style === undefined ? styles.plain : styles.resolve(style).parts);
  const total = onProgress ? await database.useSlow(countLiveVideos) : 0;
  let scheduled = 0;
  let done = 0;
  for (let after: string | undefined; ;) {
    const videoIds = await database.use((db) => liveVideoIdsAfter(db, after, batchSize));
    if (videoIds.length === 0) return { scheduled };
    const wanted = { videoIds, needs, environment: config.environment, isQuiet: !notify };
    const { added, revived } = await database.useSlow((connection) =>
      inYieldingTransaction(connection, {}, async (db) => {
        await publishStyleNeeds(db, config.environment, styles);
        if (notify) await endQuiet(db, wanted);
        return provideAssets(db, wanted);
      }),
    );
    scheduled += added + revived;
    done += videoIds.length;
    after = videoIds.at(-1);
    onProgress?.({ done, total: Math.max(done, total) });
  }
}
