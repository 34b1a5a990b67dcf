import { expect, test } from 'vitest';
import { mount, password, root, signedIn, startAdmin, startCore } from './support.js';

const sender = (app, token) => (method, path, payload?) =>
  app.inject({
    method,
    url: `/api/v1${path}`,
    payload,
    headers: { authorization: `Bearer ${token}` },
  });

test('named tokens turn the API on, act within their role, and end when revoked', async () => {
  const { videoStyle, add } = await startCore();
  const app = await mount({ videoStyle, password });
  const stranger = sender(app, `vst_${'0'.repeat(64)}`);
  expect((await stranger('GET', '/status')).statusCode).toBe(404);
  const make = async (name, role) =>
    sender(app, (await videoStyle.tokens.create(name, { role })).token);
  const [viewer, editor] = [await make('board', 'viewer'), await make('shop', 'editor')];
  expect((await stranger('GET', '/status')).statusCode).toBe(401);

  await add('one', 'two');
  expect((await viewer('DELETE', '/videos/one')).json().error).toEqual({
    code: 'forbidden',
    message: 'This needs the role editor, and yours is viewer.',
  });
  expect((await editor('POST', '/retries/make-due-now')).statusCode).toBe(403);
  await editor('DELETE', '/videos/one');
  await editor('DELETE', '/videos/two?actor=Dana');
  expect((await viewer('GET', '/history?action=remove-video')).json().entries).toMatchObject([
    { actor: 'token shop, for Dana', verified: false },
    { actor: 'token shop', verified: true },
  ]);
  const { paths } = (await viewer('GET', '/openapi.json')).json();
  expect(paths['/retries/make-due-now'].post['x-role']).toBe('operator');
  expect((await videoStyle.tokens.revoke('shop')).lastUsedAt).not.toBeNull();
  expect((await editor('GET', '/status')).statusCode).toBe(401);
  await videoStyle.tokens.revoke('board');
  expect((await viewer('GET', '/status')).statusCode).toBe(404);
});

test('typed names are marked unverified, and a caller cannot say otherwise', async () => {
  const { app, api, videoStyle } = await startAdmin();
  const pause = '/providers/imagekit/pause';
  expect((await api('POST', pause, { actor: 'Dana', verified: true })).statusCode).toBe(400);
  await api('POST', pause, { actor: 'Dana' });
  await api('POST', '/providers/imagekit/resume');
  const user = await signedIn(app);
  await user.post(`${root}/assets/retry-due-now`);
  expect((await videoStyle.history()).entries).toMatchObject([
    { actor: 'on-call', verified: false },
    { actor: 'API token', verified: null },
    { actor: 'Dana', verified: false },
  ]);
  expect((await user.get(`${root}/history`)).body.match(/>unverified</g)).toHaveLength(2);
});
