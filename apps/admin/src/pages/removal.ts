import type { FastifyInstance } from 'fastify';
import { plural } from 'video-style-core/internal';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import { optionalText, parse } from '../input.js';
import { paths } from './paths.js';
import type { Site } from './site.js';

const removeForm = z.strictObject({ reason: optionalText });

export function removalPages(app: FastifyInstance, site: Site): void {
  const { videos } = site.videoStyle;
  const path = `${paths.videos}/:id/remove`;

  app.get<{ Params: { id: string } }>(path, needs('editor'), async (request, reply) => {
    const video = await videos.get(request.params.id);
    return site.render(reply, 'remove', { title: 'Remove video', section: 'assets', video });
  });

  app.post<{ Params: { id: string } }>(path, needs('editor'), async (request, reply) => {
    const { reason } = parse(removeForm, request.body);
    const removed = await videos.remove(request.params.id, site.attributionOf(request, reason));
    return site.redirect(reply, paths.assets, {
      tone: 'good',
      title: `Removed ${removed.name}.`,
      lines: [
        `It is no longer delivered. Workers delete its ${plural(removed.assets, 'asset')} and the original.`,
      ],
    });
  });
}
