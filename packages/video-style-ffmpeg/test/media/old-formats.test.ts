import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { encode } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { audibleTenths, createProject, probe, render, secondsOf } from '../support.js';
import { counterPicture, frameNumbers } from './counter.js';

const source = '-f lavfi -i testsrc2=s=160x120:r=25:d=1 -f lavfi -i sine=r=48000:d=1';

test.each([
  ['avi', '', 160],
  ['wmv', '', 160],
  ['flv', '-ar 44100', 160],
  ['mpg', '', 160],
  ['ogv', '-c:v libvpx -c:a libopus', 160],
  ['mxf', '', 160],
  ['dv', '-target pal-dv', 768],
  ['ts', '-c:v mpeg2video', 160],
])('takes a whole .%s file, and offers only its rendition', async (extension, options, width) => {
  const style = { width: 80, trim: { start: 0.4, duration: 0.4 } };
  const { videoStyle, work, renditions } = await createProject({ default: style });
  const file = await encode(`old.${extension}`, `${source} ${options}`);
  const bytes = await readFile(file);
  const half = Readable.from([bytes.subarray(0, Math.floor(bytes.length * 0.55) | 1)]);
  await expect(videoStyle.videos.add({ stream: half })).rejects.toMatchObject({
    code: 'truncated_video',
  });

  const video = await videoStyle.videos.add({ file });
  const duration = expect.closeTo(1, 0.7);
  expect(video).toMatchObject({ extension, width, height: width * 0.75, duration, hasAudio: true });
  expect(await videoStyle.deliver(video.id)).toMatchObject({ ready: false, sources: [] });
  expect(await work()).toMatchObject([{ status: 'synced', last_error: null }]);
  expect((await videoStyle.deliver(video.id)).sources).toMatchObject([{ type: 'video/mp4' }]);

  const made = (await renditions()).find((path) => path.endsWith('.mp4'));
  expect((await probe(made)).video).toMatchObject({ width: 80, height: 60, nb_frames: '10' });
  expect(await secondsOf(made)).toBeCloseTo(0.4, 1);
  expect(await audibleTenths(made)).toContain(2);
});

test('keeps the last frames of a slow AVI file whose frames are reordered', async () => {
  const file = await encode('slow.avi', `-f lavfi -i ${counterPicture(2, 6)} -c:v libx264`);
  expect((await frameNumbers((await render(file)).h264)).slice(-3)).toEqual([9, 10, 11]);
});

test('refuses a WMA file as audio only', async () => {
  const { videoStyle } = await createProject();
  const stream = createReadStream(await encode('song.wma', '-f lavfi -i sine=d=0.2'));
  await expect(videoStyle.videos.add({ stream })).rejects.toMatchObject({ code: 'audio_only' });
});

test('says that ffmpeg is missing only for a file that needs it', async () => {
  const { videoStyle } = await createProject({ default: {} }, { path: '/absent/ffmpeg' });
  const file = await encode('old.avi', source);
  await expect(videoStyle.videos.add({ file })).rejects.toMatchObject({
    code: 'unsupported_format',
    message: expect.stringMatching(/is AVI.*Cannot start ffmpeg.*VIDEO_STYLE_FFMPEG_PATH/),
  });
  const stream = Readable.from([Buffer.from('Some notes')]);
  await expect(videoStyle.videos.add({ stream })).rejects.toMatchObject({ code: 'not_a_video' });
});
