import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createVideoStyle } from 'video-style-core';
import { clip, createMigratedDatabase, spawnNode, tempDir } from 'video-style-test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startWorker } from '../src/index.js';

const eventually = (check) => vi.waitFor(check, { timeout: 40_000 });

it('posts again what a killed worker was posting, and logs a failure without the address', async () => {
  const ids = [];
  // The first post gets no answer, the second a 503, and the third a 200.
  const server = createServer((request, response) => {
    const count = ids.push(request.headers['webhook-id']);
    if (count > 1) response.writeHead(count === 2 ? 503 : 200).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const webhook = {
    url: `http://127.0.0.1:${server.address().port}/T0KEN`,
    secret: `whsec_${'a'.repeat(32)}`,
  };
  const [{ url, query }, storageDir] = [
    await createMigratedDatabase(createVideoStyle),
    await tempDir(),
  ];
  const videoStyle = createVideoStyle({
    databaseUrl: url,
    storageDir,
    webhooks: [webhook],
    cronInterval: 100,
  });
  onTestFinished(() => videoStyle.close());
  await videoStyle.videos.add({ file: await clip() });

  const env = {
    DATABASE_URL: url,
    VIDEO_STYLE_WEBHOOK_URL: webhook.url,
    VIDEO_STYLE_WEBHOOK_SECRET: webhook.secret,
  };
  const killed = spawnNode(join(import.meta.dirname, '../bin/run.js'), [], {
    cwd: await tempDir(),
    env,
  });
  await eventually(() => expect(ids).toHaveLength(1));
  killed.kill('SIGKILL');
  await killed.exited;
  await query('update video_style_subscription set lease_expires_at = now()');

  const logger = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const worker = await startWorker(videoStyle, { logger });
  onTestFinished(() => worker.stop());
  const [{ id }] = (await videoStyle.events.list()).events;
  await eventually(() => expect(ids).toEqual([id, id, id]));
  expect(logger.warn).toHaveBeenCalledWith(
    { webhook: expect.stringMatching(/^\w{8}$/), error: 'answered HTTP 503' },
    'Webhook post failed',
  );
});
