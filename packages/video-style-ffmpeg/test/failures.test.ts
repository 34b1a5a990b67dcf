import { copyFile, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clip, tempDir } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { ffmpeg } from '../src/index.js';
import { createProject, run, wrapper } from './support.js';

async function attemptWith(options, { style = {}, file = clip({ seconds: 0.2 }) } = {}) {
  const project = await createProject({ default: style }, options);
  await project.videoStyle.videos.add({ file: await file });
  const [asset] = await project.work();
  return { ...project, asset };
}

const retried = (cause, error) => ({
  status: 'pending_sync',
  last_error_cause: cause,
  last_error: expect.stringMatching(error),
});

test('waits for a missing ffmpeg, and goes on once it is installed and retries are due', async () => {
  const path = join(await tempDir(), 'ffmpeg');
  const { asset, videoStyle, work } = await attemptWith({ path });
  expect(asset).toMatchObject(retried('config', /Cannot start ffmpeg.*VIDEO_STYLE_FFMPEG_PATH/));

  await symlink(await wrapper({}), path);
  expect(await work()).toMatchObject([{ status: 'pending_sync' }]);
  expect(await videoStyle.retries.makeDueNow()).toMatchObject({
    providers: [{ id: 'ffmpeg', count: 1 }],
  });
  expect(await work()).toMatchObject([{ status: 'synced' }]);
});

const hiding = (pattern) =>
  wrapper({
    always: `case "$*" in *-encoders*) ffmpeg "$@" | grep -vE '${pattern}'; exit 0;; esac`,
  });

test.each(['libvpx-vp9', 'libopus'])('waits for the missing encoder %s', async (encoder) => {
  const { asset } = await attemptWith(
    { path: await hiding(encoder) },
    { style: { codecs: ['vp9'] } },
  );
  expect(asset).toMatchObject(retried('config', `lacks the encoder ${encoder}`));
});

test('waits for a missing filter', async () => {
  const onEncode = `for last; do :; done; ffmpeg -v level+error -f lavfi -i color -vf absent "$last"; exit`;
  const { asset } = await attemptWith({ path: await wrapper({ onEncode }) });
  expect(asset).toMatchObject(retried('config', /No such filter.*Install a full build/));
});

test('waits while the program is no working ffmpeg', async () => {
  const { asset } = await attemptWith({ path: await wrapper({ always: 'exit 127' }) });
  expect(asset).toMatchObject(retried('config', /not a working ffmpeg: exit status 127/));
});

test
  .runIf(process.platform === 'linux')
  .each(['h264.mp4', 'vp9.webm', 'poster.jpg', '60p-0.m4s', '60p-init.mp4'])(
  'retries, and stores nothing, when the disk fills during %s',
  async (name) => {
    const onEncode = `for arg; do case "$arg" in */h264.mp4) ln -s /dev/full "$(dirname "\${arg#file:}")/${name}";; esac; done`;
    const style = { codecs: ['h264', 'vp9'], hls: { ladder: [60] } };
    const { asset, renditions } = await attemptWith(
      { path: await wrapper({ onEncode }) },
      { style },
    );
    expect(asset).toMatchObject(
      retried('config', /(No space left on device|unfinished)\. Free some/),
    );
    expect(await renditions()).toEqual([]);
  },
);

test('retries when something else kills ffmpeg', async () => {
  const { asset } = await attemptWith({ path: await wrapper({ onEncode: 'kill -9 $$' }) });
  expect(asset).toMatchObject(retried('interrupted', /SIGKILL/));
});

test("fails a video that cannot be decoded, with ffmpeg's telling line", async () => {
  const bytes = await readFile(
    await clip({ args: ['-metadata', 'title=No space left on device'] }),
  );
  const file = join(await tempDir(), 'damaged.mp4');
  await writeFile(file, bytes.fill(0xff, bytes.indexOf('mdat') + 4));
  const { asset, renditions } = await attemptWith({}, { file });
  expect(asset).toMatchObject({ status: 'failed', last_error_cause: 'source' });
  expect(asset.last_error).toMatch(/^ffmpeg cannot decode the original: Invalid NAL unit size/);
  expect(await renditions()).toEqual([]);
});

test.each([
  ['fails a video whose second half is lost', Infinity, 'failed'],
  ['encodes a video with a glitch', 40, 'synced'],
])('%s', async (_, length, status) => {
  const bytes = await readFile(await clip({ seconds: 2 }));
  const middle = Math.round((bytes.indexOf('mdat') + bytes.length) / 2);
  const file = join(await tempDir(), 'damaged.mp4');
  await writeFile(file, bytes.fill(0, middle, Math.min(bytes.length, middle + length)));
  expect((await attemptWith({}, { file })).asset).toMatchObject({ status });
});

test('reads no other file that the original names', async () => {
  const { videoStyle, storageDir, work } = await createProject();
  const file = await clip();
  await videoStyle.videos.add({ file });
  const stored = await readdir(storageDir, { recursive: true });
  const original = join(
    storageDir,
    stored.find((path) => path.endsWith('original.mp4')),
  );
  await copyFile(file, join(original, '../other.mp4'));
  const playlist = 'ffconcat version 1.0\nfile other.mp4\n';
  await writeFile(original, playlist.padEnd((await readFile(file)).length, '\n'));
  // Left to itself, ffmpeg follows the playlist.
  await run('ffmpeg', ['-v', 'error', '-i', original, '-f', 'null', '-']);

  expect(await work()).toMatchObject([
    { status: 'failed', last_error: expect.stringContaining('not on whitelist') },
  ]);
});

test.each([
  [{ preset: 'slow' }, /ffmpeg\(\).*preset/],
  [{ timeLimit: '30' }, /timeLimit: must be a number with a unit/],
  [{ concurrency: 0 }, /concurrency/],
])('refuses the options %j', (options, message) => {
  expect(() => ffmpeg(options)).toThrow(message);
});
