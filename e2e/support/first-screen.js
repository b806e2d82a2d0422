import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy } from './proxy.js';

const QUIET_MS = 1000;
/** A document has inline scripts, and Next's prefetched text is a screen's data for them, so both count. */
const SCRIPT_TYPES = /javascript|wasm|html|text\/plain/;

/**
 * Opens the catalogue, and returns all the script that the browser fetches until it falls quiet, as it was sent.
 * A proxy counts, since a page's own timings leave out what its workers fetch.
 */
export async function firstScreenScripts(
  /** @type {import('@playwright/test').Page} */ page,
  /** @type {string} */ url,
) {
  const proxy = await startProxy(url);
  try {
    await page.goto(`${proxy.url}/catalogue/`);
    await page.getByRole('main').getByRole('listitem').first().waitFor();
    for (let seen = 0; seen < proxy.traffic.length; await sleep(QUIET_MS)) seen = proxy.traffic.length;
    return proxy.answers.filter(({ headers }) => SCRIPT_TYPES.test(headers['content-type']));
  } finally {
    await page.close();
    proxy.stop();
  }
}

/** @returns {number} */
export const sizeOf = (scripts) => scripts.reduce((sum, { content }) => sum + content.length, 0);
