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

/** Runs ffmpeg, and gives what it writes to its standard output. */
export async function ffmpegOutput(args: string[]): Promise<Buffer> {
  const options = { encoding: 'buffer', timeout: 20_000, maxBuffer: 2 ** 26 } as const;
  const command = ['-v', 'error', '-nostdin', ...args, '-'];
  return (await promisify(execFile)('ffmpeg', command, options)).stdout;
}

/** The frame that a poster asks for, or a plain picture when ffmpeg cannot give it. */
export async function posterOf(file: string, { so = '0', w, h, c }: Step): Promise<Buffer> {
  const box = `${w ?? -1}:${h ?? -1}`;
  const fitting =
    w && h && c !== 'at_max'
      ? `scale=${box}:force_original_aspect_ratio=increase,crop=${box}`
      : `scale=${box}:force_original_aspect_ratio=decrease`;
  const output = ['-vf', `scale=iw*sar:ih,${fitting}`, '-frames:v', '1', '-f', 'mjpeg'];
  const frame = await ffmpegOutput(['-ss', so, '-i', file, ...output]).catch(() => undefined);
  return frame?.length ? frame : plainJpeg;
}
