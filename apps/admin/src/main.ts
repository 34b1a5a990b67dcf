import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { createVideoStyle, loadConfig, messageOf, type VideoStyle } from 'video-style-core';
import { codeOf } from 'video-style-core/internal';
import { imagekit } from 'video-style-imagekit';
import { createServer, readServerSettings } from './server.js';

const migrationRetryMs = 2000;
const shutdownGraceMs = 5000;
const closeTimeoutMs = 1000;

function fail(error: unknown): never {
  console.error(`video-style-admin: ${messageOf(error)}`);
  process.exit(1);
}

/** Returns false while the database is unreachable, so that the server can start without it. */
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
    // A paused player or a silent database can hold either step up for ever. Running out of time
    // is therefore a clean exit, and only an error while closing gives exit code 1.
    await Promise.race([app.close(), sleep(shutdownGraceMs)]);
    await Promise.race([videoStyle.close(), sleep(closeTimeoutMs)]);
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
