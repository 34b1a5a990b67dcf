import { readFile, writeFile } from 'node:fs/promises';
import { encode } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { audibleTenths, createProject, decode, probe, render, secondsOf } from '../support.js';

const picture = (seconds = 0.5) => `-f lavfi -i testsrc2=s=64x48:r=10:d=${seconds}`;
const tone = (seconds = 0.5) => `-f lavfi -i sine=440:r=48000:d=${seconds}`;
const silence = '-f lavfi -i anullsrc=r=48000:cl=mono:d=0.5';
const h264 = '-c:v libx264 -pix_fmt yuv420p';

test.each([
  ['mp4', h264, { duration: 3 }],
  ['mp4', h264, { start: 2, duration: 3 }],
  ['mkv', h264, { start: 2, duration: 3 }],
  ['ts', h264, { start: 2, duration: 3 }],
  ['avi', '', { start: 2, duration: 3 }],
])('trims a %s file whose sound outlasts its picture %s %j', async (extension, codec, trim) => {
  const file = await encode(`idle.${extension}`, `${picture(1)} ${tone(8)} ${codec}`);
  const { h264, poster, video } = await render(file, { trim });
  expect(video.duration).toBeCloseTo(8, 0);
  expect(await secondsOf(h264)).toBeCloseTo(3, 1);
  expect(Number((await probe(h264)).video.duration)).toBeCloseTo(3, 1);
  expect((await audibleTenths(h264)).length).toBeGreaterThanOrEqual(30);
  expect((await probe(poster)).video.width).toBe(64);
});

test('keeps the sound that comes before and after the picture', async () => {
  const file = await encode('late.mkv', `-itsoffset 2 ${picture(1)} ${tone(4)} ${h264}`);
  const { h264: made, video } = await render(file);
  expect(video.duration).toBeCloseTo(4, 1);
  expect(Number((await probe(made)).video.duration)).toBeCloseTo(4, 0);
  expect((await audibleTenths(made)).length).toBeGreaterThanOrEqual(40);
});

test("keeps an AVCHD camcorder's sound", async () => {
  const options = '-c:a pcm_bluray -f mpegts -mpegts_m2ts_mode 1';
  const files = await render(await encode('a.mts', `${picture()} ${tone()} ${h264} ${options}`));
  expect(await audibleTenths(files.h264)).toContain(2);
});

/** Gives the first sound track, which is ALAC, the name of a codec that ffmpeg cannot decode. */
async function withSpatialAudio(command) {
  const file = await encode('phone.mov', `${command} -c:a:0 alac ${h264}`);
  const bytes = (await readFile(file, 'latin1')).replaceAll('alac', 'apac');
  await writeFile(file, bytes, 'latin1');
  return file;
}

const twoTracks = `${picture()} ${silence} ${tone()} -map 0 -map 1 -map 2 -c:a aac`;

test.each([
  ['the second track if it cannot decode the first', () => withSpatialAudio(twoTracks)],
  [
    'the default track',
    () => encode('a.mkv', `${twoTracks} ${h264} -disposition:a:0 0 -disposition:a:1 default`),
  ],
])('takes the sound of %s', async (_, original) => {
  expect(await audibleTenths((await render(await original())).h264)).toContain(2);
});

test('makes no silent rendition of a video whose only sound it cannot decode', async () => {
  const { videoStyle, work } = await createProject({ loud: {}, muted: { audio: false } });
  await videoStyle.videos.add({ file: await withSpatialAudio(`${picture()} ${tone()}`) });
  const synced = (await work()).filter(({ status }) => status === 'synced');
  expect(synced).toMatchObject([{ spec: { audio: false } }]);
});

test.each([
  ['ambisonic', 'a.mkv', 'pan=4C|c0=c0 -c:a libopus -mapping_family 2'],
  ['ten-channel', 'a.mkv', 'pan=10C|c3=c0|c8=c0 -c:a pcm_s16le'],
  ['sixteen-channel', 'a.mov', 'pan=16C|c0=c0|c2=c0|c3=c0|c15=c0 -c:a pcm_s16le'],
])('mixes %s sound down to stereo', async (_, name, options) => {
  const command = `${picture()} ${tone()} ${h264} -af volume=6,${options}`;
  const { h264: made } = await render(await encode(name, command), { poster: false });
  expect((await probe(made)).audio.channels).toBe(2);
  for (const channel of [0, 1]) expect(await audibleTenths(made, channel)).toContain(2);
});

test.each(['mp4', 'mkv'])('encodes the real track of a %s file with a thumbnail', async (type) => {
  const thumbnail = '-f lavfi -i color=red:s=128x128:r=10:d=0.1';
  const file = await encode(`a.${type}`, `${thumbnail} ${picture()} -map 0 -map 1 ${h264}`);
  const { h264: made, video } = await render(file);
  expect(video).toMatchObject({ width: 64, height: 48, duration: 0.5 });
  expect(await decode(made, '-vf scale=1:1 -pix_fmt gray -f rawvideo')).toHaveLength(5);
});
