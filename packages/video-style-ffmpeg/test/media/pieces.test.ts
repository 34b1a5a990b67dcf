import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createVideoStyle } from 'video-style-core';
import { encode, tempDir } from 'video-style-test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderStorage } from '../../../video-style-core/src/storage/folder.js';
import { ffmpeg } from '../../src/index.js';
import { createProject, wrapper } from '../support.js';
import { beeps, counterPicture, frameNumbers, hear, joinedRung } from './counter.js';

const options = { pieceLength: '4s' };
const styles = { default: { poster: false } };
const counter = () => encode('a.mp4', `-f lavfi -i ${counterPicture(10, 12)} -g 20 -crf 10`);
const allFrames = Array.from({ length: 120 }, (_, number) => number);

/** Opens a worker whose storage, like a bucket, has no local files, and shows its reads and writes. */
function openWithRemoteStorage({ database, storageDir }, ownStyles, { onRead, onWrite, ...own }) {
  const folder = folderStorage(storageDir);
  const read = async (key, given) => (onRead?.(key, given?.range), folder.read(key, given));
  const write = async (key, ...rest) => (await onWrite?.(key), folder.write(key, ...rest));
  const storage = { ...folder, localPath: undefined, read, write };
  const plugins = [ffmpeg({ ...options, ...own })];
  const worker = createVideoStyle({
    databaseUrl: database.url,
    storage,
    plugins,
    styles: ownStyles,
  });
  onTestFinished(() => worker.close());
  return worker;
}

test('a piece reads only its part of the original', async () => {
  const picture = 'testsrc2=s=480x360:r=10:d=60,noise=alls=100:allf=t';
  const file = await encode('a.mov', `-f lavfi -i ${picture} -c:v mjpeg -q:v 1 -qmin 1`);
  const small = { default: { width: 32, poster: false } };
  const project = await createProject(small, options);
  await project.videoStyle.videos.add({ file });
  const { size } = await stat(file);
  let bytes = 0;
  const worker = openWithRemoteStorage(project, small, {
    onRead(key, range) {
      if (key.includes('original')) bytes += range ? range.end - range.start + 1 : size;
    },
  });
  for (let step = 0; step < 8; step += 1) {
    bytes = 0;
    await project.work(worker);
  }
  expect(bytes).toBeGreaterThan(size / 15);
  expect(bytes).toBeLessThan(size / 3);
});

test('a storage that fails in mid-piece leaves no frozen picture', async () => {
  const picture = `${counterPicture(10, 12)},noise=alls=30:allf=t`;
  const file = await encode('a.mp4', `-f lavfi -i ${picture} -g 20 -qp 0 -movflags +faststart`);
  const project = await createProject(styles, options);
  await project.videoStyle.videos.add({ file });
  await project.work();
  const worker = openWithRemoteStorage(project, styles, {
    onRead(_, range) {
      if (range.start > 0) throw new Error('The bucket is down');
    },
  });
  expect((await project.finish(worker)).at(-1)).toMatchObject({
    ...{ outcome: 'retry', cause: 'config', error: expect.stringContaining('The bucket is down') },
  });
  await project.videoStyle.retries.makeDueNow();
  await project.finish();
  expect(await frameNumbers((await project.renditions())[0])).toEqual(allFrames);
});

const stream = { default: { hls: { ladder: [96] }, poster: false } };

/** Syncs a file, and gives the names that the worker's disk held at each write to the storage. */
async function filesOnDiskAtWrites(file, style, pieceLength) {
  const project = await createProject({ default: style });
  await project.videoStyle.videos.add({ file });
  const temp = await tempDir();
  vi.stubEnv('TMPDIR', temp);
  onTestFinished(() => vi.unstubAllEnvs());
  const writes = [];
  async function onWrite(key) {
    const entries = await readdir(temp, { recursive: true, withFileTypes: true });
    writes.push({ key, names: entries.filter((entry) => entry.isFile()).map(({ name }) => name) });
  }
  const worker = openWithRemoteStorage(project, { default: style }, { onWrite, pieceLength });
  expect((await project.finish(worker)).at(-1)).toMatchObject({ outcome: 'synced' });
  return { writes, folder: dirname((await project.renditions())[0]) };
}

test('the joining stores an MP4 and a WebM file with nothing on the disk', async () => {
  const style = { codecs: ['vp9', 'h264'], poster: false };
  const { writes } = await filesOnDiskAtWrites(await counter(), style, '4s');
  expect(writes.filter(({ key }) => /\/(vp9\.webm|h264\.mp4)$/.test(key))).toMatchObject([
    { names: [] },
    { names: [] },
  ]);
});

test('the disk holds only a part of the sound and of a rung at a time', async () => {
  // The files must be several times as large as the largest read.
  const picture = `${counterPicture(10, 240)},noise=alls=60:allf=t`;
  const file = await encode(
    'a.mp4',
    `-f lavfi -i ${picture} -f lavfi -i sine=d=240 -preset ultrafast -g 20 -qp 0`,
  );
  const { writes, folder } = await filesOnDiskAtWrites(
    file,
    { ...stream.default, quality: 100 },
    '20s',
  );
  const mostAtOnce = (pattern) =>
    Math.max(...writes.map(({ names }) => names.filter((name) => pattern.test(name)).length));
  // The sound has 12 parts, and the rung 60 segments.
  expect(mostAtOnce(/^sound-aac/)).toSatisfy((count) => count > 0 && count < 8);
  expect(mostAtOnce(/m4s$/)).toSatisfy((count) => count > 0 && count < 40);
  const rung = await joinedRung(folder, '96p');
  expect(await frameNumbers(rung)).toEqual(Array.from({ length: 2400 }, (_, number) => number));
});

test('a storage that refuses a WebM file ends its ffmpeg, and the retry mends it', async () => {
  const webm = { default: { codecs: ['vp9'], poster: false } };
  const project = await createProject(webm, options);
  await project.videoStyle.videos.add({ file: await counter() });
  const worker = openWithRemoteStorage(project, webm, {
    onWrite(key) {
      if (key.endsWith('.webm')) throw new Error('The bucket is down');
    },
  });
  expect((await project.finish(worker)).at(-1)).toMatchObject({
    ...{ outcome: 'retry', cause: 'config', error: expect.stringContaining('The bucket is down') },
  });
  await project.videoStyle.retries.makeDueNow();
  expect(await project.finish()).toMatchObject([{ outcome: 'synced' }]);
  expect(await frameNumbers((await project.renditions())[0])).toEqual(allFrames);
});

test('a WebM file whose ffmpeg is killed while it is stored does not appear', async () => {
  // The second stream is the one that is stored. It breaks off after some of its bytes.
  const breakOff = `[ -e "$0.ran" ] && { ffmpeg "$@" | head -c 9000; kill -9 $$; }; touch "$0.ran"`;
  const path = await wrapper({ always: `case "$*" in *webm*) ${breakOff} ;; esac` });
  const project = await createProject(
    { default: { codecs: ['vp9'], poster: false } },
    { ...options, path },
  );
  await project.videoStyle.videos.add({ file: await counter() });
  expect((await project.finish()).at(-1)).toMatchObject({ outcome: 'retry', cause: 'interrupted' });
  expect((await project.renditions()).filter((name) => name.includes('.webm'))).toEqual([]);
});

test('the joining makes the sound again if one of its parts is lost', async () => {
  const file = await encode(
    'a.mp4',
    `-f lavfi -i ${counterPicture(10, 12)} -f lavfi -i ${beeps(12)}`,
  );
  const project = await createProject(styles, options);
  await project.videoStyle.videos.add({ file });
  for (let step = 0; step < 5; step += 1) await project.work();
  await rm((await project.renditions()).find((path) => path.endsWith('sound-aac-1.mp4')));
  expect(await project.finish()).toMatchObject([{ outcome: 'synced' }]);
  expect((await hear((await project.renditions())[0])).starts).toHaveLength(12);
});

test('a storage that refuses an early segment fails the joining, and the retry mends it', async () => {
  const file = await encode('a.mp4', `-f lavfi -i ${counterPicture(10, 24)} -g 20 -crf 10`);
  const project = await createProject(stream, options);
  await project.videoStyle.videos.add({ file });
  const worker = openWithRemoteStorage(project, stream, {
    onWrite(key) {
      if (key.endsWith('96p-0.m4s')) throw new Error('The bucket is down');
    },
  });
  expect((await project.finish(worker)).at(-1)).toMatchObject({
    ...{ outcome: 'retry', cause: 'config', error: expect.stringContaining('The bucket is down') },
  });
  await project.videoStyle.retries.makeDueNow();
  expect(await project.finish()).toMatchObject([{ outcome: 'synced' }]);
  const rung = await joinedRung(dirname((await project.renditions())[0]), '96p');
  expect(await frameNumbers(rung)).toHaveLength(240);
});

test.each([
  ['the odd piece', false, 1],
  ['the other pieces, if the joining worker is the odd one', true, 3],
])('where builds of ffmpeg differ, the joining makes %s again', async (_, isOddJoiner, encodes) => {
  // This build's encoder writes other parameter sets, which the decoder of the usual ones cannot follow.
  const other = `for word; do shift; [ "$word" = -preset ] && set -- "$@" -coder cavlc; set -- "$@" "$word"; done`;
  const log = 'echo >> "$0.log"';
  const [usual, odd] = [
    await wrapper({ onEncode: log }),
    await wrapper({ onEncode: `${log}; ${other}` }),
  ];
  const project = await createProject(styles, { ...options, path: usual });
  const oddWorker = project.open(styles, { ...options, path: odd });
  await project.videoStyle.videos.add({ file: await counter() });
  for (const worker of [undefined, undefined, oddWorker, undefined, undefined])
    await project.work(worker);

  const count = async () => (await readFile(`${isOddJoiner ? odd : usual}.log`)).length;
  const before = await count();
  expect(await project.work(isOddJoiner ? oddWorker : undefined)).toMatchObject([
    { status: 'synced' },
  ]);
  expect((await count()) - before).toBe(encodes);
  expect(await frameNumbers((await project.renditions())[0])).toEqual(allFrames);
});

test('the pieces of an edited style go with its asset', async () => {
  const project = await createProject(styles, options);
  await project.videoStyle.videos.add({ file: await counter() });
  for (let step = 0; step < 3; step += 1) await project.work();
  expect(await project.renditions()).toHaveLength(1);
  await project.database.query('update video_style_style_need set publisher = null');
  const edited = project.open({ default: { width: 64, poster: false } });
  await edited.styles.warm();
  await project.finish(edited);
  await edited.styles.prune();
  await project.finish(edited);
  expect(await project.renditions()).toEqual([expect.stringMatching(/\/h264\.mp4$/)]);
  expect(await project.database.query('select from video_style_piece')).toEqual([]);
});
