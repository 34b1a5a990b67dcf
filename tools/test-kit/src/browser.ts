import type { BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { testRun } from './test-run.js';

const offline = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

/** A page in a headless Chromium of its own, which reaches only this machine. */
export async function openPage(contextOptions?: BrowserContextOptions): Promise<Page> {
  // Slow to load, and most test files do without it.
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({
    executablePath: testRun().chromium,
    args: ['--disable-gpu', ...offline],
  });
  onTestFinished(() => browser.close());
  const context = await browser.newContext(contextOptions);
  return context.newPage();
}
