import pMap from 'p-map';
import { join } from 'node:path';
import {
  sourceType,
  type Codec,
  type OutputPlan,
  type OutputSettings,
  type Size,
  type SyncAttempt,
} from 'video-style-core';
import { formats } from './codecs.js';
import type { Rung } from './hls/ladder.js';
import type { FfmpegSettings } from './settings.js';
import type { Spec } from './variant.js';

/** The stored files of one asset. */
export interface Rendition {
  /** The sources: the master playlist if there is one, then a file for each of the style's codecs. */
  files: { name: string; type: string }[];
  poster?: string;
}

export type RenditionAttempt = SyncAttempt<FfmpegSettings, Rendition, Spec>;

/** A file that an encoder writes. */
export interface VideoFile extends Size {
  name: string;
  codec: Codec;
  wantsSound: boolean;
  /** Whether one of its tracks is copied into the segments of a stream. */
  isStream: boolean;
}

export const synced = (remote: Rendition) => ({ outcome: 'synced', remote }) as const;

/** The path of files whose name has `%d` where ffmpeg is to put their numbers. */
export const numberedPath = (folder: string, name: string) =>
  `file:${join(folder.replaceAll('%', '%%'), name)}`;

export const posterName = 'poster.jpg';
export const masterPlaylist = { name: 'hls.m3u8', type: 'application/vnd.apple.mpegurl' };

/** The file of each codec, and one for each rung that none of those can serve. */
export function videoFiles(spec: OutputSettings, plan: Size, rungs: Rung[]): VideoFile[] {
  function file(name: string, codec: Codec, { width, height }: Size, wantsSound: boolean) {
    const isStream = rungs.some((rung) => [rung.pictureFile, rung.soundFile].includes(name));
    return { name, codec, width, height, wantsSound, isStream };
  }
  const ownRungs = rungs.filter(({ pictureFile }) => pictureFile !== formats.h264.fileName);
  return [
    ...spec.codecs.map((codec) => file(formats[codec].fileName, codec, plan, true)),
    ...ownRungs.map((rung) =>
      file(rung.pictureFile, 'h264', rung, rung.soundFile === rung.pictureFile),
    ),
  ];
}

export function renditionOf(spec: OutputSettings, plan: OutputPlan): Rendition {
  const files = spec.codecs.map((codec) => ({
    name: formats[codec].fileName,
    type: sourceType(codec),
  }));
  return {
    files: spec.hls ? [masterPlaylist, ...files] : files,
    ...(plan.poster && { poster: posterName }),
  };
}

/** A long video has thousands of segments, and each write to a bucket is mostly waiting. */
const writesAtOnce = 4;

/** Stores files side by side. After a failure it starts no more, and waits for those under way. */
export async function storeFiles(attempt: RenditionAttempt, folder: string, names: string[]) {
  const errors: unknown[] = [];
  const store = async (name: string) => {
    if (errors.length > 0) return;
    await attempt.storeFile(name, join(folder, name)).catch((error: unknown) => errors.push(error));
  };
  await pMap(names, store, { concurrency: writesAtOnce });
  if (errors.length > 0) throw errors[0];
}
