import type { OutputPlan, OutputSettings, Size } from 'video-style-core';
import { colourFilters, sizeFilters, type Target } from './framing.js';
import { seekTime, type Branch } from './graph.js';
import type { Original } from './original.js';
import { endArguments, holdSecondsFor, partOf, segmentFrames } from './timing.js';

/**
 * Part of every variant. Raising it takes every stored rendition offline until it is made again,
 * so a fix that concerns only some videos leaves it alone.
 */
export const recipeVersion = 1;

type Frame = Size & Pick<OutputSettings, 'fit'>;
type Trim = OutputPlan['trim'];

export const videoColours = {
  colours: 'out_color_matrix=bt709:out_range=tv',
  pixelFormat: 'yuv420p',
};
const jpegColours = { colours: 'out_color_matrix=bt601:out_range=pc', pixelFormat: 'yuvj420p' };

/**
 * The filters that give the frames from `offset` seconds after the seek, at a constant rate. The
 * last frame stays on screen for `holdSeconds` longer.
 */
function timedFilters(original: Original, target: Target, offset: number, holdSeconds: number) {
  return [
    ...sizeFilters(original, target),
    ...(holdSeconds > 0 ? [`tpad=stop_mode=clone:stop_duration=${holdSeconds.toFixed(3)}`] : []),
    `fps=${original.frameRate.join('/')}:start_time=${offset}:eof_action=pass`,
    'setpts=PTS-STARTPTS',
  ];
}

/** The arguments that place key frames. Those of a stream are at the same frames in every file. */
export function keyFrameArguments(original: Original, frames: number, isStream: boolean): string[] {
  const interval = segmentFrames(original.frameRate);
  if (!isStream) return ['-g', String(interval)];
  // A short rest joins the segment before it. By itself it would be little but a key frame, with
  // several times the bit rate that players plan for.
  const last = Math.max(0, Math.round(frames - interval / 2));
  const forced = `expr:not(mod(n,${interval}))*lte(n,${last})`;
  return ['-force_key_frames', forced, '-g', String(2 * interval), '-sc_threshold', '0'];
}

type SizedOutput = Size & { args: string[] };

/** Finishes the frames that some filters give. Smaller files are scaled from those of the target's size. */
export function finishedBranch(
  original: Original,
  target: Target,
  timed: string[],
  files: SizedOutput[],
): Branch {
  const filters = [
    ...timed,
    ...colourFilters(original, target),
    'setparams=colorspace=bt709:range=tv',
  ];
  const outputs = files.map(({ width, height, args }) => {
    const isSmaller = width < target.width || height < target.height;
    return {
      filters: isSmaller ? [`scale=${width}:${height}:${target.colours}`, 'setsar=1'] : [],
      args,
    };
  });
  return { target, filters, outputs };
}

/** The video files, each in one piece. */
export function videoBranch(
  original: Original,
  plan: OutputPlan & Frame,
  files: SizedOutput[],
): Branch {
  const target = { ...plan, ...videoColours };
  const start = plan.trim?.start ?? 0;
  const offset = start - seekTime(original, start);
  const timed = timedFilters(original, target, offset, holdSecondsFor(original, plan.trim));
  const end = endArguments(original, plan.trim);
  const ending = files.map((file) => ({ ...file, args: [...end, ...file.args] }));
  return finishedBranch(original, target, timed, ending);
}

/** A JPEG of the frame on screen at the poster's time, in a run that begins at `start`. */
export function posterBranch(
  original: Original,
  poster: Frame & { time: number },
  { start, path }: { start: number; path: string },
): Branch {
  const target = { ...poster, ...jpegColours };
  const offset = Number((poster.time - seekTime(original, start)).toFixed(4));
  const filters = [
    ...timedFilters(original, target, offset, original.video.duration),
    'trim=end_frame=1',
    ...colourFilters(original, target),
  ];
  const args = [...'-frames:v 1 -c:v mjpeg -q:v 3 -f mjpeg'.split(' '), `file:${path}`];
  return { target, filters, outputs: [{ filters: [], args }] };
}

/** Logs the statistics of each frame that the rendition shows, and writes nothing. */
export function statisticsBranch(original: Original, frame: Frame, trim: Trim): Branch {
  const target = { ...frame, ...videoColours };
  const { start, duration } = partOf(original, trim);
  const filters = [
    ...timedFilters(original, target, start - seekTime(original, start), 0),
    ...colourFilters(original, target),
  ];
  const args = ['-t', duration.toFixed(3), '-f', 'null', '-'];
  return { target, filters, outputs: [{ filters: ['showinfo'], args }] };
}
