import { readFile, writeFile } from 'node:fs/promises';
import { encode } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { audibleTenths, createProject, decode, probe, render, wrapper } from '../support.js';
import { counterPicture, frameNumbers } from './counter.js';

const picture = (seconds) => `-f lavfi -i testsrc2=s=64x48:r=10:d=${seconds}`;
const tone = (seconds = 0.5) => `-f lavfi -i sine=440:r=48000:d=${seconds}`;
const h264 = '-c:v libx264 -pix_fmt yuv420p';
const onePassAndPieces = ['1h', '4s'];

/** Syncs a file in a style of one codec, and gives the path of its rendition. */
async function renderIn(pieceLength, file, style = {}) {
  const project = await createProject({ default: { poster: false, ...style } }, { pieceLength });
  await project.videoStyle.videos.add({ file });
  expect((await project.finish()).at(-1)).toMatchObject({ outcome: 'synced' });
  return (await project.renditions())[0];
}

/** Whether a file is audible at each of some seconds, counted in its samples. */
async function isAudibleAt(file, seconds) {
  const heard = await audibleTenths(file);
  return seconds.map((second) => heard.includes(Math.round(10 * second)));
}

test.each(['mp4', 'mkv'])('keeps a gap in the sound of a %s file in every codec', async (type) => {
  const gap = `-af "aselect='not(between(t,3,5))'"`;
  const file = await encode(`gap.${type}`, `${picture(8)} ${tone(8)} ${gap} ${h264} -c:a aac`);
  const files = await render(file, { codecs: ['av1', 'vp9', 'h264'] });
  for (const made of [files.av1, files.vp9, files.h264]) {
    expect((await probe(made)).audio.channels).toBe(1);
    expect(await isAudibleAt(made, [2, 4, 6, 7.8])).toEqual([true, false, true, true]);
  }
});

const lateSound = `${picture(30)} -itsoffset 20 ${tone(10)}`;
const latePicture = `-itsoffset 20 ${picture(10)} ${tone(30)}`;

test.each(
  onePassAndPieces.flatMap((pieceLength) => [
    ['sound', 'ts', pieceLength, `${lateSound} ${h264} -c:a aac`, false],
    ['sound', 'mpg', pieceLength, `${lateSound} -r 25`, false],
    ['picture', 'ts', pieceLength, `${latePicture} ${h264} -c:a aac -fps_mode passthrough`, true],
  ]),
)('finds a %s that starts late in a %s file, in pieces of %s', async (...row) => {
  const [, extension, pieceLength, command, isHeardEarly] = row;
  const file = await encode(`late.${extension}`, `${command} -max_interleave_delta 0`);
  const made = await renderIn(pieceLength, file);
  expect(Number((await probe(made)).video.duration)).toBeCloseTo(30, 0);
  expect(await isAudibleAt(made, [19, 21, 29.5])).toEqual([isHeardEarly, true, true]);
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

const longGaps = (seconds, offset = 0) =>
  encode(
    'gaps.ts',
    `-f lavfi -i ${counterPicture(10, seconds)},select='not(between(t,20.05,31.95))' ${tone(seconds)} -af "aselect='not(between(t,5,17))'" ${h264} -bf 0 -g 10 -fps_mode vfr -c:a mp2 -max_interleave_delta 0 -output_ts_offset ${offset}`,
  );

test.each(onePassAndPieces)(
  'keeps long gaps in either track of MPEG-TS, in pieces of %s',
  async (length) => {
    const made = await renderIn(length, await longGaps(36));
    expect(await isAudibleAt(made, [4, 6, 16, 18, 35])).toEqual([true, false, false, true, true]);
    const numbers = await frameNumbers(made);
    // The variable rate becomes 30 frames a second.
    expect([19, 30, 34].map((second) => numbers[30 * second + 1])).toEqual([190, 200, 340]);
  },
);

test('closes a jump of the clock in MPEG-TS, and keeps the gaps beside it', async () => {
  const [file, later] = [await longGaps(36), await longGaps(3, 5000)];
  await writeFile(file, [await readFile(file), await readFile(later)]);
  const made = await renderIn('4s', file);
  expect(Number((await probe(made)).format.duration)).toBeCloseTo(39, 0);
  expect(await isAudibleAt(made, [4, 16, 18, 38])).toEqual([true, false, true, true]);
});

test.each(onePassAndPieces)(
  'keeps a late sound in step when its channels change, in pieces of %s',
  async (length) => {
    const parts = [
      await encode('a.ac3', `${tone(4)} -ac 2`),
      await encode('b.ac3', `${tone(5)} -ac 6`),
    ];
    const inputs = `${picture(12)} -itsoffset 3 -i concat:${parts.join('|')}`;
    const made = await renderIn(length, await encode('a.mkv', `${inputs} ${h264} -c:a copy`));
    expect((await decode(made, '-ac 1 -ar 100 -f u8')).length / 100).toBeCloseTo(12, 0);
    expect(await isAudibleAt(made, [0, 2.8, 3.1, 8, 11.8])).toEqual([
      false,
      false,
      true,
      true,
      true,
    ]);
  },
);

test.each(
  onePassAndPieces.flatMap((length) => [
    ['before it', 'gte(t,14)', length],
    ['after it', 'lt(t,1)', length],
    ['in a gap of it', 'not(between(t,1,14))', length],
  ]),
)('gives a trim no sound track if it lies %s, %s, in pieces of %s', async (_, kept, length) => {
  const file = await encode('a.mp4', `${picture(16)} ${tone(16)} -af "aselect='${kept}'" ${h264}`);
  const made = await renderIn(length, file, { trim: { start: 2, duration: 11 }, codecs: ['vp9'] });
  expect((await probe(made)).audio).toBeUndefined();
});
