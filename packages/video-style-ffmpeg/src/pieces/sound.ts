import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formats } from '../codecs.js';
import type { Job, PreparedJob } from '../encode.js';
import { numberedPath } from '../files.js';
import { perSecond } from '../frame-rate.js';
import { clockArguments, noMetadata, seekArguments, seekTime } from '../graph.js';
import { inputArguments } from '../input.js';
import { run, type Program } from '../run.js';
import { soundGraphArguments, soundLabel } from '../sound-graph.js';
import { partOf } from '../timing.js';
import { handOverAsMade } from './hand-over.js';
import { storePieceFiles, withOriginal } from './job.js';
import type { PlannedAttempt } from './plan.js';

export const soundNameOf = (encoder: string, part: number | '%d') => `sound-${encoder}-${part}.mp4`;

/** This file is stored last, and has the number of parts for each encoder. */
export const soundPartsName = 'sound.json';

/** The codecs that share a container share their sound. */
const soundEncodersOf = ({ files }: PreparedJob) => [
  ...new Set(files.map(({ codec }) => formats[codec].audioEncoder)),
];

/** Each part says to the sample when it starts, and the first keeps the encoder's delay before 0. */
const partArguments = (seconds: number) => [
  ...['-avoid_negative_ts', 'disabled', '-f', 'segment', '-segment_time', String(seconds)],
  ...['-segment_format', 'mp4', '-segment_format_options'],
  'movflags=+faststart:movie_timescale=48000:write_btrt=0:avoid_negative_ts=disabled',
];

async function encodeSound(attempt: PlannedAttempt, program: Program, job: Job) {
  const { original, plan, folder } = job;
  const { start, duration } = partOf(original, plan.trim);
  const partSeconds = (attempt.plan.stretches[0]?.frames ?? 0) / perSecond(original.frameRate);
  const encoders = soundEncodersOf(job);
  const graph = soundGraphArguments(job, encoders.length);
  const outputs = encoders.flatMap((encoder, copy) => [
    ...['-map', soundLabel(copy), '-c:a', encoder, ...noMetadata, ...partArguments(partSeconds)],
    numberedPath(folder, soundNameOf(encoder, '%d')),
  ]);
  const seek = original.canSeek
    ? seekArguments(seekTime(original, start))
    : clockArguments(original);
  const input = [...seek, ...original.track.inputOptions, ...inputArguments(original.file)];
  await run(program, ['-progress', 'pipe:1', '-y', ...input, ...graph, ...outputs], {
    onOutput(line) {
      const microseconds = /^out_time_us=(\d+)/.exec(line)?.[1];
      if (microseconds) attempt.reportProgress(Number(microseconds) / 1e6 / duration);
    },
  });
}

/**
 * Encodes the sound in one run, because an encoder that starts anew leaves a click. What it has
 * encoded is stored in parts as it goes.
 */
export async function makeSound(attempt: PlannedAttempt, program: Program, job: PreparedJob) {
  const { plan, video } = attempt;
  if (!plan.original.sound) return;
  const { folder } = job;
  const encoders = soundEncodersOf(job);
  const handOver = (names: string[]) => storePieceFiles(attempt, folder, names);
  const counts = await handOverAsMade(
    attempt.source,
    encoders.map((encoder) => ({ folder, handOver, nameOf: (part) => soundNameOf(encoder, part) })),
    (source) =>
      withOriginal({ plan, video, source }, job, (opened) => encodeSound(attempt, program, opened)),
  );
  const parts = Object.fromEntries(encoders.map((encoder, index) => [encoder, counts[index]]));
  await writeFile(join(folder, soundPartsName), JSON.stringify(parts));
  await handOver([soundPartsName]);
}
