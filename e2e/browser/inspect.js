import { expect, test } from '@playwright/test';
import { settle } from '../support/demo.js';
import { SCREENS } from './fixtures.js';

/** Checks and photographs what is shown, at each width and in each theme. A dialog is taken as far as it scrolls. */
export async function inspect(guest, name) {
  const { page } = guest;
  for (const [screen, { viewport }] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    await settle(page);
    const hidden = await page.evaluate(() => {
      const sheet = document.querySelector('[role=dialog]')?.parentElement;
      return sheet && sheet.scrollHeight - sheet.clientHeight;
    });
    if (hidden)
      await page.setViewportSize({ ...viewport, height: viewport.height + Math.ceil(hidden * 1.1) });
    const place = `${name} on a ${screen}`;
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const path = test.info().outputPath(`${screen}-${colorScheme}${name.replaceAll('/', '_')}.png`);
      await page.screenshot({ path, fullPage: hidden === undefined });
    }
    expect.soft(await guest.accessibilityFaults(), place).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(viewport.width);
    await expect.soft(guest.heading('That did not work'), place).toBeHidden();
  }
}
