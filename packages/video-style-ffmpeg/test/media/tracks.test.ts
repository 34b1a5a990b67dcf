import { readFile, writeFile } from 'node:fs/promises';
import { encode } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import {
  audibleTenths,
  createProject,
  decode,
  probe,
  render,
  secondsOf,
  wrapper,
} from '../support.js';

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

test.each(['mp4', 'mkv'])('keeps a gap in the sound of a %s file in every codec', async (type) => {
  const gap = `-af "aselect='not(between(t,3,5))'"`;
  const file = await encode(`gap.${type}`, `${picture(8)} ${tone(8)} ${gap} ${h264} -c:a aac`);
  const files = await render(file, { codecs: ['av1', 'vp9', 'h264'] });
  for (const made of [files.av1, files.vp9, files.h264]) {
    expect((await probe(made)).audio.channels).toBe(1);
    const heard = await audibleTenths(made);
    expect([20, 40, 60, 78].map((tenth) => heard.includes(tenth))).toEqual([
      true,
      false,
      true,
      true,
    ]);
  }
});

const lateSound = `${picture(30)} -itsoffset 20 ${tone(10)}`;
const latePicture = `-itsoffset 20 ${picture(10)} ${tone(30)}`;

test.each(
  ['1h', '8s'].flatMap((pieceLength) => [
    ['sound', 'ts', pieceLength, `${lateSound} ${h264} -c:a aac`, false],
    ['sound', 'mpg', pieceLength, `${lateSound} -r 25`, false],
    ['picture', 'ts', pieceLength, `${latePicture} ${h264} -c:a aac -fps_mode passthrough`, true],
  ]),
)('finds a %s that starts late in a %s file, in pieces of %s', async (...row) => {
  const [, extension, pieceLength, command, isHeardEarly] = row;
  const project = await createProject({ default: { poster: false } }, { pieceLength });
  const file = await encode(`late.${extension}`, `${command} -max_interleave_delta 0`);
  await project.videoStyle.videos.add({ file });
  expect((await project.finish()).at(-1)).toMatchObject({ outcome: 'synced' });
  const [made] = await project.renditions();
  expect(Number((await probe(made)).video.duration)).toBeCloseTo(30, 0);
  const heard = await audibleTenths(made);
  expect([190, 210, 295].map((tenth) => heard.includes(tenth))).toEqual([isHeardEarly, true, true]);
});

test('makes no silent rendition of a recording whose sound starts beyond the search', async () => {
  // A smaller limit spares the test a file of that size.
  const always = 'for word; do shift; [ "$word" = 256Mi ] && word=9k; set -- "$@" "$word"; done';
  const { videoStyle, work } = await createProject(undefined, { path: await wrapper({ always }) });
  const command = `${lateSound} ${h264} -c:a aac -max_interleave_delta 0`;
  await videoStyle.videos.add({ file: await encode('late.ts', command) });
  expect(await work()).toMatchObject([
    { status: 'failed', last_error: expect.stringContaining('only after the first 256 MiB') },
  ]);
});

test('takes a recording that announces a sound track and has no data for it', async () => {
  const file = await encode('a.ts', `${picture(2)} ${tone()} ${h264} -c:a aac -bsf:a noise=drop=1`);
  const { video, audio } = await probe((await render(file)).h264);
  expect([video.nb_frames, audio]).toEqual(['20', undefined]);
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
