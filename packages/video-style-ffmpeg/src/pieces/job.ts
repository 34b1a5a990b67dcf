import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Job, PreparedJob } from '../encode.js';
import type { StoredFile } from '../stored-file.js';
import type { PlannedAttempt } from './plan.js';
import { withAddresses } from './serve.js';

/** Runs work on the job that the plan describes, with an original that is read only where needed. */
export const withOriginal = <Result>(
  { plan, video, source }: Pick<PlannedAttempt, 'plan' | 'video'> & { source: StoredFile },
  job: PreparedJob,
  work: (job: Job) => Promise<Result>,
) =>
  withAddresses((addressOf) =>
    work({ ...job, original: { ...plan.original, video, file: addressOf(source) } }),
  );

/** Stores files for the joining, and deletes them here. */
export async function storePieceFiles(attempt: PlannedAttempt, folder: string, names: string[]) {
  for (const name of names) {
    await attempt.storePieceFile(name, join(folder, name));
    await rm(join(folder, name));
  }
}
