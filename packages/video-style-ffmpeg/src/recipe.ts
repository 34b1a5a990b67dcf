import type { OutputPlan, OutputSettings, Size } from 'video-style-core';
import { perSecond } from './frame-rate.js';
import { colourFilters, sizeFilters, survivesSizeChange, type Target } from './framing.js';
import { inputArguments } from './input.js';
import type { Original } from './original.js';

/**
 * Part of every variant. Raising it takes every stored rendition offline until it is made again,
 * so a fix that concerns only some videos leaves it alone.
 */
export const recipeVersion = 1;

type Frame = Size & Pick<OutputSettings, 'fit'>;

const keyFrameSeconds = 4;
/** Tracks that start or end this close to each other differ only by padding and rounding. */
const slackSeconds = 0.1;
const videoColours = { colours: 'out_color_matrix=bt709:out_range=tv', pixelFormat: 'yuv420p' };
const jpegColours = { colours: 'out_color_matrix=bt601:out_range=pc', pixelFormat: 'yuvj420p' };

/** Phones write where a video was taken into its metadata. */
const noMetadata = ['-map_metadata', '-1', '-map_chapters', '-1'];

/** The part of `start` that a seek skips. Filters skip the rest. */
const seekTime = ({ canSeek }: Original, start: number) => (canSeek ? start : 0);

/**
 * The arguments that open the original and give its frames from `start`, at a constant rate. The
 * last frame stays on screen for `holdSeconds` longer. `lastFilters` get the finished frames.
 */
function pictureArguments(
  original: Original,
  target: Target,
  { start, holdSeconds }: { start: number; holdSeconds: number },
  lastFilters: string[] = [],
): string[] {
  const { file, track, picture, frameRate } = original;
  const seek = seekTime(original, start);
  const filters = [
    ...sizeFilters(original, target),
    ...(holdSeconds > 0 ? [`tpad=stop_mode=clone:stop_duration=${holdSeconds.toFixed(3)}`] : []),
    `fps=${frameRate.join('/')}:start_time=${start - seek}:eof_action=pass`,
    'setpts=PTS-STARTPTS',
    ...colourFilters(original, target),
    ...lastFilters,
  ];
  return [
    // The frames before `start` are kept, because the one on screen then may have begun long before.
    ...(seek > 0 ? ['-noaccurate_seek', '-ss', String(seek)] : []),
    ...(survivesSizeChange(original, target) ? ['-reinit_filter:v', '0'] : []),
    ...[...picture.decoding, ...inputArguments(file)],
    ...['-map', track.specifier, '-vf', filters.join(',')],
    // This also drops the frames that rebuilt filters repeat after a change of size.
    ...['-r', frameRate.join('/'), '-fps_mode', 'cfr'],
  ];
}

/** How long the last frame must stay on screen, for the picture to last as long as the rendition. */
function holdSecondsFor({ video, track, end }: Original, trim: OutputPlan['trim']): number {
  if (trim) return Math.max(0, trim.start + trim.duration - track.end) + slackSeconds;
  const overhang = Math.min(end, video.duration) - track.end;
  return overhang > slackSeconds ? overhang : 0;
}

/** The arguments that end the output, where it would not end at the right time by itself. */
function endArguments({ video, track, end }: Original, trim: OutputPlan['trim']): string[] {
  if (trim) return ['-t', String(trim.duration)];
  // ffmpeg 7 shows a last frame of unknown length for as long as the pause before it.
  const [previous = 0, last = 0] = track.times.toSorted((a, b) => a - b).slice(-2);
  if (last - previous <= slackSeconds) return [];
  return ['-t', (Math.max(end, video.duration) + slackSeconds).toFixed(3)];
}

function soundArguments(original: Original, trim: OutputPlan['trim']): string[] {
  const { sound } = original;
  if (!sound) return [];
  const start = trim?.start ?? 0;
  const offset = start - seekTime(original, start);
  // ffmpeg would add the leading silence again whenever the channels change in mid-video, so it is
  // asked for only where the sound begins late.
  const leadingSilence = sound.start > start + slackSeconds ? ':first_pts=0' : '';
  const filters = [
    ...sound.downmix,
    `atrim=start=${offset}${trim ? `:end=${offset + trim.duration}` : ''}`,
    `asetpts=PTS-${offset}/TB`,
    `aresample=48000:async=1${leadingSilence}`,
    'aformat=channel_layouts=mono|stereo',
  ];
  return ['-map', sound.specifier, '-af', filters.join(',')];
}

/** The arguments for one video file, up to the choice of encoders. */
export function videoArguments(original: Original, plan: OutputPlan & Frame): string[] {
  const timing = { start: plan.trim?.start ?? 0, holdSeconds: holdSecondsFor(original, plan.trim) };
  const tags = 'setparams=colorspace=bt709:range=tv';
  return [
    ...pictureArguments(original, { ...plan, ...videoColours }, timing, [tags]),
    ...['-g', String(Math.ceil(keyFrameSeconds * perSecond(original.frameRate)))],
    ...soundArguments(original, plan.trim),
    ...endArguments(original, plan.trim),
    ...noMetadata,
  ];
}

/** The arguments for a JPEG of the frame on screen at the poster's time, up to the output file. */
export function posterArguments(original: Original, poster: Frame & { time: number }): string[] {
  const timing = { start: poster.time, holdSeconds: original.video.duration };
  return [
    ...pictureArguments(original, { ...poster, ...jpegColours }, timing),
    ...'-frames:v 1 -c:v mjpeg -q:v 3 -f mjpeg'.split(' '),
    ...noMetadata,
  ];
}

/** The arguments that log the statistics of each frame in a part of the original, and write nothing. */
export function statisticsArguments(
  original: Original,
  frame: Frame,
  { start, duration }: { start: number; duration: number },
): string[] {
  const timing = { start, holdSeconds: 0 };
  return [
    ...pictureArguments(original, { ...frame, ...videoColours }, timing, ['showinfo']),
    ...['-t', String(duration), '-f', 'null', '-'],
  ];
}
