import { fastify } from 'fastify';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { roleNamedBy } from '../src/access/roles.js';
import { mount, root, startCore, visitor } from './support.js';

test('each route refuses the roles below its own, and a viewer can change nothing', async () => {
  const { videoStyle } = await startCore();
  const routes = [];
  const app = fastify().addHook('onRoute', (route) => void routes.push(route));
  const authorize = ({ headers }) => ({ videoStyleRole: headers.role });
  await mount({ videoStyle, authorize }, app);
  const above = { viewer: ['editor', 'operator'], editor: ['operator'] };
  for (const [role, higher] of Object.entries(above)) {
    const { token } = await videoStyle.tokens.create(role, { role });
    const headers = { role, authorization: `Bearer ${token}` };
    const closed = routes.filter(({ config }) => higher.includes(roleNamedBy(config)));
    expect(closed.length).toBeGreaterThan(10);
    for (const { method, url } of closed.filter(({ method }) => method !== 'HEAD')) {
      const { statusCode, body } = await app.inject({
        method: [method].flat().at(-1),
        url,
        headers,
      });
      expect([url, statusCode, body.includes(`yours is ${role}`)]).toEqual([url, 403, true]);
    }
  }
  const viewersWrites = routes.filter(
    ({ method, config }) => roleNamedBy(config) === 'viewer' && !['GET', 'HEAD'].includes(method),
  );
  expect(viewersWrites.map(({ url }) => url)).toEqual(['/api/v1/deliveries']);
});

test('no page offers a form or a link that its reader’s role would be refused', async () => {
  const { videoStyle, add, work, breakKey } = await startCore();
  await add('synced');
  await work();
  await add('failing');
  breakKey();
  await work();
  const app = await mount({ videoStyle, authorize: () => ({ videoStyleRole: 'viewer' }) });
  const pages = new Set([`${root}/assets`]);
  const offered = new Set();
  for (const url of pages) {
    const { statusCode, body } = await app.inject(url);
    if (statusCode === 403) offered.add(url);
    const page = parse(body);
    for (const link of page.querySelectorAll(`a[href^="${root}"]`)) {
      pages.add(link.getAttribute('href').replace(/[?#].*/, ''));
    }
    for (const form of page.querySelectorAll('form[method=post]')) {
      const isOpen =
        !form.querySelector('fieldset[disabled]') && form.querySelector('button:not([disabled])');
      if (isOpen) offered.add(`${url} posts to ${form.getAttribute('action')}`);
    }
  }
  expect(pages.size).toBeGreaterThan(8);
  expect([...offered]).toEqual([]);
});

test('a hook’s videoStyleRole counts, its own role does not, and an unknown one denies', async () => {
  const { videoStyle } = await startCore();
  let verdict;
  const user = visitor(await mount({ videoStyle, authorize: () => verdict }));
  for (const [answer, role] of [
    [true, 'operator'],
    [{ actor: 'a', role: 'viewer' }, 'operator'],
    [{ actor: 'a', videoStyleRole: 'editor' }, 'editor'],
    [{ videoStyleRole: 'viewer' }, 'viewer'],
    [{ role: 'operator' }, 403],
    ...['admin', 'Operator', '', null, undefined].map((videoStyleRole) => [
      { actor: 'a', videoStyleRole },
      403,
    ]),
  ]) {
    verdict = answer;
    const { statusCode, body } = await user.get(`${root}/history`);
    expect(statusCode === 200 ? /class="tag">(\w+)/.exec(body)[1] : statusCode).toBe(role);
  }
});
