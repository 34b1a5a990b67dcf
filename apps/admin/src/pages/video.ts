import type { FastifyInstance } from 'fastify';
import { renderVideo } from 'video-style-core';
import { needs } from '../access/roles.js';
import { deliveryWithBasePath } from '../addresses.js';
import { presentAsset } from './overview.js';
import { paths } from './paths.js';
import type { Site } from './site.js';

export function videoPage(app: FastifyInstance, site: Site): void {
  const { videoStyle, base } = site;

  app.get<{ Params: { id: string } }>(
    `${paths.videos}/:id`,
    needs('viewer'),
    async (request, reply) => {
      const video = await videoStyle.videos.get(request.params.id);
      const styles = (await videoStyle.styles.entries()).filter(({ style }) => style);
      const players = await Promise.all(
        styles.map(async ({ name }) => {
          const delivery = deliveryWithBasePath(base, await videoStyle.deliver(video.id, name));
          // Every preview gets controls so that it can be played, and none starts by itself.
          const player = { ...delivery.player, controls: true, autoplay: false };
          const preview = renderVideo({ ...delivery, player });
          return { name, ...delivery, preview, html: renderVideo(delivery) };
        }),
      );
      // The assets are listed last, because delivering schedules any that a style lacks.
      const { assets, now } = await videoStyle.assets.list({ video: video.id });
      return site.render(reply, 'video', {
        title: video.name,
        section: 'assets',
        video,
        players,
        now,
        assets: assets.map((asset) => presentAsset(site, asset)),
      });
    },
  );
}
