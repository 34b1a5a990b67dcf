import type { Transformation } from '@imagekit/nodejs/resources/shared';
import {
  sourceType,
  type OutputPlan,
  type OutputSettings,
  type Size,
  type Video,
} from 'video-style-core';
import { rungsFor } from './ladder.js';

/** One thing that ImageKit makes of a video, and bills once. */
export interface Rendition {
  kind: 'manifest' | 'video' | 'poster';
  /** What follows the file's path in its URL. */
  suffix: string;
  transformation: Transformation;
  type: string;
}

const encodings = {
  h264: { format: 'mp4', audioCodec: 'aac' },
  vp9: { format: 'webm', audioCodec: 'opus' },
  av1: { format: 'webm', audioCodec: 'opus' },
} as const;

/** Equal renditions have equal keys, whatever their style, endpoint or signature. */
export const keyOf = ({ kind, transformation }: Rendition) => kind + JSON.stringify(transformation);

/**
 * Lists what a style needs of a video, in order of preference. Each distinct URL is billed, and the
 * URL builder keeps key order: never reorder the keys here.
 */
export function renditionsOf(output: OutputSettings, plan: OutputPlan, video: Video): Rendition[] {
  // With no crop mode, ImageKit covers the box and crops around the centre.
  const crop = output.fit === 'contain' ? 'at_max' : undefined;
  const box = ({ width, height }: Size): Transformation => ({ width, height, crop });
  // ImageKit takes positive offsets only.
  const from = (seconds = 0): Transformation => (seconds > 0 ? { startOffset: seconds } : {});
  const trim = { ...from(plan.trim?.start), duration: plan.trim?.duration };

  const renditions = output.codecs.map((videoCodec): Rendition => {
    const { format, audioCodec } = encodings[videoCodec];
    const transformation: Transformation = {
      ...box(plan),
      ...trim,
      quality: output.quality,
      format,
      videoCodec,
      audioCodec: output.audio && video.hasAudio ? audioCodec : 'none',
    };
    return { kind: 'video', suffix: '', transformation, type: sourceType(videoCodec) };
  });
  if (output.hls) {
    const heights = rungsFor(output.hls.ladder, video).map(({ height }) => String(height));
    const streamingResolutions = heights as Transformation['streamingResolutions'];
    const transformation = { ...trim, streamingResolutions };
    renditions.unshift({
      kind: 'manifest',
      suffix: '/ik-master.m3u8',
      transformation,
      type: 'application/vnd.apple.mpegurl',
    });
  }
  if (plan.poster) {
    const transformation = { ...box(plan.poster), ...from(plan.poster.time) };
    renditions.push({
      kind: 'poster',
      suffix: '/ik-thumbnail.jpg',
      transformation,
      type: 'image/jpeg',
    });
  }
  return renditions;
}
