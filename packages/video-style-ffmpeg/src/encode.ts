import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { OutputPlan, OutputSettings } from 'video-style-core';
import { rateLimitOf } from './bit-rate.js';
import { installedEncoders } from './capabilities.js';
import { assertEncoders, encoderArguments, formats } from './codecs.js';
import { undecodable } from './failure.js';
import { posterName, videoFiles, type RenditionAttempt, type VideoFile } from './files.js';
import { perSecond } from './frame-rate.js';
import { graphArguments, type Branch } from './graph.js';
import { planRungs, type Rung } from './hls/ladder.js';
import { peakArguments, type PeakLimit } from './hls/peaks.js';
import type { Original } from './original.js';
import { choosePosterTime, sampleReader, sampleSize } from './poster-time.js';
import { noFrames, takeFrame } from './poster.js';
import { keyFrameArguments, posterBranch, statisticsBranch, videoBranch } from './recipe.js';
import { run, type Program } from './run.js';
import { soundGraphArguments, soundLabel } from './sound-graph.js';
import { partOf, type FrameRun } from './timing.js';
import { planRendition } from './variant.js';

/** What is to be made of one original, and where. */
export interface Job {
  original: Original;
  spec: OutputSettings;
  plan: OutputPlan;
  /** The rungs of the stream. There are none without `hls`. */
  rungs: Rung[];
  /** The files that the encoders write. */
  files: VideoFile[];
  /** It is set once the rungs are encoded, if they peak too high. */
  peakLimit?: PeakLimit | undefined;
  /** The encoders that are installed. */
  encoders: string[];
  folder: string;
}

/** A job whose original is not open yet. */
export type PreparedJob = Omit<Job, 'original'>;

export const minDecodedShare = 0.9;

/** Settles what needs no original, so that a missing encoder is known before that is fetched. */
export async function prepareJob(
  attempt: RenditionAttempt,
  program: Program,
): Promise<PreparedJob> {
  const { spec, video } = attempt;
  const plan = planRendition(spec, video);
  const encoders = await installedEncoders(program);
  assertEncoders({ ...spec, audio: spec.audio && video.hasAudio, size: plan }, encoders);
  const rungs = planRungs(spec, plan, video);
  const files = videoFiles(spec, plan, rungs);
  return { spec, plan, rungs, files, encoders, folder: await attempt.tempDir() };
}

/** Narrows a job to the files that must be encoded again to keep its limit on peaks. */
export const limitedJob = <Wide extends PreparedJob>(job: Wide): Wide => ({
  ...job,
  plan: { ...job.plan, poster: undefined },
  files: job.files.filter(({ name }) => job.peakLimit?.rates[name]),
});

/** The arguments that encode these frames of a file's picture. */
export function pictureArguments(
  { original, spec, encoders, peakLimit }: Job,
  file: VideoFile,
  part: FrameRun,
) {
  const { quality } = spec;
  const limit = rateLimitOf(original, file, quality);
  return [
    ...keyFrameArguments(original, part.frames, file.isStream),
    ...encoderArguments(file.codec, { quality, size: file, limit }, encoders),
    ...peakArguments(peakLimit, file.name, part),
  ];
}

const filesWithSound = ({ original, files }: Job) =>
  original.sound ? files.filter(({ wantsSound }) => wantsSound) : [];

/** Gives each video file the arguments that write it whole. */
function wholeFiles(job: Job, frames: number) {
  const { files, folder } = job;
  return files.map((file) => {
    const { audioEncoder, muxer } = formats[file.codec];
    const copy = filesWithSound(job).indexOf(file);
    const sound = copy === -1 ? ['-an'] : ['-map', soundLabel(copy), '-c:a', audioEncoder];
    const path = `file:${join(folder, file.name)}`;
    const picture = pictureArguments(job, file, { first: 0, frames });
    return { ...file, args: [...picture, ...sound, ...muxer, path] };
  });
}

/** Encodes the video files and the poster into the job's folder, decoding the original once. */
export async function encode(program: Program, job: Job, onProgress: (fraction: number) => void) {
  const { original, spec, plan, folder } = job;
  const { fit } = spec;
  const part = partOf(original, plan.trim);
  const poster = plan.poster && { ...plan.poster, fit };
  const path = join(folder, posterName);
  const expectedFrames = part.duration * perSecond(original.frameRate);
  const files = wholeFiles(job, expectedFrames);
  const branches: Branch[] = [videoBranch(original, { ...plan, fit }, files)];
  if (poster?.auto) {
    branches.push(statisticsBranch(original, { ...sampleSize(poster), fit }, plan.trim));
  } else if (poster) branches.push(posterBranch(original, poster, { start: part.start, path }));

  const { samples, onInfo } = sampleReader(part);
  let frames = 0;

  const args = [
    ...['-progress', 'pipe:1', '-y', ...soundGraphArguments(job, filesWithSound(job).length)],
    ...graphArguments(original, part.start, branches),
  ];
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
