import type { BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { sharedServer } from './shared-server.js';

/** Opens a page with a browser context of its own, in the Chromium that the run shares. */
export async function openPage(contextOptions?: BrowserContextOptions): Promise<Page> {
  // Playwright is slow to load, and most test files do without it.
  const { chromium } = await import('playwright-core');
  const browser = await chromium.connect(sharedServer('chromium').url);
  onTestFinished(() => browser.close());
  const context = await browser.newContext(contextOptions);
  return context.newPage();
}
