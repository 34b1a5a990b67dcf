import { execFile } from 'node:child_process';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Account, Asset, Picture } from './account.js';

/** Measures a video, or gives undefined if the file is not one. */
export async function probe(file: string): Promise<Asset['media']> {
  const { ALL_FORMATS, FilePathSource, Input } = await import('mediabunny');
  const input = new Input({ source: new FilePathSource(file), formats: ALL_FORMATS });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track) return undefined;
    const [width, height] = await Promise.all([track.getDisplayWidth(), track.getDisplayHeight()]);
    return { width, height, duration: await input.computeDuration() };
  } catch {
    return undefined;
  } finally {
    input.dispose();
  }
}

/** Runs ffmpeg on an asset's file once for each list of arguments, and gives the output's folder. */
function encodeOnce(account: Account, asset: Asset, options: string): Promise<string> {
  const key = `${asset.id} ${options}`;
  async function encode() {
    const cwd = await mkdtemp(join(account.dir, 'encoded-'));
    const args = ['-v', 'error', '-nostdin', '-i', asset.upload.file, ...options.split(' ')];
    await promisify(execFile)('ffmpeg', args, { cwd, timeout: 120_000, signal: account.closed });
    return cwd;
  }
  const folder = account.encodings.get(key) ?? encode();
  account.encodings.set(key, folder);
  return folder;
}

const h264 = ({ width, height }: Picture) =>
  `-vf scale=${width}:${height},setsar=1 -c:v libx264 -preset ultrafast -pix_fmt yuv420p -c:a aac`;

export async function mp4File(account: Account, asset: Asset, picture: Picture) {
  const options = `${h264(picture)} -movflags +faststart video.mp4`;
  return join(await encodeOnce(account, asset, options), 'video.mp4');
}

/** The folder with one rung's `index.m3u8` and its segments. */
export function rungFolder(account: Account, asset: Asset, picture: Picture) {
  const segments = '-force_key_frames expr:gte(t,n_forced*2) -hls_time 2 -hls_playlist_type vod';
  return encodeOnce(account, asset, `${h264(picture)} ${segments} index.m3u8`);
}

/** How each `fit_mode` fills a box such as `320:240`. */
export const fitModes = new Map<string, (box: string) => string>([
  ['preserve', (box) => `scale=${box}:force_original_aspect_ratio=decrease`],
  ['stretch', (box) => `scale=${box}`],
  ['crop', (box) => `scale=${box}:force_original_aspect_ratio=increase,crop=${box}`],
  ['smartcrop', (box) => `scale=${box}:force_original_aspect_ratio=increase,crop=${box}`],
  ['pad', (box) => `scale=${box}:force_original_aspect_ratio=decrease,pad=${box}:-1:-1`],
]);

export async function thumbnailFile(
  account: Account,
  asset: Asset,
  { time, filter, name }: { time: number; filter: string; name: string },
) {
  // The last frame is repeated, so that a time near the end still finds one.
  const filters = `tpad=stop_mode=clone:stop_duration=1,scale=iw*sar:ih,${filter}`;
  const options = `-ss ${time} -vf ${filters} -frames:v 1 ${name}`;
  return join(await encodeOnce(account, asset, options), name);
}
