// Keeps the counts current by fetching the page again and patching only what changed.
import { Idiomorph } from './idiomorph.esm.js';

const busyMs = 2000;
const idleMs = 10_000;
const timeoutMs = 60_000;

const live = document.querySelector('#live');
const control = document.querySelector('#refresh');

/** Nothing may move under a pointer that is about to press a button, or under selected text. */
const isInUse = () =>
  live.querySelector('li button:hover, td button:hover') !== null || !getSelection().isCollapsed;
const isWanted = () => !document.hidden && control.querySelector('input').checked && !isInUse();

async function refresh() {
  const response = await fetch(live.dataset.url, {
    headers: { 'x-video-style-refresh': '1' },
    redirect: 'manual',
    signal: AbortSignal.timeout(timeoutMs),
  });
  if (response.type === 'opaqueredirect') return 'Signed out. Reload to go on.';
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const fresh = page.querySelector('#live');
  if (!fresh) return `Out of date: the server answers ${response.status}.`;
  if (isInUse()) return '';
  // Elements marked data-keep are left alone, since they hold what the user typed or opened.
  const beforeNodeMorphed = (node) => !node.hasAttribute?.('data-keep');
  Idiomorph.morph(live, fresh, { callbacks: { beforeNodeMorphed } });
  return '';
}

async function keepRefreshing() {
  let tookMs = 0;
  for (;;) {
    // A slow page means a large table, which is then read less often.
    const pauseMs = Math.max('busy' in live.dataset ? busyMs : idleMs, tookMs * 5);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    while (!isWanted()) await new Promise((resolve) => setTimeout(resolve, 500));
    const startedAt = performance.now();
    const problem = await refresh().catch(() => 'Out of date: the server does not answer.');
    tookMs = problem ? 0 : performance.now() - startedAt;
    const status = control.querySelector('[role=status]');
    if (status.textContent !== problem) status.textContent = problem;
  }
}

if (live) {
  control.hidden = false;
  keepRefreshing();
}
