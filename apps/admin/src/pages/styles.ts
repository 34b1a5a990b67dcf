import type { FastifyInstance } from 'fastify';
import { formatDuration, renderVideo, type ResponsiveStyle, type Style } from 'video-style-core';
import { needs } from '../access/roles.js';
import { deliveryWithBasePath } from '../addresses.js';
import { presentAsset } from './overview.js';
import { paths } from './paths.js';
import type { Site } from './site.js';

const onlyStrings = (...parts: unknown[]) => parts.filter((part) => typeof part === 'string');

const formatSize = ({ width, height }: { width?: number; height?: number }) =>
  (width ?? height) && `${width ?? 'auto'} × ${height ?? 'auto'}`;

function present({ name, provider, output, player, signed, fallback, prepare }: Style) {
  const { fit, codecs, quality, audio, trim, poster, hls } = output;
  const box = formatSize(output);
  const { preload, ...switches } = player;
  return {
    name,
    provider,
    size: box ? `${box}, ${fit}` : 'As the original',
    encoding: onlyStrings(
      ...codecs,
      hls && `HLS ${hls.ladder.join('/')}`,
      quality && `quality ${quality}`,
      !audio && 'no sound',
      trim && `from ${trim.start} s${trim.duration ? ` for ${trim.duration} s` : ''}`,
    ),
    poster: poster ? onlyStrings(`At ${poster.time} s`, formatSize(poster)).join(', ') : 'None',
    player: onlyStrings(
      ...Object.entries(switches).map(([key, on]) => on && key),
      `preload ${preload}`,
    ),
    delivery: onlyStrings(
      signed && `signed for ${formatDuration(signed.expiresInMs)}`,
      fallback ? 'original as fallback' : 'no fallback',
      prepare && 'prepared before it is ready',
    ),
  };
}

const isResponsive = (style: Style | ResponsiveStyle) => 'responsive' in style;

export function stylePages(app: FastifyInstance, site: Site): void {
  const { videoStyle, base } = site;

  app.get(paths.styles, needs('viewer'), (_request, reply) => {
    const all = videoStyle.styles.list();
    return site.render(reply, 'styles', {
      title: 'Styles',
      section: 'styles',
      responsive: all.filter(isResponsive),
      styles: all.flatMap((style) => (isResponsive(style) ? [] : [present(style)])),
    });
  });

  app.get<{ Params: { id: string } }>(
    `${paths.videos}/:id`,
    needs('viewer'),
    async (request, reply) => {
      const video = await videoStyle.videos.get(request.params.id);
      const players = await Promise.all(
        videoStyle.styles.list().map(async ({ name }) => {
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
