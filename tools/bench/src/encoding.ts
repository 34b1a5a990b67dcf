import { createReadStream } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { createVideoStyle, type AttemptReport, type StyleOptions } from 'video-style-core';
import { ffmpeg } from 'video-style-ffmpeg';
import { ensureProgram } from 'video-style-services';
import { environment } from './in-process.js';
import { run, type Lab } from './lab.js';
import { until } from './measure.js';

export async function runFfmpeg(command: string, cores = '0,1') {
  const words = ['-y', '-hide_banner', '-nostats', ...command.split(/\s+/)];
  return run('taskset', ['-c', cores, await ensureProgram('ffmpeg'), ...words]);
}

/** Sets up a deployment whose workers are processes, each held to one core. */
export async function deploy(lab: Lab, style: StyleOptions, pieceSeconds: number) {
  const [database, storageDir] = [await lab.database(), resolve(await mkdtemp('storage-'))];
  const shared = { databaseUrl: database.url, storageDir, environment, styles: { default: style } };
  const options = { path: await ensureProgram('ffmpeg'), pieceLength: 1000 * pieceSeconds };
  const config = `${storageDir}.mjs`;
  const settings = { ...shared, redisUrl: lab.redis.url };
  await writeFile(
    config,
    `import { ffmpeg } from '${import.meta.resolve('video-style-ffmpeg')}';
    export default { ...${JSON.stringify(settings)}, plugins: [ffmpeg(${JSON.stringify(options)})] };`,
  );
  const videoStyle = createVideoStyle({ ...shared, plugins: [ffmpeg(options)] });
  const reports: AttemptReport[] = [];

  async function startWorker(core: number, env: Record<string, string> = {}) {
    const worker = lab.start('worker', { VIDEO_STYLE_CONFIG: config, ...env });
    let hasStarted = false;
    createInterface(worker.child.stdout).on('line', (line) => {
      hasStarted ||= line.includes('Worker started');
      if (line.includes('"outcome"')) reports.push(JSON.parse(line) as AttemptReport);
    });
    await until(() => hasStarted);
    await run('taskset', ['-a', '-p', '-c', String(core), String(worker.child.pid)]);
    return worker;
  }

  return {
    ...{ videoStyle, storageDir, reports, startWorker },
    add: (name: string) => videoStyle.videos.add({ stream: createReadStream(name), name }),
    isSynced: (id: string) =>
      reports.some(({ videoId, outcome }) => videoId === id && outcome === 'synced'),
  };
}
