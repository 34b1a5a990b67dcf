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
import { inspect } from './input.js';
import { posterArguments, videoArguments } from './recipe.js';
import { run, type Program } from './run.js';
import type { FfmpegSettings } from './settings.js';

/** The stored files of one asset. */
export interface Rendition {
  /** One per codec, in the style's order. */
  files: { name: string; type: string }[];
  poster?: string;
}

type RenditionAttempt = SyncAttempt<FfmpegSettings, Rendition, OutputSettings>;

const posterName = 'poster.jpg';
const leastShareOfFrames = 0.9;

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
  if (frames === 0 || (errors.length > 0 && frames < expectedFrames * leastShareOfFrames)) {
    throw undecodable(errors[0] ?? 'it has no frames at that time');
  }
}

/** Makes every file in a temporary folder, and stores them once all are complete. */
async function render(attempt: RenditionAttempt, program: Program): Promise<Rendition> {
  const { spec, video } = attempt;
  const plan = planOutput(spec, video);
  const audio = spec.audio && video.hasAudio;
  // Before the original is fetched, so that a broken installation fails fast.
  const encoders = await installedEncoders(program);
  const outputs = spec.codecs.map((codec) => ({
    name: formats[codec].fileName,
    type: sourceType(codec),
    encoding: encoderArguments(codec, { quality: spec.quality, audio, size: plan }, encoders),
  }));

  const file = await attempt.source.localFile();
  const picture = await inspect(program, file);
  const original = { file, video, picture };
  const folder = await attempt.tempDir();
  const [frames, seconds] = picture.frameRate;
  const expectedFrames = ((plan.trim?.duration ?? video.duration) * frames) / seconds;
  for (const [index, { name, encoding }] of outputs.entries()) {
    const args = [...videoArguments(original, plan, audio), ...encoding];
    await encode(program, args, join(folder, name), expectedFrames, (fraction) => {
      attempt.reportProgress((index + fraction) / outputs.length);
    });
  }
  const rendition: Rendition = { files: outputs.map(({ name, type }) => ({ name, type })) };
  const names = outputs.map(({ name }) => name);
  if (plan.poster) {
    await encode(program, posterArguments(original, plan.poster), join(folder, posterName), 1);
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
