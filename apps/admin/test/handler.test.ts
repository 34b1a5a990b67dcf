import { once } from 'node:events';
import { createServer } from 'node:http';
import express from 'express';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createAdminHandler } from '../src/index.js';
import { apiToken, assetsPath, password, startCore } from './support.js';

async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return (path, init = {}) => fetch(origin + path, { redirect: 'manual', ...init });
}

describe('createAdminHandler', () => {
  it('is a whole node:http server, with the built-in sign-in', async () => {
    const { videoStyle, add } = await startCore();
    await add('intro');
    const request = await listen(await createAdminHandler({ videoStyle, password }));
    expect((await request(assetsPath)).headers.get('location')).toMatch(/^\/login/);
    expect((await request((await videoStyle.deliver('intro')).sources[0].url)).status).toBe(200);
    expect((await request('/nothing')).status).toBe(404);
  });

  it('works behind the body parsers of Express, and says when it cannot', async () => {
    const { videoStyle } = await startCore();
    const admin = await createAdminHandler({
      videoStyle,
      apiToken,
      prefix: '/ops/',
      authorize: () => true,
    });
    const app = express().use(express.json(), express.urlencoded({ extended: true }), admin);
    const request = await listen(
      app.get('/opsfile', (_request, response) => response.send('host')),
    );
    expect(await (await request('/opsfile')).text()).toBe('host');

    const headers = { authorization: `Bearer ${apiToken}`, 'content-type': 'application/json' };
    const post = (path) => request(path, { method: 'POST', headers, body: '{ "reason": "Café" }' });
    expect((await post('/ops/api/v1/providers/imagekit/pause')).status).toBe(200);
    expect((await videoStyle.history()).entries).toMatchObject([{ reason: 'Café' }]);
    expect(await (await post('/ops/webhooks/imagekit')).text()).toContain('before that parser');
  });

  it('names a mount path that is not its prefix, and a bad option', async () => {
    const { videoStyle } = await startCore();
    const app = express().use('/ops', await createAdminHandler({ videoStyle, password }));
    const answer = await (await listen(app))(`/ops${assetsPath}`);
    expect(await answer.text()).toContain('mounted at /ops, but its prefix is /');
    for (const [bad, problem] of [
      [{ prefix: 'ops' }, 'prefix'],
      [{ authorise: () => true }, 'authorise'],
      [{ authorize: () => true }, 'authorize'],
    ])
      await expect(createAdminHandler({ videoStyle, password, ...bad })).rejects.toThrow(problem);
  });
});
