import type { FastifyInstance } from 'fastify';
import { causes, type AssetQuery, type Assets } from 'video-style-core';
import { plural } from 'video-style-core/internal';
import { z } from 'zod';
import { optionalText, parse } from '../input.js';
import { backField } from './assets.js';
import { paths } from './paths.js';
import type { Site } from './site.js';

const removeForm = z.strictObject({ reason: optionalText });
const oneVideoForm = z.strictObject({ video: z.uuid(), back: backField });
const groupForm = z.strictObject({ provider: z.string(), cause: z.enum(causes), back: backField });

/** A pruned rendition is deleted too, but its video is live and must stay so. */
async function removedVideos(assets: Assets, query: AssetQuery): Promise<Set<string>> {
  const ids = new Set<string>();
  let after: string | undefined;
  do {
    const page = await assets.list({ ...query, status: 'pending_delete', limit: 500, after });
    for (const { video } of page.assets) if (video.removed) ids.add(video.id);
    after = page.next ?? undefined;
  } while (after);
  return ids;
}

export function removalPages(app: FastifyInstance, site: Site): void {
  const { videos, assets } = site.videoStyle;
  const path = `${paths.videos}/:id/remove`;

  app.get<{ Params: { id: string } }>(path, async (request, reply) => {
    const video = await videos.get(request.params.id);
    return site.render(reply, 'remove', { title: 'Remove video', section: 'assets', video });
  });

  app.post<{ Params: { id: string } }>(path, async (request, reply) => {
    const { reason } = parse(removeForm, request.body);
    const removed = await videos.remove(request.params.id, site.by(request, reason));
    return site.redirect(reply, paths.assets, {
      tone: 'good',
      title: `Removed ${removed.name}.`,
      lines: [
        `It is no longer delivered. Workers delete its ${plural(removed.assets, 'asset')} and the original.`,
      ],
    });
  });

  app.post<{ Body: Record<string, unknown> }>(
    `${paths.assets}/remove-again`,
    async (request, reply) => {
      const { back = '', ...chosen } =
        'video' in request.body
          ? parse(oneVideoForm, request.body)
          : parse(groupForm, request.body);
      const ids = await removedVideos(assets, 'video' in chosen ? { name: chosen.video } : chosen);
      let due = 0;
      for (const id of ids) due += (await videos.remove(id, site.by(request))).assets;
      return site.redirect(reply, paths.assets + back, {
        tone: due > 0 ? 'good' : 'warn',
        title: `Made ${plural(due, 'deletion')} due now.`,
        lines: [
          due > 0
            ? 'The next cron run retries them.'
            : 'None is left for a removed video. Pruned renditions are deleted at their next retry.',
        ],
      });
    },
  );
}
