import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { messageOf, VideoStyleError, type VideoStyle } from 'video-style-core';
import { readPort, readVariable } from 'video-style-core/internal';
import type { RunningWorker } from './start-worker.js';

const variable = 'VIDEO_STYLE_WORKER_PORT';

/** Reads where to serve the health routes. No port is the default, as workers may share a host. */
export function healthAddress(): { host: string; port: number } | undefined {
  const port = readPort(variable);
  return port === undefined ? undefined : { host: readVariable('HOST') ?? '127.0.0.1', port };
}

export async function serveHealth(
  address: { host: string; port: number },
  videoStyle: VideoStyle,
  worker: RunningWorker,
): Promise<Server> {
  const routes = new Map<string | undefined, () => Promise<string>>([
    ['/healthz', () => Promise.resolve('ok\n')],
    ['/readyz', () => worker.checkReady().then(() => 'ready\n')],
    ['/metrics', () => videoStyle.metrics()],
  ]);
  const server = createServer((request, response) => {
    const answer = (status: number, body: string) =>
      response
        .writeHead(status, {
          'content-type': 'text/plain; charset=utf-8',
          'cache-control': 'no-store',
        })
        .end(body);
    const route = routes.get(request.url?.split('?')[0]);
    if (!route) return void answer(404, 'Not found\n');
    route().then(
      (body) => answer(200, body),
      (error: unknown) => answer(503, `${messageOf(error)}\n`),
    );
  });
  await once(server.listen(address), 'listening').catch((error: unknown) => {
    throw new VideoStyleError('invalid_config', `${variable}: ${messageOf(error)}`);
  });
  return server;
}
