import type { OutputSettings, Size } from 'video-style-core';
import type { Original } from './original.js';
import { toneMap } from './tone-map.js';

/** The picture that is to be made. */
export interface Target extends Size {
  fit: OutputSettings['fit'];
  /** The `scale` filter's options for the output's colour matrix and range. */
  colours: string;
  pixelFormat: string;
}

/** Crops a picture of any shape, around its centre, to the shape of the target. */
function cover({ width, height }: Size, scaling: string): string[] {
  const shape = `(${width}/${height})`;
  return [
    `crop='ceil(iw*min(1,${shape}/dar))':'ceil(ih*min(1,dar/${shape}))'`,
    `scale=${width}:${height}:${scaling}`,
  ];
}

/**
 * Scales each picture to fit the target. One with the video's own shape fills it, and one of
 * another shape, as after the phone was turned, leaves room for bars.
 */
function contain({ width, height }: Size, video: Size, scaling: string): string[] {
  const widening = `(dar*${video.height}/${video.width})`;
  const side = (pixels: number, share: string) =>
    `'if(gt(${share},0.99),${pixels},max(2,2*round(${pixels}*${share}/2)))'`;
  return [
    `scale=${side(width, widening)}:${side(height, `(1/${widening})`)}:eval=frame:${scaling}`,
  ];
}

/** The filters that give every frame the target's size. ffmpeg has already rotated the frames. */
export function sizeFilters({ video, picture }: Original, target: Target): string[] {
  const { assumedColours, hdr } = picture;
  const scaling = hdr ? 'flags=bicubic+full_chroma_int' : target.colours;
  return [
    ...(picture.isInterlaced ? ['yadif'] : []),
    ...(assumedColours.length > 0 ? [`setparams=${assumedColours.join(':')}`] : []),
    // Multiplying by the alpha puts the picture on black. Dropping it would show what it hides.
    ...(picture.hasAlpha ? ['format=gbrap16le', 'premultiply=inplace=1', 'format=gbrp16le'] : []),
    ...(target.fit === 'cover' ? cover(target, scaling) : contain(target, video, scaling)),
    `format=${hdr ? 'rgb48le' : target.pixelFormat}`,
    `pad=${target.width}:${target.height}:-1:-1:eval=frame`,
    'setsar=1',
  ];
}

/** The filters that finish a frame. Tone mapping is slow, so it gets only frames that are kept. */
export function colourFilters({ picture }: Original, target: Target): string[] {
  return [
    ...(picture.hdr ? [...toneMap(picture.hdr), `scale=${target.colours}`] : []),
    `format=${target.pixelFormat}`,
    'setsar=1',
    'sidedata=mode=delete',
  ];
}

/**
 * Whether the filters can stay as they are when the size changes in mid-video. ffmpeg otherwise
 * rebuilds them, which loses the frame that they hold: in a screen recording, that can be a still
 * of many seconds. Only `scale` copes with a new size, so no filter before it may touch pixels.
 */
export function survivesSizeChange({ picture }: Original, target: Target): boolean {
  const { isInterlaced, hasAlpha, isTransformed } = picture;
  return target.fit === 'contain' && !isInterlaced && !hasAlpha && !isTransformed;
}
