import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { testRun } from './test-run.js';

/** Options of `clip`. */
export interface ClipOptions {
  /** Different seeds give different bytes. Default: 0. */
  seed?: number;
  /** The width in pixels. Default: 160. */
  width?: number;
  /** The height in pixels. Default: 120. */
  height?: number;
  /** The duration. Default: 1. */
  seconds?: number;
  /** The container. WebM holds VP9 and Opus, and the others H.264 and AAC. Default: `mp4`. */
  format?: 'mp4' | 'webm' | 'mov' | 'mkv';
  /** Whether the clip has sound. Default: true. */
  audio?: boolean;
  /** Whether the clip has a picture. Default: true. */
  video?: boolean;
  /** Further output arguments for ffmpeg. They override the options above. Default: none. */
  args?: string[];
}

/**
 * Returns the path of a small clip, and encodes it on first use. The whole run shares the file, so
 * copy it before changing it. Rejects with ffmpeg's message if that refuses the options.
 */
export async function clip(options: ClipOptions = {}): Promise<string> {
  const { seed = 0, format = 'mp4', args = [] } = options;
  const tag = ['-metadata', `title=Clip ${seed}`];
  const command = [...sources(options), ...encoding(format), ...tag, ...args];
  const { folder, ffmpeg } = testRun();
  const key = createHash('sha256').update(JSON.stringify(command)).digest('hex').slice(0, 12);
  const file = join(folder, `clip-${key}.${format}`);
  if (existsSync(file)) return file;

  const draft = join(folder, `${randomUUID()}.${format}`);
  await promisify(execFile)(ffmpeg, ['-nostdin', '-v', 'error', ...command, draft]);
  // If several tests encode the same clip at once, the first file stays, so its bytes never change.
  await link(draft, file).catch((error: unknown) => {
    if (!existsSync(file)) throw error;
  });
  await rm(draft);
  return file;
}

function sources(options: ClipOptions): string[] {
  const { width = 160, height = 120, seconds = 1, audio = true, video = true } = options;
  return [
    ...(video ? [`testsrc=size=${width}x${height}:rate=25:duration=${seconds}`] : []),
    ...(audio ? [`sine=sample_rate=48000:duration=${seconds}`] : []),
  ].flatMap((source) => ['-f', 'lavfi', '-i', source]);
}

function encoding(format: ClipOptions['format']): string[] {
  const codecs =
    format === 'webm'
      ? '-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -c:a libopus'
      : '-c:v libx264 -c:a aac';
  const indexAtFront = format === 'mp4' || format === 'mov' ? ['-movflags', '+faststart'] : [];
  return [...codecs.split(' '), '-pix_fmt', 'yuv420p', ...indexAtFront];
}
