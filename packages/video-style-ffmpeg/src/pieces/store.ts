// These functions store joined tracks as a rendition's files, none of which is ever whole on the disk.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PreparedJob } from '../encode.js';
import { Failure } from '../failure.js';
import { storeFiles } from '../files.js';
import { noMetadata } from '../graph.js';
import type { Rung } from '../hls/ladder.js';
import { filesOf, finishRung, segmentArguments, segmentNameOf } from '../hls/package.js';
import { sizeOfWhole } from '../hls/segment-size.js';
import { inputArguments } from '../input.js';
import type { Mp4Track } from '../mp4/read.js';
import { mp4Of, secondsOf } from '../mp4/write.js';
import { run, type Listeners, type Program } from '../run.js';
import { bytesOf, type StoredFile } from '../stored-file.js';
import { planWebm, webmOf } from '../webm/head.js';
import { handOverAsMade } from './hand-over.js';
import type { PlannedAttempt } from './plan.js';
import { withAddresses } from './serve.js';

export interface Joining {
  attempt: PlannedAttempt;
  program: Program;
  job: PreparedJob;
}

/** Stores files and deletes them here, to make room for the next. */
export async function handOver({ attempt, job }: Joining, names: string[]): Promise<void> {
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

export async function storeMp4(
  { attempt }: Joining,
  name: string,
  tracks: Mp4Track[],
): Promise<void> {
  const mp4 = mp4Of(tracks);
  await attempt.storeFile(name, { size: mp4.size, bytes: bytesOf(mp4) });
}

export async function storeWebm({ attempt, program }: Joining, name: string, tracks: Mp4Track[]) {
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

export async function storeRung(joining: Joining, rung: Rung, tracks: Mp4Track[]) {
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
