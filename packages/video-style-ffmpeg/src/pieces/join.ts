import { join } from 'node:path';
import type { Codec, OutputPlan, SplitOutcome } from 'video-style-core';
import { formats } from '../codecs.js';
import { prepareJob } from '../encode.js';
import { masterPlaylist, posterName, renditionOf, synced } from '../files.js';
import { writeMaster } from '../hls/package.js';
import { findPeakLimit } from '../hls/peaks.js';
import { choosePosterTime, type Sample } from '../poster-time.js';
import { takeFrame } from '../poster.js';
import type { Program } from '../run.js';
import { gatherPictures, gatherSounds, readJson, readOrMake } from './gather.js';
import { withOriginal } from './job.js';
import { pieceOfStretch, withRepeats, type Plan, type PlannedAttempt } from './plan.js';
import { handOver, storeMp4, storeRung, storeWebm, type Joining } from './store.js';
import { samplesNameOf } from './stretch.js';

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
  const rendition = renditionOf(spec, plan);
  await attempt.record(rendition);
  // The poster comes first, because it may replace a stretch whose files would then be open.
  if (plan.poster) await storePoster(joining, plan.poster);

  const pictures = await gatherPictures(attempt, program, files);
  const sounds = await gatherSounds(attempt, program);
  const tracksOf = (name: string, codec: Codec) =>
    [pictures.get(name), sounds.get(formats[codec].audioEncoder)].filter(
      (track) => track !== undefined,
    );

  const { frameRate } = attempt.plan.original;
  const peakLimit = findPeakLimit(
    { frameRate, quality: spec.quality },
    rungs.map((rung) => ({ rung, tracks: tracksOf(rung.pictureFile, 'h264') })),
    attempt.plan.peakLimit,
  );
  if (peakLimit) {
    const next = withRepeats(attempt.plan, peakLimit);
    const pieces = next.repeats.length - attempt.plan.repeats.length;
    return { outcome: 'split', pieces, plan: next } satisfies SplitOutcome<Plan>;
  }

  for (const codec of spec.codecs) {
    const { fileName } = formats[codec];
    const store = codec === 'h264' ? storeMp4 : storeWebm;
    await store(joining, fileName, tracksOf(fileName, codec));
  }
  const variants = [];
  for (const rung of rungs)
    variants.push(await storeRung(joining, rung, tracksOf(rung.pictureFile, 'h264')));
  if (spec.hls) {
    await writeMaster(folder, variants, frameRate);
    await handOver(joining, [masterPlaylist.name]);
  }
  return synced(rendition);
}
