import type { Asset, Mp4, Picture } from './account.js';
import { resolutions } from './requests.js';
import type { Unconfirmed } from './unconfirmed.js';

const even = (pixels: number) => Math.max(2, Math.round(pixels / 2) * 2);

function measure({ width, height }: Picture, { resolutionMeasures }: Unconfirmed): number {
  return resolutionMeasures === 'height' ? height : Math.min(width, height);
}

/** The best resolution that an asset is stored in: the source's, up to the asset's tier. */
function topOf({ media, upload }: Asset, unconfirmed: Unconfirmed): number {
  const tier = parseInt(upload.settings.max_resolution_tier ?? '1080p');
  return media ? Math.min(measure(media, unconfirmed), tier) : 0;
}

/** The resolutions of an asset's stream, lowest first. */
export function rungsOf(asset: Asset, unconfirmed: Unconfirmed): number[] {
  const top = topOf(asset, unconfirmed);
  return [...resolutions.filter((pixels) => pixels < top), top];
}

/** The resolution of an MP4, or undefined if the asset is too small for it. */
export function resolutionOf(mp4: Mp4, asset: Asset, unconfirmed: Unconfirmed) {
  const top = topOf(asset, unconfirmed);
  const wanted = mp4.resolution === 'highest' ? top : parseInt(mp4.resolution);
  return wanted <= top ? wanted : undefined;
}

export function pictureAt(resolution: number, source: Picture, unconfirmed: Unconfirmed): Picture {
  const scale = resolution / measure(source, unconfirmed);
  return { width: even(source.width * scale), height: even(source.height * scale) };
}
