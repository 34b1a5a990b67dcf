import { limitedJob, prepareJob } from '../encode.js';
import type { Program } from '../run.js';
import { storePieceFiles, withOriginal } from './job.js';
import { soundPiece, stretchOfPiece, type PlannedAttempt } from './plan.js';
import { makeSound } from './sound.js';
import { encodeStretch } from './stretch.js';

/** Encodes the sound or one stretch of the picture, and stores it for the joining. */
export async function makePiece(attempt: PlannedAttempt, program: Program, number: number) {
  const { stretches, peakLimit } = attempt.plan;
  const job = { ...(await prepareJob(attempt, program)), peakLimit };
  if (number === soundPiece) return makeSound(attempt, program, job);
  const { index, isRepeat } = stretchOfPiece(attempt.plan, number);
  const names = await withOriginal(attempt, isRepeat ? limitedJob(job) : job, (opened) =>
    encodeStretch(program, opened, [index, stretches], (done) => attempt.reportProgress(done)),
  );
  await storePieceFiles(attempt, job.folder, names);
}
