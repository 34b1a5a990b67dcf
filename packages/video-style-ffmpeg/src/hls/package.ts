import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Job } from '../encode.js';
import { unfinished } from '../failure.js';
import { masterPlaylist, numberedPath } from '../files.js';
import { perSecond, type FrameRate } from '../frame-rate.js';
import { noMetadata } from '../graph.js';
import { inputArguments } from '../input.js';
import { run, type Program } from '../run.js';
import { sizeOfWhole } from './segment-size.js';
import type { Rung } from './ladder.js';
import { masterPlaylistText, mediaPlaylistText, type Variant } from './playlists.js';

const playlistNameOf = ({ name }: Rung) => `${name}.m3u8`;
const initNameOf = ({ name }: Rung) => `${name}-init.mp4`;
export const segmentNameOf = ({ name }: Rung, number: number | '%d') => `${name}-${number}.m4s`;

/** The arguments that copy two inputs' tracks into a rung's segments, of which each key frame starts one. */
export function segmentArguments(
  rung: Rung,
  inputs: { picture: number; sound: number },
  folder: string,
): string[] {
  return [
    ...['-map', `${inputs.picture}:v`, '-map', `${inputs.sound}:a?`, '-c', 'copy', ...noMetadata],
    ...'-f hls -hls_time 0.1 -hls_playlist_type vod -hls_segment_type fmp4'.split(' '),
    // Browsers ignore edit lists, so the segments' own times keep picture and sound in step.
    ...['-hls_segment_options', 'movflags=+frag_discont:use_editlist=0:avoid_negative_ts=disabled'],
    ...['-hls_fmp4_init_filename', initNameOf(rung), '-hls_segment_filename'],
    numberedPath(folder, segmentNameOf(rung, '%d')),
    `file:${join(folder, playlistNameOf(rung))}`,
  ];
}

/**
 * Checks and measures a rung's segments, and writes its playlist. `stored` has the sizes of the
 * segments that have left the folder already.
 */
export async function finishRung(
  folder: string,
  rung: Rung,
  stored?: ReadonlyMap<string, number>,
): Promise<Variant> {
  const [playlistName, initName] = [playlistNameOf(rung), initNameOf(rung)];
  const listed = await readFile(join(folder, playlistName), 'utf8');
  if (!listed.includes('#EXT-X-ENDLIST')) throw unfinished('a playlist');
  const segments = [];
  for (const [, seconds, name = ''] of listed.matchAll(/^#EXTINF:([\d.]+),\s+(\S+)/gm)) {
    const bytes = stored?.get(name) ?? (await sizeOfWhole(join(folder, name), 'mdat'));
    segments.push({ name, seconds: Number(seconds), bytes });
  }
  await sizeOfWhole(join(folder, initName), 'moov');
  const variant = {
    playlistName,
    initName,
    init: await readFile(join(folder, initName)),
    segments,
  };
  await writeFile(join(folder, playlistName), mediaPlaylistText(variant));
  return variant;
}

export const filesOf = ({ initName, segments, playlistName }: Variant) => [
  initName,
  ...segments.map(({ name }) => name),
  playlistName,
];

export const writeMaster = (folder: string, variants: Variant[], rate: FrameRate) =>
  writeFile(join(folder, masterPlaylist.name), masterPlaylistText(variants, perSecond(rate)));

/**
 * Cuts the encoded rungs into segments and writes their playlists. Gives the names of all the files
 * that the master playlist leads to.
 */
export async function packageStream(program: Program, job: Job): Promise<string[]> {
  const { original, rungs, folder } = job;
  const files = [...new Set(rungs.flatMap((rung) => [rung.pictureFile, rung.soundFile]))];
  const inputs = files.flatMap((file) => inputArguments(join(folder, file)));
  const outputs = rungs.flatMap((rung) => {
    const [picture, sound] = [files.indexOf(rung.pictureFile), files.indexOf(rung.soundFile)];
    return segmentArguments(rung, { picture, sound }, folder);
  });
  await run(program, ['-y', ...inputs, ...outputs], {});
  const variants = await Promise.all(rungs.map((rung) => finishRung(folder, rung)));
  await writeMaster(folder, variants, original.frameRate);
  return variants.flatMap(filesOf);
}
