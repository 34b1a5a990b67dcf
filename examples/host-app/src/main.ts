import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, createVideoStyle } from 'video-style-core';
import { ffmpeg } from 'video-style-ffmpeg';
import { startWorker } from 'video-style-worker';
import { listingPage } from './listing.js';

async function main(sources: string[]): Promise<void> {
  if (sources.length === 0) throw new Error('Name the video files or folders to show.');
  const videoStyle = createVideoStyle({
    plugins: [ffmpeg()],
    styles: {
      narrow: { width: 320 },
      wide: { width: 640 },
      card: { responsive: [{ media: '(max-width: 500px)', style: 'narrow' }], fallback: 'wide' },
    },
  });
  await videoStyle.migrate();

  // A real host would keep each video's id, or its own ref for it, in a table.
  const { videos, failed } = await videoStyle.videos.addAll(sources);
  for (const { message } of failed) console.error(message);

  const server = createServer((request, response) => {
    if (request.url?.startsWith('/media/')) return void videoStyle.serveMedia(request, response);
    if (request.url?.split('?')[0] !== '/') return void response.writeHead(404).end('Not found');
    listingPage(videoStyle, videos).then(
      (html) => response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html),
      (error: unknown) => {
        console.error(messageOf(error));
        response.writeHead(503).end('Try again in a moment.');
      },
    );
  });
  await once(server.listen(Number(process.env.PORT || 8080), '127.0.0.1'), 'listening');
  const worker = await startWorker(videoStyle);
  const signalled = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);

  await signalled;
  server.close().closeAllConnections();
  await worker.stop();
  await videoStyle.close();
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
