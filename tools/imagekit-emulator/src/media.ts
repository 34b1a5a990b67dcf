import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { invalid, type Step } from './transformation.js';

/** A 16 by 16 grey picture. */
const plainJpeg = Buffer.from(
  '/9j/4AAQSkZJRgABAgAAAQABAAD/2wBDAAgEBAQEBAUFBQUFBQYGBgYGBgYGBgYGBgYHBwcICAgHBwcGBgcHCAgICAkJCQgICAgJCQoKCgwMCwsODg4RERT/xABKAAEAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAAAAAAAAAAAAAAAEAEAAAAAAAAAAAAAAAAAAAAAEQEAAAAAAAAAAAAAAAAAAAAA/8AAEQgAEAAQAwEiAAIRAAMRAP/aAAwDAQACEQMRAD8AAA//2Q==',
  'base64',
);

/** The length of a video in seconds. */
export async function lengthOf(file: string): Promise<number> {
  const { ALL_FORMATS, FilePathSource, Input } = await import('mediabunny');
  const input = new Input({ source: new FilePathSource(file), formats: ALL_FORMATS });
  try {
    return await input.computeDuration();
  } catch {
    throw invalid('The file is not a video');
  } finally {
    input.dispose();
  }
}

/** The frame that a poster asks for, or a plain picture when ffmpeg cannot give it. */
export async function posterOf(file: string, { so = '0', w, h, c }: Step): Promise<Buffer> {
  const box = `${w ?? -1}:${h ?? -1}`;
  const fitting =
    w && h && c !== 'at_max'
      ? `scale=${box}:force_original_aspect_ratio=increase,crop=${box}`
      : `scale=${box}:force_original_aspect_ratio=decrease`;
  const input = ['-v', 'error', '-nostdin', '-ss', so, '-i', file];
  const output = ['-vf', `scale=iw*sar:ih,${fitting}`, '-frames:v', '1', '-f', 'mjpeg', '-'];
  const options = { encoding: 'buffer', timeout: 20_000, maxBuffer: 2 ** 25 } as const;
  const frame = await promisify(execFile)('ffmpeg', [...input, ...output], options).then(
    ({ stdout }) => stdout,
    () => undefined,
  );
  return frame?.length ? frame : plainJpeg;
}

/** A well-formed manifest that names the rungs. Nothing is encoded, so it does not play. */
export function manifestOf(product: 'hls' | 'dash', { sr = '' }: Step) {
  const rungs = sr.split('_');
  if (product === 'hls') {
    const variants = rungs.map((rung) => `#EXT-X-STREAM-INF:BANDWIDTH=${rung}000\n${rung}p.m3u8\n`);
    return { type: 'application/vnd.apple.mpegurl', text: `#EXTM3U\n${variants.join('')}` };
  }
  const variants = rungs.map((rung) => `<Representation id="${rung}" height="${rung}"/>`);
  const text = `<MPD><Period><AdaptationSet>${variants.join('')}</AdaptationSet></Period></MPD>`;
  return { type: 'application/dash+xml', text };
}
