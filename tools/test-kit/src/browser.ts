import type { BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { testRun } from './test-run.js';

/** A page with a context of its own, in the run's Chromium. */
export async function openPage(contextOptions?: BrowserContextOptions): Promise<Page> {
  // Slow to load, and most test files do without it.
  const { chromium } = await import('playwright-core');
  const browser = await chromium.connect(testRun().browserUrl);
  onTestFinished(() => browser.close());
  const context = await browser.newContext(contextOptions);
  return context.newPage();
}
