import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { OutputPlan, SplitOutcome } from 'video-style-core';
import { formats } from '../codecs.js';
import { prepareJob, type PreparedJob } from '../encode.js';
import { Failure } from '../failure.js';
import { masterPlaylist, posterName, renditionOf, storeFiles, synced } from '../files.js';
import { noMetadata } from '../graph.js';
import { sizeOfWhole } from '../hls/segment-size.js';
import type { Rung } from '../hls/ladder.js';
import {
  filesOf,
  finishRung,
  segmentArguments,
  segmentNameOf,
  writeMaster,
} from '../hls/package.js';
import { findPeakLimit } from '../hls/peaks.js';
import { inputArguments } from '../input.js';
import type { Mp4Track } from '../mp4/read.js';
import { mp4Of, secondsOf } from '../mp4/write.js';
import { choosePosterTime, type Sample } from '../poster-time.js';
import { takeFrame } from '../poster.js';
import { run, type Listeners, type Program } from '../run.js';
import { bytesOf, type StoredFile } from '../stored-file.js';
import { planWebm, webmOf } from '../webm/head.js';
import { gatherPictures, gatherSounds, readJson, readOrMake } from './gather.js';
import { handOverAsMade } from './hand-over.js';
import { withOriginal } from './job.js';
import { pieceOfStretch, stretchesToRepeat, type Plan, type PlannedAttempt } from './plan.js';
import { withAddresses } from './serve.js';
import { samplesNameOf } from './stretch.js';

interface Joining {
  attempt: PlannedAttempt;
  program: Program;
  job: PreparedJob;
}

/** Stores files and deletes them here, to make room for the next. */
async function handOver({ attempt, job }: Joining, names: string[]): Promise<void> {
  await storeFiles(attempt, job.folder, names);
  for (const name of names) await rm(join(job.folder, name));
}

/** Has ffmpeg copy the tracks of an MP4 into another container. */
const remux = (program: Program, mp4: StoredFile, output: string[], listeners: Listeners = {}) =>
  withAddresses(async (addressOf) => {
    const input = ['-y', ...inputArguments(addressOf(mp4))];
    const { errors } = await run(program, [...input, ...output], listeners);
    // ffmpeg succeeds with a shorter video if it cannot read to the end.
    if (errors[0]) throw new Failure('retry', 'provider', `ffmpeg: ${errors[0]}`);
  });

async function storeMp4({ attempt }: Joining, name: string, tracks: Mp4Track[]): Promise<void> {
  const mp4 = mp4Of(tracks);
  await attempt.storeFile(name, { size: mp4.size, bytes: bytesOf(mp4) });
}

async function storeWebm({ attempt, program }: Joining, name: string, tracks: Mp4Track[]) {
  const mp4 = mp4Of(tracks);
  const output = ['-map', '0', '-c', 'copy', ...noMetadata, '-f', 'webm', 'pipe:1'];
  let planned = { head: Buffer.alloc(0), size: 0 };
  await remux(program, mp4, output, {
    async readOutput(stream) {
      planned = await planWebm(stream, secondsOf(tracks));
    },
  });
  const { head, size } = planned;
  await remux(program, mp4, output, {
    readOutput: (stream) => attempt.storeFile(name, { size, bytes: webmOf(head, stream) }),
  });
}

async function storeRung(joining: Joining, rung: Rung, tracks: Mp4Track[]) {
  const { folder } = joining.job;
  const sizes = new Map<string, number>();
  const segments = {
    folder,
    nameOf: (number: number) => segmentNameOf(rung, number),
    async handOver(names: string[]) {
      for (const name of names) sizes.set(name, await sizeOfWhole(join(folder, name), 'mdat'));
      await handOver(joining, names);
    },
  };
  const output = segmentArguments(rung, { picture: 0, sound: 0 }, folder);
  await handOverAsMade(mp4Of(tracks), [segments], (mp4) => remux(joining.program, mp4, output));
  const variant = await finishRung(folder, rung, sizes);
  await handOver(
    joining,
    filesOf(variant).filter((name) => !sizes.has(name)),
  );
  return variant;
}

async function storePoster(joining: Joining, planned: NonNullable<OutputPlan['poster']>) {
  const { attempt, program, job } = joining;
  const poster = { ...planned, fit: attempt.spec.fit };
  if (poster.auto) {
    const samples: Sample[][] = [];
    for (const index of attempt.plan.stretches.keys()) {
      const read = () => readJson<Sample[]>(attempt, samplesNameOf(index));
      samples.push(await readOrMake(attempt, program, pieceOfStretch(index), read));
    }
    poster.time = choosePosterTime(samples.flat(), poster.time);
  }
  await withOriginal(attempt, job, ({ original }) =>
    takeFrame(program, original, poster, join(job.folder, posterName)),
  );
  await handOver(joining, [posterName]);
}

/**
 * Joins the pieces into the rendition's files without encoding them again, or asks for the stretches
 * to be repeated in which a rung peaks too high.
 */
export async function joinPieces(attempt: PlannedAttempt, program: Program) {
  const job = await prepareJob(attempt, program);
  const { spec, plan, rungs, files, folder } = job;
  const joining = { attempt, program, job };
  // The poster comes first, because it may replace a stretch whose files would then be open.
  const rendition = renditionOf(spec, plan);
  await attempt.record(rendition);
  if (plan.poster) await storePoster(joining, plan.poster);

  const pictures = await gatherPictures(attempt, program, files);
  const sounds = await gatherSounds(attempt, program);
  const tracksOf = (name: string, { audioEncoder } = formats.h264) =>
    [pictures.get(name), sounds.get(audioEncoder)].filter((track) => track !== undefined);

  const { frameRate } = attempt.plan.original;
  const peakLimit = attempt.plan.peakLimit
    ? undefined
    : findPeakLimit(
        { frameRate, quality: spec.quality },
        rungs.map((rung) => ({ rung, tracks: tracksOf(rung.pictureFile) })),
      );
  if (peakLimit) {
    const next = { ...attempt.plan, peakLimit };
    const pieces = stretchesToRepeat(next).length;
    return { outcome: 'split', pieces, plan: next } satisfies SplitOutcome<Plan>;
  }

  for (const codec of spec.codecs) {
    const format = formats[codec];
    const store = codec === 'h264' ? storeMp4 : storeWebm;
    await store(joining, format.fileName, tracksOf(format.fileName, format));
  }
  const variants = [];
  for (const rung of rungs)
    variants.push(await storeRung(joining, rung, tracksOf(rung.pictureFile)));
  if (spec.hls) {
    await writeMaster(folder, variants, frameRate);
    await handOver(joining, [masterPlaylist.name]);
  }
  return synced(rendition);
}
