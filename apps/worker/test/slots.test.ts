import { expect, onTestFinished, test, vi } from 'vitest';
import { Slots } from '../src/slots.js';

async function use(slots, count, { ms, isSynced }) {
  for (let used = 0; used < count; used += 1) {
    const free = await slots.take();
    vi.advanceTimersByTime(ms);
    free({ isSynced });
  }
}

test('a slot that is freed twice goes to only the first in line', async () => {
  const slots = new Slots(1);
  const free = await slots.take();
  const served = [];
  for (const name of ['first', 'second']) void slots.take().then(() => served.push(name));
  free({ isSynced: true });
  free({ isSynced: false });
  await new Promise(setImmediate);
  expect(served).toEqual(['first']);
});

test('only quick syncs since the last slow attempt show a quick provider', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const slots = new Slots(1);
  await use(slots, 20, { ms: 1, isSynced: false });
  expect(slots.areFreedQuickly).toBe(false);
  await use(slots, 20, { ms: 499, isSynced: true });
  await use(slots, 1, { ms: 1, isSynced: false });
  expect(slots.areFreedQuickly).toBe(true);
  await use(slots, 1, { ms: 500, isSynced: true });
  await use(slots, 19, { ms: 1, isSynced: true });
  expect(slots.areFreedQuickly).toBe(false);
});
