// What encryption costs a reader: in time to the first page, in a download's speed, in memory and in script.
// Also what a long chapter costs a page turn.
import { firstScreenScripts, sizeOf } from '../../e2e/support/first-screen.js';
import { measureMemory } from '../reading/memory.ts';
import { measureOpening } from '../reading/opening.ts';
import { commandWithPlainPage } from '../reading/plain-page.ts';
import { stock } from '../reading/stock.ts';
import { measureStreaming } from '../reading/streaming.ts';
import { measureTurning } from '../reading/turning.ts';
import { withChromium } from '../support/chromium.ts';
import { counted, type Figure } from '../support/figures.ts';
import { withLibrary } from '../support/library.ts';

export async function measure(): Promise<Figure[]> {
  const figures = await withLibrary(
    async (library) => {
      const { reader, novel, atlas } = await stock(library);
      const inBrowser = await withChromium(async (browser) => {
        const scripts = await firstScreenScripts(await browser.newPage(), library.url);
        return [
          counted('firstScreenKb', 'compressed script for the catalogue', sizeOf(scripts) / 1000),
          ...(await measureOpening(browser, library.url, reader, novel)),
        ];
      });
      return [...inBrowser, await measureStreaming(library.url, reader, atlas)];
    },
    { command: await commandWithPlainPage() },
  );
  return [...figures, await measureMemory(), ...(await withChromium(measureTurning))];
}
