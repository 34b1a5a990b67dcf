import type { Asset, Delivery } from 'video-style-core';

/** A proxy that strips a path shows as a public URL whose path is longer than the prefix. */
export function basePath(prefix: string, publicUrl: string | undefined): string {
  const mounted = prefix.replace(/\/$/, '');
  const outside = publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
  return outside.endsWith(mounted) ? outside : mounted;
}

/** Without a public URL, core's own addresses start at `/media`, which is under our base. */
const locate = (base: string, url: string) => (url.startsWith('/media/') ? base + url : url);

export const locateDelivery = (base: string, delivery: Delivery): Delivery => ({
  ...delivery,
  sources: delivery.sources.map((source) => ({ ...source, url: locate(base, source.url) })),
  ...(delivery.poster && { poster: locate(base, delivery.poster) }),
});

export const locatePoster = <Found extends Asset>(base: string, asset: Found): Found => ({
  ...asset,
  poster: asset.poster && locate(base, asset.poster),
});
