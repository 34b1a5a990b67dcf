import type { OutputPlan } from 'video-style-core';
import { seekTime } from './graph.js';
import type { Rung } from './hls/ladder.js';
import type { Original } from './original.js';
import { partOf, slackSeconds } from './timing.js';

/** The name under which a file takes its copy of the sound. */
export const soundLabel = (copy: number) => `[sound${copy}]`;

/** A decoder may give nothing for the packets of this many seconds at the start. */
const decoderStartSeconds = 0.25;

/**
 * The filters that put one silent sample at 0 before a sound that starts later, which makes the wait a gap
 * like any other. ffmpeg rebuilds its filters when the channels change, so they must then add nothing.
 */
function silentStart(soundStart: number): string {
  const firstSample = `atrim=end=${(soundStart + decoderStartSeconds).toFixed(3)},atrim=end_sample=1`;

  return `asplit[lead][late];[lead]${firstSample},volume=0,asetpts=0[zero];[zero][late]concat=v=0:a=1`;
}

/**
 * The arguments that filter the sound once and copy it for several files. With a graph for each file,
 * ffmpeg 9 can wait for ever at a gap in the sound.
 */
export function soundGraphArguments(
  { original, plan: { trim }, rungs }: { original: Original; plan: OutputPlan; rungs: Rung[] },
  copies: number,
): string[] {
  const { sound } = original;
  if (!sound || copies === 0) return [];
  const { start, duration } = partOf(original, trim);
  const offset = start - seekTime(original, start);
  const startsLate = sound.start - start > slackSeconds;
  // Players stall at a segment that lacks one of the stream's tracks. A trim may end in a gap.
  const mayEndEarly = trim !== undefined || duration - sound.end > slackSeconds;
  const labels = Array.from({ length: copies }, (_, copy) => soundLabel(copy));
  const filters = [
    ...sound.downmix,
    `atrim=start=${offset}${trim ? `:end=${offset + trim.duration}` : ''}`,
    `asetpts=PTS-${offset}/TB`,
    ...(startsLate ? [silentStart(sound.start - start)] : []),
    // This also fills gaps with silence.
    'aresample=48000:async=1',
    `aformat=channel_layouts=${sound.layout}`,
    ...(rungs.length > 0 && mayEndEarly ? ['apad', `atrim=end=${duration}`] : []),
    `asplit=${copies}${labels.join('')}`,
  ];
  return ['-filter_complex', `[${sound.specifier}]${filters.join(',')}`];
}
