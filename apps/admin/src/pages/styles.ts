import type { FastifyInstance } from 'fastify';
import { formatDuration, type ResponsiveStyle, type Style } from 'video-style-core';
import { needs } from '../access/roles.js';
import { paths } from './paths.js';
import type { Site } from './site.js';
import { videoPage } from './video.js';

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
  const { videoStyle } = site;

  app.get(paths.styles, needs('viewer'), (_request, reply) => {
    const all = videoStyle.styles.list();
    return site.render(reply, 'styles', {
      title: 'Styles',
      section: 'styles',
      responsive: all.filter(isResponsive),
      styles: all.flatMap((style) => (isResponsive(style) ? [] : [present(style)])),
    });
  });

  videoPage(app, site);
}
