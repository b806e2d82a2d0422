// A new reader's first payment, on the real page and ledger.
import assert from 'node:assert/strict';
import type { Browser } from '@playwright/test';
import { Visitor } from '../../e2e/browser/visitor.js';
import { found, join, PRICE } from '../../e2e/support/sdk.js';
import { withChromium } from '../support/chromium.ts';
import { median, sample, type Figure } from '../support/figures.ts';
import { withLibrary } from '../support/library.ts';

const READERS = 9;

type Reader = Awaited<ReturnType<typeof join>>;

export function measure(): Promise<Figure[]> {
  return withLibrary(async ({ url, setupCode }) => {
    const founder = await found(url, setupCode);
    const times = await withChromium((browser) =>
      sample('Paying', READERS, async () =>
        timePayment(browser, url, await join(url, { founder, amount: PRICE })),
      ),
    );
    return [median('payMs', 'from the click to the confirmation', times)];
  });
}

async function timePayment(browser: Browser, url: string, reader: Reader): Promise<number> {
  const page = await browser.newPage({ baseURL: url, locale: 'en-US' });
  await page.addInitScript(measureInPage);
  const visitor = new Visitor(page, 'Reader');
  await visitor.signIn(reader);
  await visitor.subscribe(1);
  const time = await page.evaluate(() => performance.getEntriesByName('payment')[0]?.duration);
  await page.close();
  assert.ok(time, 'The page showed no confirmation after a click.');
  assert.ok((await reader.session.status()).subscribed, 'The ledger has no payment.');
  return time;
}

/** Uses the page's own clock, so that Playwright's round trips and polling do not count. */
function measureInPage(): void {
  let clickedAt: number | undefined;
  addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), { capture: true });
  const observer = new MutationObserver(() => {
    if (clickedAt === undefined || !document.body.textContent.includes('Subscribed until')) return;
    performance.measure('payment', { start: clickedAt });
    observer.disconnect();
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}
