import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Codec, OutputPlan, OutputSettings, Size } from 'video-style-core';
import { encoderArguments, formats } from './codecs.js';
import { undecodable } from './failure.js';
import { perSecond } from './frame-rate.js';
import { graphArguments, type Branch } from './graph.js';
import type { Rung } from './hls/ladder.js';
import type { Original } from './original.js';
import { choosePosterTime, sampleReader, sampleSize } from './poster-time.js';
import { noFrames, takeFrame } from './poster.js';
import {
  keyFrameArguments,
  posterBranch,
  soundArguments,
  statisticsBranch,
  videoBranch,
} from './recipe.js';
import { run, type Program } from './run.js';
import { partOf } from './timing.js';

/** What is to be made of one original, and where. */
export interface Job {
  original: Original;
  spec: OutputSettings;
  plan: OutputPlan;
  /** The rungs of the stream. There are none without `hls`. */
  rungs: Rung[];
  /** The encoders that are installed. */
  encoders: string[];
  folder: string;
}

export const posterName = 'poster.jpg';
const minDecodedShare = 0.9;

/** The file of each codec, and one for each rung that none of those can serve. */
function videoFiles({ original, spec, plan, rungs, encoders, folder }: Job) {
  function file(name: string, codec: Codec, { width, height }: Size, wantsSound: boolean) {
    const isStream = rungs.some((rung) => [rung.pictureFile, rung.soundFile].includes(name));
    const audio = wantsSound && original.sound !== undefined;
    const size = { width, height };
    const args = [
      ...keyFrameArguments(original, plan.trim, isStream && codec === 'h264'),
      ...(audio ? soundArguments(original, plan.trim, isStream) : []),
      ...encoderArguments(codec, { quality: spec.quality, audio, size }, encoders),
      `file:${join(folder, name)}`,
    ];
    return { ...size, args };
  }
  const ownRungs = rungs.filter(({ pictureFile }) => pictureFile !== formats.h264.fileName);
  return [
    ...spec.codecs.map((codec) => file(formats[codec].fileName, codec, plan, true)),
    ...ownRungs.map((rung) =>
      file(rung.pictureFile, 'h264', rung, rung.soundFile === rung.pictureFile),
    ),
  ];
}

/** Encodes the video files and the poster into the job's folder, decoding the original once. */
export async function encode(program: Program, job: Job, onProgress: (fraction: number) => void) {
  const { original, spec, plan, folder } = job;
  const { fit } = spec;
  const part = partOf(original, plan.trim);
  const poster = plan.poster && { ...plan.poster, fit };
  const path = join(folder, posterName);
  const branches: Branch[] = [videoBranch(original, { ...plan, fit }, videoFiles(job))];
  if (poster?.auto) {
    branches.push(statisticsBranch(original, { ...sampleSize(poster), fit }, plan.trim));
  } else if (poster) branches.push(posterBranch(original, poster, { start: part.start, path }));

  const expectedFrames = part.duration * perSecond(original.frameRate);
  const { samples, onInfo } = sampleReader(part);
  let frames = 0;
  const args = ['-progress', 'pipe:1', '-y', ...graphArguments(original, part.start, branches)];
  const { errors } = await run(program, args, {
    onInfo,
    onOutput(line) {
      if (!line.startsWith('frame=')) return;
      frames = Number(line.slice('frame='.length));
      onProgress(Math.min(1, frames / expectedFrames));
    },
  });
  // ffmpeg succeeds on a badly damaged file too, with whatever frames it could decode.
  if (frames === 0 || (errors.length > 0 && frames < expectedFrames * minDecodedShare)) {
    throw undecodable(errors[0] ?? noFrames);
  }

  // The best frame is known only once all have passed, so ffmpeg goes back for that one.
  if (poster?.auto) {
    const time = choosePosterTime(samples, poster.time);
    await takeFrame(program, original, { ...poster, time }, path);
  }
  if (poster && (await stat(path)).size === 0) throw undecodable(errors[0] ?? noFrames);
}
