import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { clip, encode, tempDir } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { audibleTenths, createProject, probe, run, wrapper } from '../support.js';
import { beeps, counterPicture, frameNumbers } from './counter.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const h264 = '-c:v libx264 -pix_fmt yuv420p';

async function packetsOf(file, track) {
  const args = ['-v', 'error', '-select_streams', track, '-show_packets', '-of', 'json', file];
  const { packets = [] } = JSON.parse((await run('ffprobe', args)).stdout);
  return packets.map(({ pts_time, flags }) => ({ time: Number(pts_time), flags }));
}

/** Reads a rung as a player does, and joins its segments into a file that ffprobe can judge. */
async function readRung(folder, attributes, playlistName) {
  const playlist = await readFile(join(folder, playlistName), 'utf8');
  const parts = [await readFile(join(folder, /MAP:URI="(.+)"/.exec(playlist)[1]))];
  const seconds = [];
  for (const [, duration, name] of playlist.matchAll(/#EXTINF:(.+),\n(.+)/g)) {
    seconds.push(Number(duration));
    parts.push(await readFile(join(folder, name)));
  }
  const file = join(await tempDir(), 'joined.mp4');
  await writeFile(file, Buffer.concat(parts));
  const pairs = [...attributes.matchAll(/([A-Z-]+)=(?:"(.+?)"|([^,]+))/g)];
  const stated = Object.fromEntries(pairs.map(([, key, quoted, plain]) => [key, quoted ?? plain]));
  const bits = parts.slice(1).map(({ length }) => length * 8);
  return { stated, playlist, seconds, bits, file };
}

async function stream(file, style, options = {}) {
  const project = await createProject({ default: style }, options);
  const video = await project.videoStyle.videos.add({ file });
  const reports = await project.finish();
  expect(reports.at(-1)).toMatchObject({ outcome: 'synced' });
  const folder = dirname((await project.renditions())[0]);
  const master = await readFile(join(folder, 'hls.m3u8'), 'utf8');
  const entries = [...master.matchAll(/STREAM-INF:(.+)\n(.+)/g)];
  const rungs = await Promise.all(entries.map(([, ...entry]) => readRung(folder, ...entry)));
  return { ...project, video, folder, rungs, reports };
}

test('makes aligned rungs of a variable-rate video in one decoding, and states true figures', async () => {
  // The picture pauses, then changes completely, which invites a key frame of its own.
  const picture =
    "testsrc=s=160x120:r=25:d=8.6,negate=enable='gt(t,5.3)',select='lt(n,9)+gt(n,70)'";
  const inputs = `-f lavfi -i ${picture} -f lavfi -i sine=r=48000:d=8.6`;
  const file = await encode('a.mp4', `${inputs} -fps_mode vfr ${h264} -bf 0`);
  const path = await wrapper({ always: 'echo "$*" >> "$0.log"' });
  const style = { codecs: ['h264', 'vp9'], poster: { time: 6 }, hls: { ladder: [60, 120, 240] } };
  const { rungs, videoStyle, video } = await stream(file, style, { path });

  const runs = (await readFile(`${path}.log`, 'utf8')).split('\n');
  const decodings = runs.filter((line) => /original\.mp4.*(libx264|libvpx|mjpeg)/.test(line));
  expect(decodings).toHaveLength(1);
  const { sources } = await videoStyle.deliver(video.id);
  expect(sources.map(({ url }) => basename(url))).toEqual([
    ...['hls.m3u8', 'h264.mp4', 'vp9.webm', 'original.mp4'],
  ]);
  expect(sources[0].type).toBe('application/vnd.apple.mpegurl');

  expect(rungs.map(({ stated }) => stated.RESOLUTION)).toEqual(['160x120', '80x60']);
  for (const { stated, seconds, bits, file: joined, playlist } of rungs) {
    expect(seconds).toEqual([4, expect.closeTo(4.6, 1)]);
    expect(playlist).toContain('#EXT-X-TARGETDURATION:5\n');
    const frames = await packetsOf(joined, 'v');
    const keyFrames = frames.filter(({ flags }) => flags.includes('K'));
    expect(keyFrames.map(({ time }) => time - frames[0].time)).toEqual([0, expect.closeTo(4)]);
    const { video: track, audio } = await probe(joined);
    expect([track.profile, audio.profile]).toEqual(['High', 'LC']);
    // The sound begins with the encoder's one frame of priming.
    expect(track.start_time - audio.start_time).toBeCloseTo(1024 / 48_000, 2);
    expect((await readFile(joined)).includes('elst')).toBe(false);
    expect(stated).toMatchObject({
      BANDWIDTH: String(Math.ceil(Math.max(...bits.map((size, index) => size / seconds[index])))),
      'AVERAGE-BANDWIDTH': String(Math.ceil(sum(bits) / sum(seconds))),
      RESOLUTION: `${track.width}x${track.height}`,
      CODECS: `avc1.6400${track.level.toString(16).padStart(2, '0')},mp4a.40.2`,
    });
  }
});

const cover = { fit: 'cover', width: 200, height: 200 };

test.each([
  ['a ladder above the source', { hls: { ladder: [360] } }, ['160x120']],
  ['a box and odd heights', { width: 80, hls: { ladder: [30, 31, 120] } }, ['40x30']],
  ['a cover that enlarges', { ...cover, hls: { ladder: [60, 120, 200] } }, ['120x120', '60x60']],
  ['no MP4', { codecs: ['vp9'], hls: { ladder: [60, 120] } }, ['160x120', '80x60']],
])('chooses the rungs for %s', async (_, style, sizes) => {
  const { rungs } = await stream(await clip({ seconds: 0.2 }), style);
  expect(rungs.map(({ stated }) => stated.RESOLUTION)).toEqual(sizes);
  for (const { stated, playlist } of rungs) {
    expect(stated.CODECS).toContain('mp4a');
    expect(playlist).toContain('#EXT-X-TARGETDURATION:1\n');
  }
});

test('takes the ladder for the short side of an upright video', async () => {
  const file = await clip({ width: 180, height: 320, seconds: 0.2 });
  const { rungs } = await stream(file, { hls: { ladder: [144, 180] } });
  expect(rungs.map(({ stated }) => stated.RESOLUTION)).toEqual(['180x320', '144x256']);
});

const grain = (size, seconds) =>
  `-f lavfi -i testsrc2=s=${size}:r=10:d=${seconds},noise=alls=60:allf=t ${h264} -preset ultrafast`;

test('spends little more on a grainy video than its original does', async () => {
  const file = await encode('a.mp4', `${grain('320x180', 6)} -crf 40`);
  const project = await createProject({ default: { poster: false } });
  await project.videoStyle.videos.add({ file });
  await project.work();
  const [made] = await project.renditions();
  expect((await stat(made)).size).toBeLessThan(1.3 * (await stat(file)).size);
});

test('limits the peak of each rung, and starts players on the best one under 2 Mbit/s', async () => {
  const file = await encode('a.mp4', `${grain('1280x720', 4)} -crf 30`);
  const { rungs } = await stream(file, { hls: { ladder: [180, 360, 720] } });
  expect(rungs.map(({ stated }) => stated.RESOLUTION)).toEqual(['640x360', '320x180', '1280x720']);
  expect(Number(rungs[2].stated.BANDWIDTH)).toBeLessThan(6_000_000);
});

test.each([
  ['one pass', '1h', undefined],
  // The sound, five stretches, the two with a burst once more, and the joining.
  ['pieces', '8s', 9],
])(
  'holds a burst to twice its rung’s average in %s, and spares the rest',
  async (_, pieceLength, steps) => {
    const picture = (noise) =>
      `-f lavfi -i ${counterPicture(10, 40)},drawbox=y=48:t=fill:c=gray,${noise},scale=256:192 -f lavfi -i ${beeps(40)}`;
    const burst = "noise=alls=70:allf=t:enable='between(t,13,15.9)+between(t,33,39)'";
    const style = { hls: { ladder: [96, 192] } };
    const made = async (noise) =>
      stream(await encode('a.mp4', `${picture(noise)} -preset ultrafast -crf 10`), style, {
        pieceLength,
      });
    const [bursting, calm] = [await made(burst), await made('null')];
    expect(bursting.reports.at(-1).piece?.steps).toBe(steps);
    expect(calm.reports.at(-1).piece?.steps).toBe(steps && steps - 2);

    for (const [index, { stated, bits, file }] of bursting.rungs.entries()) {
      expect(stated.BANDWIDTH / stated['AVERAGE-BANDWIDTH']).toBeLessThanOrEqual(2);
      expect(bits[6]).toBeGreaterThan(0.95 * calm.rungs[index].bits[6]);
      expect(await frameNumbers(file)).toEqual(Array.from({ length: 400 }, (_, number) => number));
    }
    // The limit is no lower than it has to be.
    const [{ stated }] = bursting.rungs;
    expect(stated.BANDWIDTH / stated['AVERAGE-BANDWIDTH']).toBeGreaterThan(1.5);
  },
);

test.each(['1h', '8s'])(
  'holds bursts that fill only a part of their segments, in pieces of %s',
  async (pieceLength) => {
    const bursts = "noise=alls=70:allf=t:enable='between(mod(t,8),6.5,7.95)+between(t,24,27.95)'";
    const picture = `-f lavfi -i testsrc=s=320x180:r=25:d=48,format=yuv420p,${bursts}`;
    const file = await encode('a.mp4', `${picture} -preset ultrafast -crf 12`);
    const { rungs } = await stream(file, { hls: { ladder: [90, 180] } }, { pieceLength });
    for (const { stated, file: joined } of rungs) {
      expect(stated.BANDWIDTH / stated['AVERAGE-BANDWIDTH']).toSatisfy(
        (ratio) => ratio > 1.4 && ratio <= 2,
      );
      expect(await packetsOf(joined, 'v')).toHaveLength(1200);
    }
  },
);

const shortSound = () =>
  encode('a.mp4', `-f lavfi -i testsrc=s=64x48:r=10:d=7 -f lavfi -i sine=r=48000:d=1 ${h264}`);

test.each([
  ['pads sound that ends early', {}, 7, true],
  ['trims', { trim: { start: 0.5, duration: 2 } }, 2, true],
  ['trims to a part without sound', { trim: { start: 4, duration: 2 } }, 2, false],
  ['drops the sound', { audio: false }, 7, false],
])('%s', async (_, style, duration, hasSound) => {
  const { rungs } = await stream(await shortSound(), { ...style, hls: { ladder: [24] } });
  const [{ stated, seconds, file }] = rungs;
  expect(sum(seconds)).toBeCloseTo(duration, 1);
  expect(stated.CODECS.includes('mp4a')).toBe(hasSound);
  const sound = await packetsOf(file, 'a');
  expect((sound.length * 1024) / 48_000).toBeCloseTo(hasSound ? duration : 0, 0);
});

const soundWithGap = () =>
  encode(
    'a.mkv',
    `-f lavfi -i testsrc=s=64x48:r=10:d=24 -f lavfi -i sine=r=48000:d=24 -af "aselect='not(between(t,6,16))'" ${h264} -c:a aac `,
  );

test.each(
  ['1h', '4s'].flatMap((pieceLength) => [
    ['ends', { start: 1, duration: 13 }, pieceLength, [0, 4]],
    ['starts', { start: 7, duration: 16 }, pieceLength, [9, 15]],
  ]),
)(
  'fills a trim with silence that %s in a gap of the sound, %j in pieces of %s',
  async (_, trim, pieceLength, seconds) => {
    const style = { trim, hls: { ladder: [48] } };
    const { rungs, folder } = await stream(await soundWithGap(), style, { pieceLength });
    const sound = await packetsOf(rungs[0].file, 'a');
    expect((sound.length * 1024) / 48_000).toBeCloseTo(trim.duration, 0);
    const heard = await audibleTenths(join(folder, 'h264.mp4'));
    expect([heard[1], heard.at(-2)].map((tenth) => Math.floor(tenth / 10))).toEqual(seconds);
  },
);

test('replaces what a crash left, and is removed whole', async () => {
  const style = { hls: { ladder: [60] } };
  const project = await stream(await clip({ seconds: 0.2 }), style);
  const { videoStyle, video, database, folder, work, renditions } = project;
  const segment = join(folder, '60p-0.m4s');
  const { size } = await stat(segment);
  await writeFile(segment, 'from an attempt that crashed');
  await writeFile(join(folder, '60p-1.m4s'), 'from an attempt that crashed');
  await rm(join(folder, '60p.m3u8'));
  await database.query(`update video_style_asset set status = 'pending_sync'`);
  expect(await videoStyle.deliver(video.id)).toMatchObject({ ready: false });
  await work();
  expect((await stat(segment)).size).toBe(size);
  expect(await readFile(join(folder, '60p.m3u8'), 'utf8')).not.toContain('60p-1');

  await videoStyle.videos.remove(video.id);
  await work();
  expect(await renditions()).toEqual([]);
});
