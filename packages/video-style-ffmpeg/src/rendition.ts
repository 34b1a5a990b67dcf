import { join } from 'node:path';
import pMap from 'p-map';
import {
  formatDuration,
  sourceType,
  type OutputPlan,
  type SyncAttempt,
  type SyncOutcome,
} from 'video-style-core';
import { installedEncoders } from './capabilities.js';
import { assertEncoders, formats } from './codecs.js';
import { encode, posterName } from './encode.js';
import { Failure } from './failure.js';
import { planRungs } from './hls/ladder.js';
import { masterPlaylist, packageStream } from './hls/package.js';
import { inspectOriginal } from './original.js';
import { findPosterTime, takeFrame } from './poster.js';
import type { Program } from './run.js';
import type { FfmpegSettings } from './settings.js';
import { planRendition, type Spec } from './variant.js';

/** The stored files of one asset. */
export interface Rendition {
  /** The sources: the master playlist if there is one, then a file for each of the style's codecs. */
  files: { name: string; type: string }[];
  poster?: string;
}

type RenditionAttempt = SyncAttempt<FfmpegSettings, Rendition, Spec>;

/** A long video has thousands of segments, and each write to a bucket is mostly waiting. */
const writesAtOnce = 4;

/** Stores files side by side. After a failure it starts no more, and waits for those under way. */
async function storeFiles(attempt: RenditionAttempt, folder: string, names: string[]) {
  const errors: unknown[] = [];
  const store = async (name: string) => {
    if (errors.length > 0) return;
    await attempt.storeFile(name, join(folder, name)).catch((error: unknown) => errors.push(error));
  };
  await pMap(names, store, { concurrency: writesAtOnce });
  if (errors.length > 0) throw errors[0];
}

/** Makes every file in a temporary folder, and stores them once all are complete. */
async function render(attempt: RenditionAttempt, program: Program): Promise<Rendition> {
  const { spec, video } = attempt;
  const plan = planRendition(spec, video);
  const encoders = await installedEncoders(program);
  // A missing encoder should be known before the original is fetched.
  assertEncoders({ ...spec, audio: spec.audio && video.hasAudio, size: plan }, encoders);

  const file = await attempt.source.localFile();
  const wanted = { audio: spec.audio, trim: plan.trim };
  const original = await inspectOriginal(program, { file, video }, wanted);
  const folder = await attempt.tempDir();
  const rungs = planRungs(spec, plan, video);
  const job = { original, spec, plan, rungs, encoders, folder };
  await encode(program, job, (fraction) => attempt.reportProgress(fraction));

  const files = spec.codecs.map((codec) => ({
    name: formats[codec].fileName,
    type: sourceType(codec),
  }));
  const streamFiles = spec.hls ? await packageStream(program, job) : [];
  const rendition: Rendition = {
    files: spec.hls ? [masterPlaylist, ...files] : files,
    ...(plan.poster && { poster: posterName }),
  };
  await attempt.record(rendition);
  // The master playlist is stored after all that it leads to, as a public bucket shows it at once.
  await storeFiles(attempt, folder, streamFiles);
  const names = rendition.files.map(({ name }) => name);
  await storeFiles(attempt, folder, plan.poster ? [...names, posterName] : names);
  return rendition;
}

/** Makes a poster alone. Each frame has its own name, because caches take a file to be unchanging. */
async function renderPoster(
  attempt: RenditionAttempt,
  program: Program,
  planned: NonNullable<OutputPlan['poster']>,
): Promise<Rendition> {
  const { spec, video } = attempt;
  const { trim } = planRendition(spec, video);
  const file = await attempt.source.localFile();
  const original = await inspectOriginal(program, { file, video }, { audio: false, trim });
  const poster = { ...planned, fit: spec.fit };
  if (poster.auto) poster.time = await findPosterTime(program, original, poster, trim);
  const name = `poster-${planned.auto ? 'auto' : Math.round(planned.time * 100)}.jpg`;
  const folder = await attempt.tempDir();
  await takeFrame(program, original, poster, join(folder, name));
  await storeFiles(attempt, folder, [name]);
  return { files: [], poster: name };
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
    const program = { path, signal };
    const { only } = attempt.spec;
    const remote = await (only ? renderPoster(attempt, program, only) : render(attempt, program));
    return { outcome: 'synced', remote };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { outcome, cause, message, remedy } = error;
    return { outcome, cause, error: remedy ? `${message}. ${remedy}` : message };
  } finally {
    clearTimeout(timer);
  }
}
