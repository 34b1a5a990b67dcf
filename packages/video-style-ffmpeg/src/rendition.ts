import { join } from 'node:path';
import { formatDuration, type OutputPlan, type Pieces, type SplitOutcome } from 'video-style-core';
import { encode, limitedJob, prepareJob, type Job } from './encode.js';
import { Failure } from './failure.js';
import {
  posterName,
  renditionOf,
  storeFiles,
  synced,
  type Rendition,
  type RenditionAttempt,
} from './files.js';
import { packageStream } from './hls/package.js';
import { findPeakLimit } from './hls/peaks.js';
import { readMp4Track, type Mp4Track } from './mp4/read.js';
import { inspectOriginal, type Original } from './original.js';
import { withClock } from './pieces/clock.js';
import { joinPieces } from './pieces/join.js';
import { makePiece } from './pieces/make.js';
import { planPieces, type Plan } from './pieces/plan.js';
import { withAddresses } from './pieces/serve.js';
import { findPosterTime, takeFrame } from './poster.js';
import type { Program } from './run.js';
import type { FfmpegSettings } from './settings.js';
import { onDisk } from './stored-file.js';
import { planRendition, type Spec } from './variant.js';

/** Measures the rungs that were encoded into the job's folder. */
async function findPeakLimitIn({ original, spec, rungs, folder, peakLimit }: Job) {
  const read = async (name: string, kind: Mp4Track['kind']) =>
    readMp4Track(await onDisk(join(folder, name)), kind);
  const encoded = [];
  for (const rung of rungs) {
    const tracks = [await read(rung.pictureFile, 'picture'), await read(rung.soundFile, 'sound')];
    encoded.push({ rung, tracks: tracks.filter((track) => track !== undefined) });
  }
  return findPeakLimit(
    { frameRate: original.frameRate, quality: spec.quality },
    encoded,
    peakLimit,
  );
}

/** Makes every file in a temporary folder, and stores them once all are complete. */
async function renderWhole(attempt: RenditionAttempt, program: Program, job: Job) {
  const { spec, plan, folder } = job;
  const onProgress = (fraction: number) => attempt.reportProgress(fraction);
  await encode(program, job, onProgress);
  let peakLimit = await findPeakLimitIn(job);
  while (peakLimit) {
    await encode(program, limitedJob({ ...job, peakLimit }), onProgress);
    peakLimit = await findPeakLimitIn({ ...job, peakLimit });
  }
  const streamFiles = spec.hls ? await packageStream(program, job) : [];
  const rendition = renditionOf(spec, plan);
  await attempt.record(rendition);
  // The master playlist is stored after all that it leads to, as a public bucket shows it at once.
  await storeFiles(attempt, folder, streamFiles);
  const names = rendition.files.map(({ name }) => name);
  await storeFiles(attempt, folder, plan.poster ? [...names, posterName] : names);
  return rendition;
}

/** Plans the pieces of a long original. Gives undefined if no piece could find its place in it. */
async function split(
  attempt: RenditionAttempt,
  program: Program,
  original: Original,
  trim: OutputPlan['trim'],
) {
  const timed = original.canSeek ? original : await withClock(program, original);
  if (!timed) return undefined;
  const plan = planPieces(timed, trim, attempt.settings.pieceLength);
  return { outcome: 'split', plan, pieces: 1 + plan.stretches.length } satisfies SplitOutcome;
}

/** Makes a rendition in one pass, or plans its pieces if it is long. */
async function render(attempt: RenditionAttempt, program: Program) {
  const { spec, video, source, settings } = attempt;
  const job = await prepareJob(attempt, program);
  const { trim } = job.plan;
  const inspect = (file: string) =>
    inspectOriginal(program, { file, video }, { audio: spec.audio, trim });
  if (1000 * (trim ?? video).duration > 2 * settings.pieceLength) {
    const outcome = await withAddresses(async (addressOf) =>
      split(attempt, program, await inspect(addressOf(source)), trim),
    );
    if (outcome) return outcome;
  }
  const original = await inspect(await source.localFile());
  return synced(await renderWhole(attempt, program, { ...job, original }));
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

/** Runs an attempt's work within the time limit, and turns a `Failure` into its outcome. */
async function runAttempt<Outcome>(
  attempt: RenditionAttempt,
  work: (program: Program) => Promise<Outcome>,
) {
  const { path, timeLimit } = attempt.settings;
  const deadline = new AbortController();
  const timer = setTimeout(() => {
    const problem = `ffmpeg was stopped at its time limit of ${formatDuration(timeLimit)}`;
    deadline.abort(new Failure('retry', 'config', problem, 'Raise its timeLimit setting.'));
  }, timeLimit);
  try {
    return await work({ path, signal: AbortSignal.any([attempt.signal, deadline.signal]) });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { outcome, cause, message, remedy } = error;
    return { outcome, cause, error: remedy ? `${message}. ${remedy}` : message };
  } finally {
    clearTimeout(timer);
  }
}

export const sync = (attempt: RenditionAttempt) =>
  runAttempt(attempt, async (program) => {
    const { only } = attempt.spec;
    return only ? synced(await renderPoster(attempt, program, only)) : render(attempt, program);
  });

export const pieces: Pieces<FfmpegSettings, Rendition, Spec, Plan> = {
  make: (attempt, number) =>
    runAttempt(attempt, async (program) => {
      await makePiece(attempt, program, number);
      return { outcome: 'made' } as const;
    }),
  join: (attempt) => runAttempt(attempt, (program) => joinPieces(attempt, program)),
};
