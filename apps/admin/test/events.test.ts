import { expect, it } from 'vitest';
import { startAdmin } from './support.js';

it('lists events by type and cursor, for the token only', async () => {
  const { api, app, add, work } = await startAdmin();
  await add('intro');
  await work();
  const first = (await api('GET', '/events?limit=1')).json();
  expect(first.events).toMatchObject([{ type: 'video.added', data: { ref: 'intro' } }]);
  for (const query of [
    `after=${first.next}`,
    'types=asset.failed,video.ready',
    'types=asset.failed&types=video.ready',
  ]) {
    expect((await api('GET', `/events?${query}`)).json().events).toMatchObject([
      { type: 'video.ready' },
    ]);
  }
  expect((await api('GET', '/events?types=')).json().error).toMatchObject({ field: 'types' });
  expect((await api('POST', '/webhooks/retry')).json()).toEqual({ count: 0 });
  expect((await app.inject('/api/v1/events')).statusCode).toBe(401);
});
