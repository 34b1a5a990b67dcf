import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { VideoStyle } from 'video-style-core';
import { runCronOnce } from 'video-style-worker';

const clipFolder = fileURLToPath(new URL('../../clips', import.meta.url));

/**
 * What the key file holds at each attempt. Eight failures put the next retry about two hours away.
 * The first five find no key, because 20 refusals of a wrong key in a row would pause the provider.
 */
const keys = [...Array<string>(5).fill(''), ...Array<string>(3).fill('private_rotated_last_week')];

/** Adds the clips and lets their syncs fail. After an interruption, the next call resumes. */
export async function stageFailures(videoStyle: VideoStyle, keyFile: string, signal: AbortSignal) {
  for (const name of (await readdir(clipFolder)).filter((file) => file.endsWith('.mp4'))) {
    await videoStyle.videos.add({ file: join(clipFolder, name), ref: name.replace('.mp4', '') });
  }
  const { assets } = await videoStyle.assets.list();
  for (const key of keys.slice(Math.min(...assets.map(({ attempts }) => attempts)))) {
    signal.throwIfAborted();
    await writeFile(keyFile, key);
    if ((await videoStyle.retries.count()).total > 0) {
      const reason = 'Staging the demo: fail once more, so that the wait grows to hours';
      await videoStyle.retries.makeDueNow({ actor: 'demo', reason });
    }
    await runCronOnce(videoStyle, { signal });
  }
  signal.throwIfAborted();
}
