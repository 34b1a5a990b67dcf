import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { encode, tempDir } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { createProject, decode, probe } from '../support.js';
import {
  beeps,
  counterPicture,
  frameNumbers,
  frameTimes,
  hear,
  joinedRung,
  similarity,
} from './counter.js';

const h264 = '-c:v libx264 -preset veryfast -crf 10 -pix_fmt yuv420p';
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

const counter = (name, { rate = 25, seconds = 11, filter = 'null', args = h264 } = {}) =>
  encode(
    name,
    `-f lavfi -i ${counterPicture(rate, seconds)},${filter} -f lavfi -i ${beeps(seconds)} ${args}`,
  );

/** Makes a style's files in pieces of one segment, and gives their paths by name. */
async function inPieces(file, style = {}, pieceLength = '4s') {
  const project = await createProject({ default: style }, { pieceLength });
  await project.videoStyle.videos.add({ file });
  const reports = await project.finish();
  expect(reports.at(-1)).toMatchObject({ outcome: 'synced' });
  const paths = await project.renditions();
  const files = Object.fromEntries(paths.map((path) => [basename(path), path]));
  expect(Object.keys(files).join()).not.toContain('piece');
  return { files, folder: dirname(paths[0]), steps: reports.at(-1).piece?.steps };
}

async function expectEvenFrames(file, rate) {
  const times = await frameTimes(file);
  const errors = times.map((time, index) => Math.abs(time - times[0] - index / rate));
  expect(Math.max(...errors)).toBeLessThan(0.0011);
}

/** `start` is where in the original the file starts. The seams are every 4 seconds. */
async function expectSoundInStep(file, seconds, start = 0) {
  const { starts, largestJump } = await hear(file);
  const expected = range(0, 20)
    .map((second) => second + 0.5 - start)
    .filter((time) => time >= 0 && time < seconds);
  expect(starts).toHaveLength(expected.length);
  for (const [index, time] of expected.entries())
    expect(Math.abs(starts[index] - time)).toBeLessThan(0.012);
  // The hum itself moves by 0.0013 from one sample to the next.
  for (const seam of [4, 8]) expect(largestJump(seam)).toBeLessThan(0.02);
}

test('joins every codec and rung at 29.97 frames a second, with no trace of a seam', async () => {
  const rate = 30_000 / 1001;
  const original = await counter('a.mp4', { rate: '30000/1001' });
  const style = { codecs: ['av1', 'vp9', 'h264'], hls: { ladder: [48, 96] } };
  const { files, folder, steps } = await inPieces(original, style);
  const whole = await inPieces(original, style, '1h');
  expect([steps, whole.steps]).toEqual([5, undefined]);
  expect(Object.keys(files).toSorted()).toEqual(Object.keys(whole.files).toSorted());
  expect(await readFile(files['48p.m3u8'], 'utf8')).toBe(
    await readFile(whole.files['48p.m3u8'], 'utf8'),
  );
  const mp4 = await readFile(files['h264.mp4']);
  expect(mp4.indexOf('moov')).toBeLessThan(mp4.indexOf('mdat'));

  const names = ['h264.mp4', 'vp9.webm', 'av1.webm'];
  const rungs = [await joinedRung(folder, '48p'), await joinedRung(folder, '96p')];
  for (const file of [...names.map((name) => files[name]), ...rungs]) {
    expect(await frameNumbers(file)).toEqual(range(0, 330));
    await expectEvenFrames(file, rate);
    await expectSoundInStep(file, 11);
  }
  for (const name of names) {
    const [ours, inOnePass] = await Promise.all(
      [files, whole.files].map((made) => similarity(made[name], original)),
    );
    for (const seam of [120, 240]) {
      const lowest = (ssim) => Math.min(...ssim.slice(seam - 10, seam + 10));
      expect(lowest(ours), name).toBeGreaterThan(lowest(inOnePass) - 0.005);
    }
  }
});

test('gives joined files the length, the tracks and the key frames of those from one pass', async () => {
  const original = await counter('a.mp4');
  const style = { codecs: ['vp9', 'h264'], poster: false };
  const [{ files }, whole] = [
    await inPieces(original, style),
    await inPieces(original, style, '1h'),
  ];
  const traits = [
    'codec_name',
    'width',
    'height',
    'color_space',
    'r_frame_rate',
    'channels',
    'start_time',
  ];
  for (const name of ['h264.mp4', 'vp9.webm']) {
    const [ours, inOnePass] = [await probe(files[name]), await probe(whole.files[name])];
    expect(Number(ours.format.duration)).toBeCloseTo(Number(inOnePass.format.duration), 1);
    for (const track of ['video', 'audio'])
      for (const trait of traits)
        expect(ours[track][trait], `${name} ${track} ${trait}`).toBe(inOnePass[track][trait]);
    const late = await encode('late.mkv', `-ss 8.5 -i ${files[name]} -an -c copy`);
    expect(await frameNumbers(late)).toEqual(range(200, 275));
  }

  // Each entry of the WebM file's index has a time, the track 1 and the place of a cluster.
  const webm = (await readFile(files['vp9.webm'])).toString('hex');
  const [cluster, segmentStart] = ['1f43b675', webm.indexOf('114d9b74')];
  const cues = [
    ...webm.slice(0, webm.indexOf(cluster)).matchAll(/b386(.{12})b7..f7860{11}1f186(.{12})/g),
  ];
  expect(cues.map(([, time]) => Math.round(parseInt(time, 16) / 100))).toEqual([0, 40, 80]);
  for (const [, , place] of cues)
    expect(webm.startsWith(cluster, segmentStart + 2 * parseInt(place, 16))).toBe(true);
});

test('keeps the times of a last stretch that is too short for the encoder to reorder', async () => {
  const { files } = await inPieces(await counter('a.mp4', { rate: 1, seconds: 10 }));
  expect(await frameNumbers(files['h264.mp4'])).toEqual(range(0, 10));
  await expectEvenFrames(files['h264.mp4'], 1);
  await expectSoundInStep(files['h264.mp4'], 10);
});

test('keeps a sound in step that starts a moment after the picture', async () => {
  const inputs = `-f lavfi -i ${counterPicture(25, 11)} -itsoffset 0.08 -f lavfi -i ${beeps(10.9)}`;
  const original = await encode('a.mkv', `${inputs} ${h264} -c:a flac`);
  const { files, folder } = await inPieces(original, {
    codecs: ['vp9', 'h264'],
    hls: { ladder: [96] },
  });
  for (const file of [files['h264.mp4'], files['vp9.webm'], await joinedRung(folder, '96p')])
    await expectSoundInStep(file, 11, -0.08);
});

test.each([
  ['open GOPs of H.264', 'a.mp4', `${h264} -x264-params open-gop=1:keyint=21:scenecut=0:b-adapt=0`],
  [
    'open GOPs of HEVC',
    'a.mp4',
    '-c:v libx265 -preset ultrafast -crf 12 -x265-params keyint=21:log-level=error',
  ],
  ['a single key frame', 'a.mov', `${h264} -g 1000 -sc_threshold 0`],
  ['a gradual refresh', 'a.mp4', `${h264} -x264-params intra-refresh=1:keyint=80`],
  ['Matroska that starts late', 'a.mkv', `${h264} -g 30 -c:a flac -output_ts_offset 7`],
  [
    'WebM with no index',
    'a.webm',
    '-c:v libvpx -deadline realtime -b:v 1M -g 30 -c:a libopus -live 1',
  ],
])('has every frame of %s once', async (_, name, args) => {
  const original = await counter(name, { args });
  const { files, steps } = await inPieces(original);
  expect(steps).toBe(5);
  expect(await frameNumbers(files['h264.mp4'])).toEqual(range(0, 275));
  await expectSoundInStep(files['h264.mp4'], 11);
});

test('follows an edit list', async () => {
  const uncut = await counter('a.mp4', { seconds: 13, args: `${h264} -g 50` });
  const { files } = await inPieces(await encode('cut.mp4', `-ss 1.2 -i ${uncut} -c copy`));
  expect(await frameNumbers(files['h264.mp4'])).toEqual(range(30, 325));
  await expectSoundInStep(files['h264.mp4'], 11.8, 1.2);
});

test('shows a trim and nothing else, and takes the poster from it', async () => {
  const original = await counter('a.mp4', { seconds: 15, args: `${h264} -g 30` });
  const trim = { start: 2.2, duration: 10.4 };
  const style = { trim, hls: { ladder: [96] }, poster: { time: 5 } };
  const { files, folder } = await inPieces(original, style);
  for (const file of [files['h264.mp4'], await joinedRung(folder, '96p')]) {
    expect(await frameNumbers(file)).toEqual(range(55, 315));
    await expectSoundInStep(file, trim.duration, trim.start);
  }
  expect(await frameNumbers(files['poster.jpg'])).toEqual([180]);
});

test('keeps the timing of a variable rate, with a still that spans a whole piece', async () => {
  const isKept = (number) => number < 100 || (number >= 250 && number % 3 !== 1);
  const filter = "select='lt(n,100)+gte(n,250)*not(eq(mod(n,3),1))'";
  const original = await counter('a.mkv', {
    rate: 30,
    filter,
    args: `${h264} -g 30 -fps_mode vfr -c:a flac`,
  });
  const { files } = await inPieces(original);
  const onScreen = range(0, 330).map((frame) => range(0, frame + 1).findLast(isKept));
  expect(await frameNumbers(files['h264.mp4'])).toEqual(onScreen);
  await expectEvenFrames(files['h264.mp4'], 30);
  await expectSoundInStep(files['h264.mp4'], 11);
});

test('halves a high rate evenly across seams', async () => {
  const original = await counter('a.mkv', { rate: 100, args: `${h264} -g 70 -an` });
  const { files } = await inPieces(original);
  expect(await frameNumbers(files['h264.mp4'])).toEqual(range(0, 550).map((frame) => 2 * frame));
});

test('turns a rotated video upright', async () => {
  const bytes = await readFile(await counter('a.mp4', { args: `${h264} -g 30` }));
  // This is the track's matrix for a quarter turn clockwise, as a phone writes it.
  const matrix = bytes.lastIndexOf('tkhd', bytes.lastIndexOf('vmhd')) + 44;
  for (const [index, value] of [0, 1, 0, -1, 0].entries())
    bytes.writeInt32BE(value * 0x1_00_00, matrix + 4 * index);
  const original = join(await tempDir(), 'turned.mp4');
  await writeFile(original, bytes);
  const { files } = await inPieces(original);
  expect((await probe(files['h264.mp4'])).video).toMatchObject({ width: 96, height: 128 });
  expect(await frameNumbers(files['h264.mp4'], 'transpose=cclock')).toEqual(range(0, 275));
});

test.each([{}, { fit: 'cover', width: 128, height: 96 }])(
  'follows a change of size, in the style %j',
  async (style) => {
    const part = (name, filter) =>
      encode(
        name,
        `-f lavfi -i ${counterPicture(25, 11)},${filter},setpts=PTS-STARTPTS ${h264} -bf 0 -g 30`,
      );
    const parts = [
      await part('a.h264', 'trim=end_frame=140'),
      await part('b.h264', 'trim=start_frame=140,scale=64:48'),
    ];
    const original = await encode('a.mkv', `-r 25 -i concat:${parts.join('|')} -c copy`);
    const numbers = await frameNumbers((await inPieces(original, style)).files['h264.mp4']);
    // Cropping has ffmpeg rebuild its filters, which replaces the last frame before the change.
    if (style.fit) numbers[139] = 139;
    expect(numbers).toEqual(range(0, 275));
  },
);

test('holds the last picture until the sound ends, and chooses a poster among all pieces', async () => {
  const picture = "testsrc2=s=64x48:r=10:d=7,drawbox=t=fill:c=black:enable='lt(t,6)'";
  const original = await encode('a.mp4', `-f lavfi -i ${picture} -f lavfi -i ${beeps(13)} ${h264}`);
  const { files } = await inPieces(original, { poster: { time: 'auto' } });
  expect(await frameTimes(files['h264.mp4'])).toHaveLength(130);
  expect(
    (await decode(files['poster.jpg'], '-s 1x1 -pix_fmt gray -f rawvideo'))[0],
  ).toBeGreaterThan(30);
});

const mpeg2 = '-c:v mpeg2video -q:v 2 -bf 2 -g 15';

// These last long enough for the later pieces to seek.
test.each([
  ['MPEG-TS', 'a.ts', `${h264} -g 60 -c:a aac`],
  ['MPEG-TS whose clock wraps around', 'a.ts', `${mpeg2} -c:a mp2 -output_ts_offset 95425`],
  ['MPEG-TS with a single key frame', 'a.ts', `${h264} -g 9000 -sc_threshold 0 -c:a aac`],
  ['MPEG-PS', 'a.mpg', `${mpeg2} -c:a mp2`],
  ['FLV', 'a.flv', `${h264} -g 60 -c:a aac`],
  ['AVI', 'a.avi', '-c:v mpeg4 -q:v 2 -bf 2 -g 60 -c:a pcm_s16le'],
  ['AVI with H.264', 'a.avi', `${h264} -g 60 -c:a mp2`],
  ['WMV', 'a.wmv', '-c:v wmv2 -q:v 2 -g 60 -c:a wmav2'],
  ['MXF', 'a.mxf', `${mpeg2} -c:a pcm_s16le`],
])('makes of %s in pieces what it makes in one pass', async (_, name, args) => {
  const original = await counter(name, { seconds: 30, args });
  const style = { poster: false };
  const [pieces, whole] = [
    await inPieces(original, style, '8s'),
    await inPieces(original, style, '1h'),
  ];
  expect(pieces.steps).toBe(6);
  const [ours, inOnePass] = [pieces, whole].map(({ files }) => files['h264.mp4']);
  const numbers = await frameNumbers(ours);
  // The first and the last picture may stay on screen while the sound plays alone.
  expect(numbers.slice(numbers.lastIndexOf(0), numbers.indexOf(749) + 1)).toEqual(range(0, 750));
  expect(numbers.slice(0, 750)).toEqual((await frameNumbers(inOnePass)).slice(0, 750));
  const [heard, expected] = [await hear(ours), await hear(inOnePass)];
  expect(heard.starts).toEqual(expected.starts.map((time) => expect.closeTo(time, 2)));
});

test('shows a trim of MPEG-TS whose sound starts before its picture', async () => {
  const inputs = `-itsoffset 0.6 -f lavfi -i ${counterPicture(25, 20)} -f lavfi -i ${beeps(20.6)}`;
  const original = await encode('a.ts', `${inputs} ${h264} -g 60 -fps_mode passthrough -c:a aac`);
  const style = { trim: { start: 7, duration: 12 }, poster: { time: 5 } };
  const [{ files }, whole] = [
    await inPieces(original, style),
    await inPieces(original, style, '1h'),
  ];
  for (const name of ['h264.mp4', 'poster.jpg'])
    expect(await frameNumbers(files[name])).toEqual(await frameNumbers(whole.files[name]));
  const [heard, expected] = [await hear(files['h264.mp4']), await hear(whole.files['h264.mp4'])];
  expect(heard.starts).toEqual(expected.starts.map((time) => expect.closeTo(time, 2)));
});

test('makes a recording whose clock jumps in one pass', async () => {
  const half = await readFile(await counter('a.ts', { seconds: 6, args: `${h264} -an` }));
  const original = join(await tempDir(), 'twice.ts');
  await writeFile(original, [half, half]);
  const { files, steps } = await inPieces(original);
  expect(steps).toBeUndefined();
  expect(await frameNumbers(files['h264.mp4'])).toEqual([...range(0, 150), ...range(0, 150)]);
});
