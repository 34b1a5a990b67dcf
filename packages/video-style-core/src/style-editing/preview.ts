import { z } from 'zod';
import type { Context } from '../context.js';
import type { StylePreview } from '../contracts/stored-styles.js';
import { fallbackOf } from '../delivery/fallback.js';
import { parseInput } from '../input/parse.js';
import { noSuchVideo, refSchema } from '../input/video-key.js';
import { refreshStyles } from '../repositories/stored-styles.js';
import { findVideo } from '../repositories/videos.js';
import { isRefused } from '../styles/bind.js';
import { planOutput } from '../styles/plan.js';
import { examine } from './objections.js';

const schema = z.strictObject({ video: refSchema.optional() });

export async function previewStyle(
  {
    config,
    database,
    registry,
    styles,
  }: Pick<Context, 'config' | 'database' | 'registry' | 'styles'>,
  name: string,
  written: unknown,
  options: unknown,
): Promise<StylePreview> {
  const { video: key } = parseInput(schema, options);
  await database.use((db) => refreshStyles(db, styles));
  const usable = examine(name, written, styles, registry);
  if (isRefused(usable)) return { objections: usable.objections, sample: null };
  if (key === undefined) return { objections: [], sample: null };
  const stored = await database.use((db) => findVideo(db, key));
  if (!stored) throw noSuchVideo(key);
  const { video } = stored;
  const plan = planOutput(usable.main.style.output, video);
  const originalUrl = fallbackOf(config.publicUrl, stored).sources[0]?.url ?? null;
  return { objections: [], sample: { video, plan, originalUrl } };
}
