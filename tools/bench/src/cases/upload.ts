import { truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { startImageKitEmulator } from 'video-style-imagekit-emulator';
import { mux } from 'video-style-mux';
import { startMuxEmulator } from 'video-style-mux-emulator';
import { freeBoxHeader, peakMemory, run, type Lab } from '../lab.js';
import { expectCount, medians, ms, report, timed, until } from '../measure.js';

const size = 2 ** 30;

async function largeFile(lab: Lab): Promise<string> {
  const clip = await lab.clip();
  const file = join(lab.folder, 'large.mp4');
  await writeFile(file, [clip, freeBoxHeader(size - clip.length - 8)]);
  await truncate(file, size);
  return file;
}

/** Measures a worker's time and memory for a 1 GiB upload, beside curl's time. */
export async function upload(lab: Lab): Promise<void> {
  const file = await largeFile(lab);
  const { url } = await lab.database();
  const emulator = await startImageKitEmulator();
  const videoStyle = createVideoStyle({ databaseUrl: url, plugins: [imagekit()] });
  const peaks: number[] = [];

  async function byWorker(): Promise<number> {
    await videoStyle.videos.add({ file, ref: `large-${peaks.length}` });
    const worker = lab.start('worker', {
      ...emulator.env,
      DATABASE_URL: url,
      REDIS_URL: lab.redis.url,
    });
    const newest = async () => (await videoStyle.assets.list({ limit: 1 })).assets[0];
    await until(async () => (await newest())?.status === 'synced');
    peaks.push(await peakMemory(worker.child.pid));
    await worker.stop();
    expectCount('Bytes uploaded', emulator.files().at(-1)?.size ?? 0, size);
    return (await videoStyle.assets.get((await newest())?.id ?? '')).history[0]?.durationMs ?? NaN;
  }
  const form = [
    '-F',
    `file=@${file}`,
    '-F',
    'fileName=curl.mp4',
    `${emulator.url}/api/v1/files/upload`,
  ];
  const byCurl = () =>
    timed(() => run('curl', ['-sSf', '--noproxy', '*', '-u', `${emulator.privateKey}:`, ...form]));

  const time = await medians(3, { worker: byWorker, curl: byCurl });
  const peak = Math.max(...peaks);
  report(
    `Binary upload of 1 GiB: at most ${peak.toFixed(0)} MiB, ${ms(time.worker)}; curl: ${ms(time.curl)}`,
    peak < 250,
  );
  await Promise.all([videoStyle.close(), emulator.close()]);
}

/** Measures a worker's memory for a 1 GiB upload to Mux, from its start until the video is ready. */
export async function muxUpload(lab: Lab): Promise<void> {
  const { url } = await lab.database();
  const emulator = await startMuxEmulator();
  const videoStyle = createVideoStyle({ databaseUrl: url, plugins: [mux()] });
  const { id } = await videoStyle.videos.add({ file: await largeFile(lab) });
  const config = join(lab.folder, 'mux.config.mjs');
  const plugin = JSON.stringify(import.meta.resolve('video-style-mux'));
  await writeFile(config, `import { mux } from ${plugin};\nexport default { plugins: [mux()] };`);

  const env = { DATABASE_URL: url, REDIS_URL: lab.redis.url, VIDEO_STYLE_CONFIG: config };
  const worker = lab.start('worker', { ...emulator.env(), ...env });
  await until(async () => (await videoStyle.deliver(id)).ready);
  const peak = await peakMemory(worker.child.pid);
  await worker.stop();
  expectCount('Bytes uploaded', emulator.listAssets()[0]?.size ?? 0, size);
  report(`Upload of 1 GiB to Mux: at most ${peak.toFixed(0)} MiB`, peak < 250);
  await Promise.all([videoStyle.close(), emulator.close()]);
}
