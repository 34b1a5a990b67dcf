import { expect, test } from 'vitest';
import { browse, root, startAdmin } from './support.js';

test.each([true, false])(
  'a style is made, warmed and deleted (scripts: %s)',
  async (hasScripts) => {
    const { url, add, work } = await startAdmin({ styles: { wide: {} } });
    await add('intro');
    const viewport = { width: hasScripts ? 1280 : 375, height: 800 };
    const page = await browse(url, { javaScriptEnabled: hasScripts, viewport });
    await page.goto(url + root);
    await page.getByRole('link', { name: 'Duplicate wide' }).click();
    await page.getByLabel('Name', { exact: true }).fill('tall');
    await page.getByLabel('Width', { exact: true }).fill('720');
    await page.getByLabel('Height', { exact: true }).fill('1280');
    await page.getByRole('combobox', { name: 'Fit' }).selectOption('cover');
    if (!hasScripts) await page.getByLabel('Height', { exact: true }).press('Enter');
    await page.getByText('720 × 1280', { exact: true }).waitFor();
    await page.waitForLoadState();
    const { width, height } = await page.getByLabel('The video in this style').boundingBox();
    expect(width / height).toBeCloseTo(720 / 1280);

    await page.getByRole('button', { name: 'Save style' }).click();
    const card = page.getByRole('region', { name: 'Style tall' });
    await card.getByRole('link', { name: 'Show the 1 not ready' }).click();
    await page.getByRole('link', { name: 'intro' }).first().waitFor();
    await work();
    await page.goto(url + root);
    await card.getByRole('button', { name: 'Warm' }).click();
    await card.getByText('No video lacks an asset for tall.').waitFor();
    await card.getByText('Ready for 1 of 1 video').waitFor();
    await card.getByRole('link', { name: 'Delete' }).click();
    await page.getByRole('button', { name: 'Delete style' }).click();
    await page.getByText('Deleted the stored style tall.').waitFor();
    expect(await card.count()).toBe(0);
  },
);
