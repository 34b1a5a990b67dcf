import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readVariable } from 'video-style-core/internal';
import { startImageKitEmulator } from 'video-style-imagekit-emulator';
import { findProgram } from 'video-style-services';
import { openMigrated, startPrivateDatabase } from '../database.js';
import type { Run, Deployment } from '../run.js';
import { productVariables, omitVariables } from '../variables.js';
import { demoOptions } from './config.js';
import { describeDemo } from './describe.js';
import { stageFailures } from './stage.js';

/** Sets up a deployment that shares nothing with the user's own, and whose syncs have failed. */
export async function prepareDemo(
  run: Run,
  folder: string,
  publicUrl: string,
  shellEnv: NodeJS.ProcessEnv,
): Promise<Deployment> {
  const ffmpegPath = await findProgram('ffmpeg');
  // Only the shell can turn it on, because a copy of .env.example has it on for real deployments.
  const autoRecover = /^(true|yes|on|1)$/i.test(shellEnv.VIDEO_STYLE_AUTO_RECOVER ?? '');
  const keyFile = join(folder, 'imagekit-key');
  await mkdir(join(folder, 'imagekit'), { recursive: true });
  const emulator = await startImageKitEmulator({ dir: join(folder, 'imagekit') });
  run.atEnd(() => emulator.close());
  const env = await startPrivateDatabase(run, folder, {
    ...omitVariables(shellEnv, productVariables),
    // The emulator looks for ffmpeg only on PATH, and without it every poster is grey.
    ...(ffmpegPath && { PATH: [shellEnv.PATH, dirname(ffmpegPath)].join(delimiter) }),
    VIDEO_STYLE_CONFIG: fileURLToPath(new URL('config.js', import.meta.url)),
    VIDEO_STYLE_ENVIRONMENT: 'demo',
    VIDEO_STYLE_STORAGE_DIR: join(folder, 'storage'),
    VIDEO_STYLE_PUBLIC_URL: publicUrl,
    VIDEO_STYLE_CRON_INTERVAL: readVariable('VIDEO_STYLE_CRON_INTERVAL') ?? '3s',
    VIDEO_STYLE_API_TOKEN: readVariable('VIDEO_STYLE_API_TOKEN') ?? '',
    VIDEO_STYLE_AUTO_RECOVER: String(autoRecover),
    VIDEO_STYLE_FFMPEG_PATH: ffmpegPath ?? '',
    IMAGEKIT_BASE_URL: emulator.url,
    IMAGEKIT_URL_ENDPOINT: emulator.urlEndpoint,
    IMAGEKIT_PRIVATE_KEY_FILE: keyFile,
  });
  // Changing the folder keeps the user's .env from being read.
  process.chdir(folder);

  // This process only stages the failures, so it gets a wrong ffmpeg path. The worker gets the right one.
  const videoStyle = await openMigrated(run, {
    ...demoOptions(ffmpegPath && '/not/installed/ffmpeg'),
    autoRecover: false,
  });
  const marker = join(folder, 'staged');
  const isNew = !existsSync(marker);
  if (isNew) {
    console.log('Staging the demo…');
    const staging = stageFailures(videoStyle, keyFile, run.signal);
    run.atEnd(() => Promise.allSettled([staging]));
    await staging;
    await writeFile(keyFile, `${emulator.privateKey}\n`);
    await writeFile(marker, '');
  }
  const description = describeDemo({ ...(await videoStyle.status()), autoRecover }, folder, isNew);
  return { folder, cwd: folder, env, videoStyle, description };
}
