// A page turn in a chapter of 2 MB and in a short one, with the reader alone on its page.
import assert from 'node:assert/strict';
import type { Browser, Page } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { startServer } from '../../apps/web/test/reader/server.js';
import { interleave, median, ratio, timeOf, counted, type Figure } from '../support/figures.ts';

const ROUNDS = 40;
const SENTENCE = 'Reeds lined both banks, and the water ran <i>slow and brown</i> under the morning haze. ';

/** With a link in each paragraph, as in a book with many notes. */
function chapterOf(bytes: number): string {
  let html = '';
  for (let number = 0; html.length < bytes; number++)
    html += `<p id="p${number}">${number}. ${SENTENCE.repeat(5)}<a href="#p0">Top</a></p>`;
  return html;
}

export async function measureTurning(browser: Browser): Promise<Figure[]> {
  const { origin, state, close } = await startServer();
  async function open(size: number): Promise<{ page: Page; time: number }> {
    const bytes = await makeEpub({ chapters: [{ title: 'One', html: chapterOf(size) }] });
    Object.assign(state, {
      bytes,
      book: { id: 'book', title: 'A Book', format: 'EPUB', size: bytes.length },
    });
    const page = await browser.newPage();
    await page.addInitScript(() => {
      localStorage.setItem('record', '{"position":{"place":"epub1/0/@0.4","progress":0.4},"marks":[]}');
    });
    const time = await timeOf(async () => {
      await page.goto(`${origin}/harness/`);
      await page.locator('[aria-label="Book"][aria-busy="false"]').waitFor({ timeout: 0 });
    });
    return { page, time };
  }
  try {
    const [short, long] = [await open(40_000), await open(2_000_000)];
    const turns = (page: Page): (() => Promise<number>) => {
      let count = 0;
      // Four pages on and four back, which stays within the short chapter.
      return async () => {
        const { time, moved } = await page.evaluate(timeTurn, count++ % 8 < 4 ? 'PageDown' : 'PageUp');
        assert.ok(moved, 'The page did not turn.');
        return time;
      };
    };
    const times = await interleave('page turns', ROUNDS, {
      short: turns(short.page),
      long: turns(long.page),
    });
    return [
      ratio(
        'longChapterTurnRatio',
        'a page turn in a 2 MB chapter, over one in a 40 kB chapter',
        median('longChapterTurnMs', 'a page turn in a 2 MB chapter', times.long),
        median('shortChapterTurnMs', 'a page turn in a 40 kB chapter', times.short),
      ),
      counted('longChapterOpenMs', 'loading the reader with a 2 MB chapter, once', long.time),
    ];
  } finally {
    close();
  }
}

/** From the key until the new page has been painted. */
async function timeTurn(key: string): Promise<{ time: number; moved: boolean }> {
  const task = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  await new Promise((resolve) => setTimeout(resolve, 100));
  const before = localStorage.getItem('record');
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  do await task();
  while (document.querySelector('[aria-label="Book"][aria-busy="true"]'));
  await new Promise(requestAnimationFrame);
  await task();
  return { time: performance.now() - start, moved: localStorage.getItem('record') !== before };
}
