import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Job } from '../encode.js';
import { unfinished } from '../failure.js';
import { perSecond } from '../frame-rate.js';
import { noMetadata } from '../graph.js';
import { inputArguments } from '../input.js';
import { run, type Program } from '../run.js';
import { sizeOfWhole } from './boxes.js';
import type { Rung } from './ladder.js';
import { masterPlaylistText, mediaPlaylistText, type Variant } from './playlists.js';

export const masterPlaylist = { name: 'hls.m3u8', type: 'application/vnd.apple.mpegurl' };

const playlistNameOf = ({ name }: Rung) => `${name}.m3u8`;
const initNameOf = ({ name }: Rung) => `${name}-init.mp4`;

/** The arguments that copy the encoded tracks into segments, of which each key frame starts one. */
function segmentArguments({ rungs, folder }: Job): string[] {
  const files = [...new Set(rungs.flatMap((rung) => [rung.pictureFile, rung.soundFile]))];
  const outputs = rungs.flatMap((rung) => [
    ...['-map', `${files.indexOf(rung.pictureFile)}:v`],
    ...['-map', `${files.indexOf(rung.soundFile)}:a?`, '-c', 'copy', ...noMetadata],
    ...'-f hls -hls_time 0.1 -hls_playlist_type vod -hls_segment_type fmp4'.split(' '),
    // Browsers ignore edit lists, so the segments' own times keep picture and sound in step.
    ...['-hls_segment_options', 'movflags=+frag_discont:use_editlist=0:avoid_negative_ts=disabled'],
    ...['-hls_fmp4_init_filename', initNameOf(rung), '-hls_segment_filename'],
    `file:${join(folder.replaceAll('%', '%%'), `${rung.name}-%d.m4s`)}`,
    `file:${join(folder, playlistNameOf(rung))}`,
  ]);
  return ['-y', ...files.flatMap((file) => inputArguments(join(folder, file))), ...outputs];
}

async function measure(folder: string, rung: Rung): Promise<Variant> {
  const [playlistName, initName] = [playlistNameOf(rung), initNameOf(rung)];
  const listed = await readFile(join(folder, playlistName), 'utf8');
  if (!listed.includes('#EXT-X-ENDLIST')) throw unfinished('a playlist');
  const segments = [];
  for (const [, seconds, name = ''] of listed.matchAll(/^#EXTINF:([\d.]+),\s+(\S+)/gm)) {
    const bytes = await sizeOfWhole(join(folder, name), 'mdat');
    segments.push({ name, seconds: Number(seconds), bytes });
  }
  await sizeOfWhole(join(folder, initName), 'moov');
  return { playlistName, initName, init: await readFile(join(folder, initName)), segments };
}

/**
 * Cuts the encoded rungs into segments and writes their playlists. Gives the names of all the files
 * that the master playlist leads to.
 */
export async function packageStream(program: Program, job: Job): Promise<string[]> {
  const { original, rungs, folder } = job;
  await run(program, segmentArguments(job), {});
  const variants = await Promise.all(rungs.map((rung) => measure(folder, rung)));
  for (const variant of variants) {
    await writeFile(join(folder, variant.playlistName), mediaPlaylistText(variant));
  }
  const master = masterPlaylistText(variants, perSecond(original.frameRate));
  await writeFile(join(folder, masterPlaylist.name), master);
  return variants.flatMap(({ initName, segments, playlistName }) => [
    initName,
    ...segments.map(({ name }) => name),
    playlistName,
  ]);
}
