import type { Codec } from '../contracts/style.js';

const types: Record<Codec, string> = {
  av1: 'video/webm; codecs="av01.0.08M.08"',
  vp9: 'video/webm; codecs="vp9"',
  h264: 'video/mp4',
};

/** The `type` of a `<source>`. It names the WebM codecs, so that a browser can pass over one. */
export function sourceType(codec: Codec): string {
  return types[codec];
}
