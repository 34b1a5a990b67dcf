import { once } from 'node:events';
import { createServer } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { clip, spawnNode } from 'video-style-test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bin, deployment } from './support.js';

it('posts from `cron`, and tests and retries webhooks', async () => {
  const { run, json, videoStyle } = await deployment();
  const receiver = { status: 503, types: [] };
  const server = createServer(async (request, response) => {
    const { type } = await readJson(request);
    if (receiver.status === 200) receiver.types.push(type);
    response.writeHead(receiver.status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const env = {
    VIDEO_STYLE_WEBHOOK_URL: `http://127.0.0.1:${server.address().port}/hook`,
    VIDEO_STYLE_WEBHOOK_SECRET: `whsec_${'a'.repeat(32)}`,
  };
  expect((await run('webhooks test')).stderr).toContain('VIDEO_STYLE_WEBHOOK_URL');
  expect(await run('webhooks test', { env })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('HTTP 503'),
  });
  await videoStyle.videos.add({ file: await clip(), ref: 'intro' });
  expect((await run('cron', { env })).code).toBe(0);

  receiver.status = 200;
  expect((await json('webhooks retry')).value).toEqual({ count: 1 });
  await run('cron', { env });
  expect((await json('webhooks test', { env })).value.ok).toBe(true);
  expect(receiver.types).toEqual(['video.added', 'video.ready', 'webhook.test']);
  expect((await run('events --type video.ready')).stdout).toMatch(
    /^[^\n]*`intro` is ready.*--after \d+/s,
  );
  expect(await run('events --type ready')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--type: must be one of'),
  });
});

it('follows new events, one to a line, until it is interrupted', async () => {
  const { cwd, env, videoStyle } = await deployment();
  const file = await clip();
  await videoStyle.videos.add({ file, ref: 'before' });
  const follower = spawnNode(bin, ['events', '--follow', '--json'], { cwd, env });
  const printed = (text) => vi.waitFor(() => expect(follower.output()).toContain(text), 30_000);
  await printed('Following');
  await videoStyle.videos.add({ file, ref: 'after' });
  await printed('after');
  follower.kill('SIGINT');
  expect(await follower.exited).toBe(0);
  expect(
    follower
      .output()
      .match(/^\{.*/gm)
      .map((line) => JSON.parse(line).data.ref),
  ).toEqual(['after']);
});
