import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { createVideoStyle, loadConfig, messageOf, type VideoStyle } from 'video-style-core';
import { atMost, codeOf } from 'video-style-core/internal';
import { imagekit } from 'video-style-imagekit';
import { createServer, readServerSettings } from './server.js';

const migrationRetryMs = 2000;
const shutdownGraceMs = 5000;

function fail(error: unknown): never {
  console.error(`video-style-admin: ${messageOf(error)}`);
  process.exit(1);
}

/** False while the database is away, which is no reason to stop. */
async function tryToMigrate(videoStyle: VideoStyle, log: FastifyBaseLogger): Promise<boolean> {
  try {
    log.info(await videoStyle.migrate(), 'The schema is up to date');
    return true;
  } catch (error) {
    if (codeOf(error) !== 'database_unreachable') throw error;
    log.warn(messageOf(error));
    return false;
  }
}

function stopOnSignal(app: FastifyInstance, videoStyle: VideoStyle): AbortSignal {
  const stopping = new AbortController();
  async function stop(signal: string) {
    if (stopping.signal.aborted) return;
    stopping.abort();
    app.log.info({ signal }, 'Stopping');
    // A connection whose request ends meanwhile would otherwise be kept alive.
    setInterval(() => app.server.closeIdleConnections(), 100);
    const closed = app.close().then(() => videoStyle.close());
    // A paused player holds its response open for as long as it likes.
    await atMost(shutdownGraceMs, closed);
    process.exit(0);
  }
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => void stop(signal).catch(fail));
  return stopping.signal;
}

async function main(): Promise<void> {
  const settings = readServerSettings();
  const videoStyle = createVideoStyle(await loadConfig({ plugins: [imagekit()] }));
  const app = await createServer(videoStyle, settings);
  const stopping = stopOnSignal(app, videoStyle);
  try {
    let isMigrated = await tryToMigrate(videoStyle, app.log);
    await app.listen({ host: settings.host, port: settings.port });
    while (!isMigrated) {
      await sleep(migrationRetryMs, undefined, { signal: stopping });
      isMigrated = await tryToMigrate(videoStyle, app.log);
    }
  } catch (error) {
    if (!stopping.aborted) throw error;
  }
}

main().catch(fail);
