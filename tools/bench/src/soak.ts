import { createHash, randomInt } from 'node:crypto';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { startImageKitEmulator } from 'video-style-imagekit-emulator';
import { startReplicatedRedis, startTcpProxy } from 'video-style-services';
import { freeBoxHeader, openLab } from './lab.js';
import { faultsOf, soakLeaseMs } from './soak-faults.js';

const assetCount = 10_000;
const poisonCount = 40;
const workerCount = 3;
const faultsForMs = 2 * 60_000;
const settleForMs = 10 * 60_000;

const { values, positionals } = parseArgs({
  options: { queue: { type: 'string', default: 'redis' } },
  allowPositionals: true,
});
const { queue } = values;
if (queue !== 'redis' && queue !== 'postgres')
  throw new Error('--queue must be redis or postgres.');
const seed = positionals[0] ?? `${randomInt(1e6)}`;
let draws = 0;
function pick<Item>(items: Item[]): Item {
  const draw = createHash('sha256')
    .update(`${seed} ${(draws += 1)}`)
    .digest()
    .readUInt32BE();
  return items[draw % items.length] as Item;
}

const lab = await openLab();
const emulator = await startImageKitEmulator();
const database = await lab.database();
const proxy = await startTcpProxy(database.url);
const redis = queue === 'redis' ? await startReplicatedRedis() : undefined;
const videoStyle = createVideoStyle({ databaseUrl: database.url, plugins: [imagekit()] });

async function addVideos(): Promise<Set<string | null>> {
  const clip = await lab.clip();
  const checksums = new Set<string | null>();
  const serials = Array.from({ length: assetCount }, (_, serial) =>
    Buffer.from(`${serial}`),
  ).values();
  const adders = Array.from({ length: 8 }, async () => {
    for (const serial of serials) {
      const stream = Readable.from([clip, freeBoxHeader(serial.length), serial]);
      checksums.add((await videoStyle.videos.add({ stream })).checksum);
    }
  });
  await Promise.all(adders);
  return checksums;
}

/** Makes the retries due, as an operator would, and returns whether any asset is not synced yet. */
async function resetAndCheckUnfinished(poison: { clear(): void }): Promise<boolean> {
  try {
    await videoStyle.retries.makeDueNow();
    const { synced } = (await videoStyle.status()).totals;
    // The bad files keep failing until every other one is through, so they must hold none up.
    if (synced >= assetCount - poisonCount) poison.clear();
    return synced < assetCount;
  } catch {
    // A fault has just cut this connection too.
    return true;
  }
}

const startWorker = () =>
  lab.start('worker', {
    ...emulator.env,
    DATABASE_URL: proxy.url,
    REDIS_URL: redis?.url ?? '',
    VIDEO_STYLE_CRON_INTERVAL: '500ms',
    VIDEO_STYLE_LEASE: `${soakLeaseMs}ms`,
    IMAGEKIT_TIMEOUT: '5s',
  });

try {
  console.log(`Seed ${seed}, queue on ${queue}. Adding ${assetCount} videos.`);
  const checksums = await addVideos();
  const bad = new Set([...checksums].slice(0, poisonCount));
  const poison = emulator.fault({ type: 'poison', matches: ({ sha256 }) => bad.has(sha256) });
  const workers = Array.from({ length: workerCount }, () => ({ process: startWorker() }));
  let crashed = 0;
  const hasCrashed = ({ process: { child } }: (typeof workers)[number]) =>
    (child.exitCode ?? child.signalCode) !== null;
  const faults = faultsOf({
    ...{ lab, database, emulator, proxy, redis },
    pickWorker() {
      const worker = pick(workers);
      return {
        signal: (name) => void worker.process.child.kill(name),
        async replace() {
          crashed += Number(hasCrashed(worker));
          await worker.process.stop();
          worker.process = startWorker();
        },
      };
    },
  });

  const started = performance.now();
  const injected: Record<string, number> = {};
  while (
    (await resetAndCheckUnfinished(poison)) &&
    performance.now() - started < faultsForMs + settleForMs
  ) {
    await sleep(2000);
    if (performance.now() - started > faultsForMs) continue;
    const [name, inject] = pick(Object.entries(faults));
    injected[name] = (injected[name] ?? 0) + 1;
    await inject();
  }

  const files = emulator.files();
  const arrived = new Set(files.map(({ sha256 }) => sha256));
  const { rows } = await database.pool.query<{ checksum: string }>(
    `select checksum from video_style_asset join video_style_video video on video.id = video_id where status = 'synced'`,
  );
  const result = {
    lost: rows.filter(({ checksum }) => !arrived.has(checksum)).length,
    duplicated: files.reduce((copies, { versions }) => copies + versions, 0) - arrived.size,
    stuck: checksums.size - rows.length,
    crashed: crashed + workers.filter(hasCrashed).length,
  };
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log({ seconds, injected, ...result });
  if (Object.values(result).some((count) => count > 0)) process.exitCode = 1;
} finally {
  await videoStyle.close();
  await lab.close();
  await Promise.all([proxy.stop(), redis?.stop()]);
  await emulator.close();
}
