import pMap from 'p-map';
import { Failure } from '../failure.js';
import type { VideoFile } from '../files.js';
import { appendPictures, appendSounds } from '../mp4/append.js';
import { boxAt } from '../mp4/boxes.js';
import { readMp4Track, samplesPath, type Mp4Track } from '../mp4/read.js';
import type { Program } from '../run.js';
import type { StoredFile } from '../stored-file.js';
import { makePiece } from './make.js';
import { pieceOfStretch, soundPiece, type PlannedAttempt } from './plan.js';
import { soundNameOf, soundPartsName } from './sound.js';
import { stretchNameOf } from './stretch.js';

const readsAtOnce = { concurrency: 8 };

const lost = (name: string) => new Failure('retry', 'config', `The storage has lost ${name}`);

const isComplete = <Item>(items: (Item | undefined)[]): items is Item[] =>
  items.every((item) => item !== undefined);

/** Reads from a piece's files, and first makes that piece again if `read` finds one of them lost. */
export async function readOrMake<Found>(
  attempt: PlannedAttempt,
  program: Program,
  number: number,
  read: () => Promise<Found | undefined>,
): Promise<Found> {
  const found = (await read()) ?? (await makePiece(attempt, program, number).then(read));
  if (found === undefined) throw lost(`piece ${number}`);
  return found;
}

export async function readJson<Content>(attempt: PlannedAttempt, name: string) {
  const file = await attempt.openPieceFile(name);
  return file && (JSON.parse(String(await file.read(0, file.size))) as Content);
}

/** Gives the sound of each encoder as one track. */
export async function gatherSounds(attempt: PlannedAttempt, program: Program) {
  const sounds = new Map<string, Mp4Track>();
  if (!attempt.plan.original.sound) return sounds;
  async function openParts() {
    const counts = await readJson<Record<string, number>>(attempt, soundPartsName);
    const parts = new Map<string, StoredFile[]>();
    for (const [encoder, length] of Object.entries(counts ?? {})) {
      const names = Array.from({ length }, (_, part) => soundNameOf(encoder, part));
      const files = await pMap(names, (name) => attempt.openPieceFile(name), readsAtOnce);
      if (!isComplete(files)) return undefined;
      parts.set(encoder, files);
    }
    return counts && parts;
  }
  for (const [encoder, files] of await readOrMake(attempt, program, soundPiece, openParts)) {
    const tracks = await pMap(files, (file) => readMp4Track(file, 'sound'), readsAtOnce);
    const heard = tracks.filter((track) => track !== undefined);
    if (heard.length > 0) sounds.set(encoder, appendSounds(heard));
  }
  return sounds;
}

/** Gives the boxes with which decoders are set up for a stretch's tracks. A joined track has only one. */
const setupOf = (tracks: Mp4Track[] | undefined) =>
  tracks
    ?.map(({ description }) => {
      const entry = boxAt(description, `${samplesPath}/stsd`);
      const type = /avcC|vpcC|av1C/.exec(entry.toString('latin1'))?.index;
      return type ? entry.toString('hex', type, type - 4 + entry.readUInt32BE(type - 4)) : '';
    })
    .join();

const commonest = (setups: (string | undefined)[]) =>
  setups
    .filter((setup) => setup !== undefined)
    .map((setup) => ({ setup, count: setups.filter((other) => other === setup).length }))
    .toSorted((a, b) => b.count - a.count)[0]?.setup;

/**
 * Gives the picture of each file as one track, by name. Stretches from different builds of ffmpeg may
 * need different setups of the decoder. The odd ones are made again here, and the others too if they
 * then still differ.
 */
export async function gatherPictures(
  attempt: PlannedAttempt,
  program: Program,
  files: VideoFile[],
) {
  async function readStretch(index: number): Promise<Mp4Track[] | undefined> {
    const tracks = [];
    for (const { name } of files) {
      const file = await attempt.openPieceFile(stretchNameOf(index, name));
      tracks.push(file && (await readMp4Track(file, 'picture')));
    }
    return isComplete(tracks) ? tracks : undefined;
  }
  const stretches = await pMap(attempt.plan.stretches.keys(), readStretch, readsAtOnce);
  const setups = stretches.map(setupOf);
  const madeHere = new Set<number>();
  let wanted = commonest(setups);
  for (;;) {
    const odd = setups.findIndex(
      (setup, index) => (setup === undefined || setup !== wanted) && !madeHere.has(index),
    );
    if (odd === -1) break;
    await makePiece(attempt, program, pieceOfStretch(odd));
    stretches[odd] = await readStretch(odd);
    if (madeHere.add(odd).size === 1) wanted = setupOf(stretches[odd]);
  }
  return new Map(
    files.map(({ name }, position) => {
      const parts = stretches.map((tracks) => tracks?.[position]);
      if (!isComplete(parts)) throw lost(`a piece of ${name}`);
      return [name, appendPictures(parts, attempt.plan.original.frameRate)];
    }),
  );
}
