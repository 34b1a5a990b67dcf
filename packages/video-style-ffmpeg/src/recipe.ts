import type { OutputPlan, Size, Video } from 'video-style-core';
import { inputArguments, videoTrack, type Picture } from './input.js';
import { toneMap } from './tone-map.js';

/** Part of every variant. Raise it when a change here should replace existing renditions. */
export const recipeVersion = 1;

/** An original, ready to be encoded. */
export interface Original {
  file: string;
  video: Video;
  picture: Picture;
}

const keyFrameSeconds = 4;

/** Phones write where a video was taken into its metadata. */
const noMetadata = ['-map_metadata', '-1', '-map_chapters', '-1'];

/**
 * Opens the original at the key frame before `start`. The frames in between are kept, because the
 * one on screen at `start` may have begun long before. `offset` is what filters still have to skip.
 */
function openAt({ file, video }: Original, start: number): { input: string[]; offset: number } {
  // A transport stream has no index, so a seek would miss the key frame.
  const seek = video.type === 'video/mp2t' ? 0 : start;
  const seeking = seek > 0 ? ['-noaccurate_seek', '-ss', String(seek)] : [];
  return { input: [...seeking, ...inputArguments(file)], offset: start - seek };
}

/** Frames at a constant rate from `offset`. With `endless`, the last one stays on screen. */
function timeline({ picture }: Original, offset: number, endless: boolean): string[] {
  return [
    ...(picture.interlaced ? ['yadif'] : []),
    ...(endless ? ['tpad=stop_mode=clone:stop=-1'] : []),
    `fps=${picture.frameRate.join('/')}:start_time=${offset}:eof_action=pass`,
    'setpts=PTS-STARTPTS',
  ];
}

/** ffmpeg has already rotated and mirrored. Cropping by shares makes the pixel shape irrelevant. */
function framing(original: Original, { width, height }: Size, colours: string): string[] {
  const { video, picture } = original;
  const widening = width / height / (video.width / video.height);
  const scale = `scale=${width}:${height}`;
  return [
    `crop=ceil(iw*${Math.min(1, widening).toFixed(6)}):ceil(ih*${Math.min(1, 1 / widening).toFixed(6)})`,
    ...(picture.assumedMatrix ? [`setparams=colorspace=${picture.assumedMatrix}`] : []),
    // Tone mapping is slow, so it gets the small picture.
    ...(picture.hdr ? [`${scale}:flags=bicubic+full_chroma_int`, ...toneMap(picture.hdr)] : []),
    `${scale}:${colours}`,
    'setsar=1',
    'sidedata=mode=delete',
  ];
}

/** Everything up to the choice of encoders, for one video file. */
export function videoArguments(original: Original, plan: OutputPlan, audio: boolean): string[] {
  const { input, offset } = openAt(original, plan.trim?.start ?? 0);
  const [frames, seconds] = original.picture.frameRate;
  const pictureFilters = [
    ...timeline(original, offset, plan.trim !== undefined),
    ...framing(original, plan, 'out_color_matrix=bt709:out_range=tv'),
    'format=yuv420p',
    'setparams=colorspace=bt709:range=tv',
  ];
  const soundFilters = [
    `atrim=start=${offset}`,
    `asetpts=PTS-${offset}/TB`,
    'aresample=48000:async=1:first_pts=0',
    'aformat=channel_layouts=mono|stereo',
  ];
  return [
    ...input,
    ...[...videoTrack, '-vf', pictureFilters.join(',')],
    ...['-r', `${frames}/${seconds}`],
    ...['-g', String(Math.ceil((keyFrameSeconds * frames) / seconds))],
    ...(audio ? ['-map', '0:a:0?', '-af', soundFilters.join(',')] : []),
    ...(plan.trim ? ['-t', String(plan.trim.duration)] : []),
    ...noMetadata,
  ];
}

/** Everything up to the output file, for a JPEG of the frame on screen at the poster's time. */
export function posterArguments(original: Original, poster: Size & { time: number }): string[] {
  const { input, offset } = openAt(original, poster.time);
  const filters = [
    ...timeline(original, offset, true),
    ...framing(original, poster, 'out_color_matrix=bt601:out_range=pc'),
    'format=yuvj420p',
  ];
  return [
    ...input,
    ...[...videoTrack, '-vf', filters.join(',')],
    ...'-frames:v 1 -c:v mjpeg -q:v 3 -f mjpeg'.split(' '),
    ...noMetadata,
  ];
}
