import fastifyRateLimit from '@fastify/rate-limit';
import { fastify } from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { apiToken, mount, password, startAdmin, startCore, visitor } from './support.js';

async function startApi(token: string) {
  const { videoStyle } = await startCore();
  // The host's own limiter must have no say in ours.
  const host = fastify();
  await host.register(fastifyRateLimit, { global: false, allowList: ['127.0.0.1'] });
  const app = await mount({ videoStyle, password, apiToken: token }, host);
  const send = (given: string, { url = '/api/v1/styles', remoteAddress = '127.0.0.1' } = {}) =>
    app.inject({ url, remoteAddress, headers: { authorization: `Bearer ${given}` } });
  async function statuses(count: number, given: string, options = {}) {
    const responses = Array.from({ length: count }, () => send(given, options));
    return (await Promise.all(responses)).map(({ statusCode }) => statusCode).sort();
  }
  return { app, send, statuses };
}

test('wrong tokens are limited per address, and right or missing ones are not counted', async () => {
  const { app, send, statuses } = await startApi(apiToken);
  expect(await statuses(20, apiToken)).toEqual(Array(20).fill(200));
  expect(await statuses(20, '')).toEqual(Array(20).fill(401));
  expect(await statuses(6, 'guess')).toEqual(Array(6).fill(401));
  expect(await statuses(6, 'guess', { url: '/metrics' })).toEqual([401, 401, 401, 401, 429, 429]);

  // This token is short enough to guess, so a right guess must look like a wrong one.
  const refused = await send(apiToken);
  expect(refused.json().error.code).toBe('too_many_requests');
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect(await statuses(1, apiToken, { remoteAddress: '192.0.2.2' })).toEqual([200]);
  expect((await visitor(app).signIn()).statusCode).toBe(303);

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 61_000);
  onTestFinished(() => clock.mockRestore());
  expect(await statuses(1, apiToken)).toEqual([200]);
});

test('wrong guesses never lock out a token that is too long to guess', async () => {
  const token = 'x'.repeat(32);
  const { statuses } = await startApi(token);
  expect(await statuses(12, 'guess')).toContain(429);
  expect(await statuses(1, token)).toEqual([200]);
});

test('an oversized list or object is refused for its size, not for its contents', async () => {
  const { api } = await startAdmin();
  const list = Array(500_000).fill(1);
  const fields = Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`f${n}`, 1]));
  const cases = [
    ['/retries/make-due-now', { causes: list }, 'causes: must have at most 100 entries'],
    ['/retries/retry-failed', { providers: list }, 'providers: must have at most 100 entries'],
    ['/retries/retry-deletions', { assetIds: list }, 'assetIds: must have at most 10,000 entries'],
    ['/deliveries', { videos: list, style: 'default' }, 'videos: must have at most 1,000 entries'],
    ['/styles/warm', fields, 'body: must have at most 100 fields'],
  ] as const;
  for (const [path, body, message] of cases) {
    expect((await api('POST', path, body)).json().error).toMatchObject({ message });
  }
  const { error } = (await api('GET', `/retries?${'causes=x&'.repeat(101)}`)).json();
  expect(error.message).toBe('causes: must have at most 100 entries');
});
