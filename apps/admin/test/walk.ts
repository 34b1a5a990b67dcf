import axe from 'axe-core';
import { expect } from 'vitest';
import { root } from './support.js';

/** Addresses that differ only in an id or in their query's values show the same page. */
function kindOf(address: string): string {
  const { pathname, searchParams } = new URL(address);
  const path = pathname.replace(/\/(\d+|[\da-f-]{36})(?=\/|$)/g, '/ID');
  return /\/(assets|history)$/.test(path) ? path : `${path} ${[...searchParams.keys()].join()}`;
}

/** Fails the test for an axe-core violation, sideways scrolling, injected markup or a backtick. */
export async function inspect(page) {
  await page.waitForLoadState();
  const where = page.url();
  expect.soft(await page.locator('#injected').count(), where).toBe(0);
  await page.evaluate(`for (const one of document.querySelectorAll('details')) one.open = true`);
  expect.soft(await page.locator('main').innerText(), where).not.toContain('`');
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const violations = await page.evaluate(`axe.run({ preload: false, resultTypes: ['violations'] })
      .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html)))`);
    expect.soft(violations, `${where}, ${colorScheme}`).toEqual([]);
    expect.soft(await page.evaluate('document.documentElement.scrollWidth'), where).toBe(width);
  }
}

/** Inspects one page of each kind that links lead to, and gives the kinds. */
export async function walk(page, visit = inspect): Promise<string[]> {
  const start = new URL(root, page.url()).href;
  const found = new Map([[kindOf(page.url()), page.url()]]);
  // A map's iterator also reaches what is added on the way.
  for (const address of found.values()) {
    const response = await page.request.get(address);
    expect.soft(response.status(), address).toBe(200);
    if (!response.headers()['content-type'].startsWith('text/html')) continue;
    await page.goto(address);
    await visit(page);
    const links = await page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
    for (const link of links.filter((href) => href.startsWith(start))) {
      if (!found.has(kindOf(link))) found.set(kindOf(link), link.replace(/#.*/, ''));
    }
  }
  return [...found.keys()].map((kind) => kind.slice(root.length).trim());
}
