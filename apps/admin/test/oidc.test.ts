import { expect, test, vi } from 'vitest';
import { readServerSettings } from '../src/server.js';
import { startIdentityProvider } from './identity-provider.js';
import { assetsPath, mount, password, root, startCore, visitor } from './support.js';

async function start(options = {}) {
  const core = await startCore({ publicUrl: 'https://videos.example.com' });
  const provider = await startIdentityProvider('https://videos.example.com/login/callback');
  const app = await mount({ videoStyle: core.videoStyle, oidc: provider.oidc, ...options });
  async function leave(account, query = '') {
    const user = visitor(app);
    const { headers } = await user.get(`/login/oidc${query}`);
    return { user, callback: await provider.authenticate(headers.location, account) };
  }
  async function signIn(account, query = '') {
    const { user, callback } = await leave(account, query);
    return { user, answer: await user.get(callback) };
  }
  return { ...core, app, provider, leave, signIn };
}

test('a group or a verified address gives the highest role, and nothing else gives one', async () => {
  const { app, signIn, add, videoStyle, provider } = await start();
  const expected = { olga: 'operator', dana: 'editor', gil: 'editor', vic: 'viewer' };
  for (const [account, role] of Object.entries(expected)) {
    const { user } = await signIn(account);
    expect((await user.get(`${root}/history`)).body).toContain(`<span class="tag">${role}</span>`);
    await add(account);
    await user.post(`${root}/videos/${account}/remove`);
  }
  expect((await videoStyle.history({ action: 'remove-video' })).entries).toMatchObject(
    ['Gil (gil)', 'Dana@Example.com', 'olga@example.com'].map((actor) => ({
      actor,
      verified: true,
    })),
  );
  for (const account of ['unverified', 'outsider']) {
    const { user, answer } = await signIn(account);
    expect([answer.statusCode, answer.body]).toEqual([
      403,
      expect.stringContaining('has no access'),
    ]);
    expect((await user.get(assetsPath)).statusCode).toBe(303);
  }
  expect((await visitor(app).signIn({ password: '' })).statusCode).toBe(404);

  const { user } = await signIn('olga');
  user.state.app = await mount({ videoStyle, oidc: { ...provider.oidc, operators: [] } });
  expect((await user.get(assetsPath)).statusCode).toBe(303);
});

test('an answer counts once, on any replica, in the browser that asked for it', async () => {
  const { app, leave, signIn, videoStyle, provider } = await start();
  const next = `${assetsPath}?status=failed`;
  const { user, callback } = await leave('olga', `?next=${encodeURIComponent(next)}`);
  const copy = visitor(app);
  expect((await copy.get(callback)).statusCode).toBe(400);
  copy.state.cookies = { ...user.state.cookies };
  user.state.app = await mount({ videoStyle, oidc: provider.oidc });
  expect((await user.get(callback)).headers.location).toBe(next);
  expect((await copy.get(callback)).body).toContain('invalid_grant');
  expect((await signIn('olga', '?next=//x.example')).answer.headers.location).toBe(assetsPath);
  expect((await signIn('nobody')).answer.body).toContain('was cancelled');
});

test('a provider that is down is named, and sessions and the password go on', async () => {
  const { app, signIn, leave, provider } = await start({ password });
  const [{ user }, late] = [await signIn('olga'), await leave('olga')];
  provider.stop();
  for (const answer of [
    await visitor(app).get('/login/oidc'),
    await late.user.get(late.callback),
  ]) {
    expect(answer.statusCode).toBe(502);
    expect(answer.body).toMatch(/Single sign-on is not working.*name="password"/s);
  }
  expect((await user.get(assetsPath)).statusCode).toBe(200);
  expect((await visitor(app).signIn()).statusCode).toBe(303);
});

test('the variables are read as people type them, and a bad one is named', () => {
  const read = (changes) => {
    const all = {
      ISSUER: 'https://id.example.com',
      CLIENT_ID: 'a',
      CLIENT_SECRET: 'b',
      ...changes,
    };
    vi.unstubAllEnvs();
    for (const [name, value] of Object.entries(all)) vi.stubEnv(`VIDEO_STYLE_OIDC_${name}`, value);
    return readServerSettings().oidc;
  };
  expect(read({ EDITORS: 'Content Team ;a@example.com,' }).editors).toEqual([
    'Content Team',
    'a@example.com',
  ]);
  expect(() => read({})).toThrow('VIDEO_STYLE_OIDC_OPERATORS: must name a group or an address');
  for (const VIEWERS of ['*', 'a@example.com b@example.com', '@'])
    expect(() => read({ VIEWERS })).toThrow('VIDEO_STYLE_OIDC_VIEWERS: must list');
  expect(() => read({ ISSUER: 'http://id.example.com' })).toThrow('ISSUER: must be an https URL');
  expect(() => read({ CLIENT_SECRET: '' })).toThrow('CLIENT_SECRET: is required');
});
