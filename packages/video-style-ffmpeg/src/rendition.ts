import { join } from 'node:path';
import {
  formatDuration,
  planOutput,
  sourceType,
  type OutputSettings,
  type SyncAttempt,
  type SyncOutcome,
} from 'video-style-core';
import { installedEncoders } from './capabilities.js';
import { encoderArguments, formats } from './codecs.js';
import { Failure, undecodable } from './failure.js';
import { perSecond } from './frame-rate.js';
import { inspectOriginal } from './original.js';
import { findPosterTime } from './poster-time.js';
import { posterArguments, videoArguments } from './recipe.js';
import { run, type Program } from './run.js';
import type { FfmpegSettings } from './settings.js';

/** The stored files of one asset. */
export interface Rendition {
  /** There is one file for each codec, in the style's order. */
  files: { name: string; type: string }[];
  poster?: string;
}

type RenditionAttempt = SyncAttempt<FfmpegSettings, Rendition, OutputSettings>;

const posterName = 'poster.jpg';
const minDecodedShare = 0.9;

async function encode(
  program: Program,
  args: string[],
  file: string,
  expectedFrames: number,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  let frames = 0;
  const { errors } = await run(program, ['-progress', 'pipe:1', '-y', ...args, `file:${file}`], {
    onOutput(line) {
      if (!line.startsWith('frame=')) return;
      frames = Number(line.slice('frame='.length));
      onProgress?.(Math.min(1, frames / expectedFrames));
    },
  });
  // ffmpeg succeeds on a badly damaged file too, with whatever frames it could decode.
  if (frames === 0 || (errors.length > 0 && frames < expectedFrames * minDecodedShare)) {
    throw undecodable(errors[0] ?? 'it has no frames at that time');
  }
}

/** Makes every file in a temporary folder, and stores them once all are complete. */
async function render(attempt: RenditionAttempt, program: Program): Promise<Rendition> {
  const { spec, video } = attempt;
  const plan = planOutput(spec, video);
  const { fit, quality } = spec;
  const encoders = await installedEncoders(program);
  const outputsWith = (audio: boolean) =>
    spec.codecs.map((codec) => ({
      name: formats[codec].fileName,
      type: sourceType(codec),
      encoding: encoderArguments(codec, { quality, audio, size: plan }, encoders),
    }));
  // This throws if an encoder is missing, which should be known before the original is fetched.
  outputsWith(spec.audio && video.hasAudio);

  const file = await attempt.source.localFile();
  const wanted = { audio: spec.audio, trim: plan.trim };
  const original = await inspectOriginal(program, { file, video }, wanted);
  const outputs = outputsWith(original.sound !== undefined);
  const folder = await attempt.tempDir();
  const part = plan.trim ?? { start: 0, duration: video.duration };
  const expectedFrames = part.duration * perSecond(original.frameRate);
  for (const [index, { name, encoding }] of outputs.entries()) {
    const args = [...videoArguments(original, { ...plan, fit }), ...encoding];
    await encode(program, args, join(folder, name), expectedFrames, (fraction) => {
      attempt.reportProgress((index + fraction) / outputs.length);
    });
  }
  const rendition: Rendition = { files: outputs.map(({ name, type }) => ({ name, type })) };
  const names = outputs.map(({ name }) => name);
  if (plan.poster) {
    const poster = { ...plan.poster, fit };
    if (poster.auto) poster.time = await findPosterTime(program, original, poster, part);
    await encode(program, posterArguments(original, poster), join(folder, posterName), 1);
    rendition.poster = posterName;
    names.push(posterName);
  }

  await attempt.record(rendition);
  for (const name of names) await attempt.storeFile(name, join(folder, name));
  return rendition;
}

export async function sync(attempt: RenditionAttempt): Promise<SyncOutcome<Rendition>> {
  const { path, timeLimit } = attempt.settings;
  const deadline = new AbortController();
  const timer = setTimeout(() => {
    const problem = `ffmpeg was stopped at its time limit of ${formatDuration(timeLimit)}`;
    deadline.abort(new Failure('retry', 'config', problem, 'Raise its timeLimit setting.'));
  }, timeLimit);
  try {
    const signal = AbortSignal.any([attempt.signal, deadline.signal]);
    return { outcome: 'synced', remote: await render(attempt, { path, signal }) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { outcome, cause, message, remedy } = error;
    return { outcome, cause, error: remedy ? `${message}. ${remedy}` : message };
  } finally {
    clearTimeout(timer);
  }
}
