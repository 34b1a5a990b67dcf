import { statSync } from 'node:fs';
import { mkdtemp, readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { StyleOptions } from 'video-style-core';
import { deploy, runFfmpeg } from '../encoding.js';
import { peakMemory, type Lab } from '../lab.js';
import { report, until } from '../measure.js';

const style: StyleOptions = { codecs: ['vp9', 'h264'], hls: { ladder: [64] }, poster: false };
const defaultPieceSeconds = 120;

/** The picture is tiny, to be quick. Its frames and its sound are as many as those of any video. */
const oneMinute = `-f lavfi -i testsrc2=size=96x64:rate=30 -f lavfi -i anoisesrc=r=48000:a=0.1 -t 60
  -c:v libx264 -g 60 -pix_fmt yuv420p -c:a aac -ac 2 minute.mp4`;

/** Files and processes come and go while they are measured, and those that are gone count for nothing. */
async function mebibytesIn(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const sizes = names.map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size);
  return sizes.reduce((sum: number, size = 0) => sum + size, 0) / 2 ** 20;
}

async function largestChild(pid = 0): Promise<number> {
  const children =
    (await readFile(`/proc/${pid}/task/${pid}/children`, 'utf8')).match(/\d+/g) ?? [];
  const peaks = await Promise.all(
    children.map((child) => peakMemory(Number(child)).catch(() => 0)),
  );
  return Math.max(0, ...peaks.filter(Number.isFinite));
}

/** Measures the most temporary disk and memory that a worker takes for videos of two lengths. */
export async function piecesByLength(lab: Lab): Promise<void> {
  await runFfmpeg(oneMinute);
  for (const minutes of [15, 120]) {
    await runFfmpeg(`-stream_loop ${minutes - 1} -i minute.mp4 -c copy long.mp4`);
    const { videoStyle, storageDir, startWorker, add, isSynced } = await deploy(
      lab,
      style,
      defaultPieceSeconds,
    );
    const temp = resolve(await mkdtemp('temp-'));
    const { child, stop } = await startWorker(0, { TMPDIR: temp });
    const { id } = await add('long.mp4');
    const most = { disk: 0, ffmpeg: 0 };
    await until(async () => {
      most.disk = Math.max(most.disk, await mebibytesIn(temp));
      most.ffmpeg = Math.max(most.ffmpeg, await largestChild(child.pid));
      return isSynced(id);
    }, 3_600_000);
    const [worker, stored] = [await peakMemory(child.pid), await mebibytesIn(storageDir)];
    await Promise.all([videoStyle.close(), stop()]);
    report(
      `${minutes} minutes: ${most.disk.toFixed(1)} MiB of temporary disk, for ${stored.toFixed(0)} MiB in storage. Memory: the worker ${worker.toFixed(0)} MiB, ffmpeg ${most.ffmpeg.toFixed(0)} MiB`,
    );
  }
}
