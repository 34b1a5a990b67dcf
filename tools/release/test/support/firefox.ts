import puppeteer from 'puppeteer-core';
import { ensureProgram } from 'video-style-services';
import { onTestFinished } from 'vitest';

/** Opens a Puppeteer page in a Firefox that is closed when the test ends. */
export async function openFirefoxPage() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await ensureProgram('firefox'),
    // Without DNS, the browser's own services stay offline.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  onTestFinished(() => browser.close());
  return browser.newPage();
}
