// From the click on "Read" to the first page: on the real page, and twice with an unencrypted file.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { Library } from '@rainforest/client';
import { Visitor } from '../../e2e/browser/visitor.js';
import { interleave, median, ratio, type Figure } from '../support/figures.ts';
import { PLAIN_PAGE, plainKeyringScript } from './plain-page.ts';
import type { StockedBook, Subscriber } from './stock.ts';

const ROUNDS = 15;
/** How long she looks at a page before she clicks. */
const GLANCE_MS = 1000;

interface Openers {
  /** Of the stocked book, unless another is named. */
  real: (id?: string) => Promise<number>;
  plain: () => Promise<number>;
  bare: () => Promise<number>;
  /** Checks that each side showed the same, and closes their pages. */
  finish: () => Promise<void>;
}

export async function openers(
  browser: Browser,
  url: string,
  reader: Subscriber,
  { id, plain: file }: StockedBook,
): Promise<Openers> {
  const book = await new Library(url).book(id);
  async function newPage(isMember: boolean): Promise<Page> {
    const page = await browser.newPage({ baseURL: url, locale: 'en-US' });
    if (isMember) {
      await new Visitor(page, 'Reader').signIn(reader);
      // A member's browser saves the page, which must not be under way beside a measurement.
      await page.evaluate(() => navigator.serviceWorker.ready.then(Boolean));
    }
    await page.addInitScript(measureInPage);
    return page;
  }
  const [real, plain, bare] = [await newPage(true), await newPage(true), await newPage(false)];
  for (const page of [plain, bare])
    await page.addInitScript((plainBook) => Object.assign(window, { plainBook }), { book, file });
  await plain.addInitScript(await plainKeyringScript());

  const shown = new Set<string>();
  /** Each loads its page anew, so nothing of the round before is left in memory. */
  async function timeOpening(page: Page, address: string): Promise<number> {
    await page.goto(address);
    const read = page.getByText('Read', { exact: true });
    await read.waitFor();
    await setTimeout(GLANCE_MS);
    await read.click();
    const { time, contents } = await page.evaluate(() => opening);
    shown.add(contents);
    return time;
  }
  return {
    real: (other = id) => timeOpening(real, `/book/?id=${other}`),
    plain: () => timeOpening(plain, `/book/?id=${id}`),
    bare: () => timeOpening(bare, PLAIN_PAGE),
    async finish() {
      assert.equal(shown.size, 1, 'The sides show different pages.');
      assert.match([...shown].join(), /^title page, [1-9]/);
      assert.deepEqual(
        [real.workers().length, plain.workers().length],
        [1, 0],
        'Only the real side has keys.',
      );
      for (const page of [real, plain, bare]) await page.close();
    },
  };
}

/** Of a book that the device keeps. The suite `private` times a first opening. */
export async function measureOpening(
  browser: Browser,
  url: string,
  reader: Subscriber,
  book: StockedBook,
): Promise<Figure[]> {
  const { finish, ...sides } = await openers(browser, url, reader, book);
  await sides.real();
  const times = await interleave('Opening', ROUNDS, sides);
  await finish();
  const ours = median('openMs', 'the real page, with the book on the device', times.real);
  return [
    ratio(
      'openRatio',
      'from the click to the first page, over the same page on an unencrypted file',
      ours,
      median('plainOpenMs', 'the same page, with no keys, ledger, sync or worker', times.plain),
    ),
    ratio(
      'bareOpenRatio',
      'the same, over the reader with no page around it',
      ours,
      median('bareOpenMs', 'the reader alone, with no screen to leave either', times.bare),
    ),
  ];
}

declare const opening: Promise<{ time: number; contents: string }>;

/** Uses the page's own clock, until the frame in which the page of the book is first drawn. */
function measureInPage(): void {
  const measured: typeof opening = new Promise((resolve) => {
    function watchFrom(clickedAt: number): void {
      const frame = document.querySelector<HTMLIFrameElement>('[aria-label=Book] iframe');
      const picture = frame?.style.visibility === '' && frame.contentDocument?.images[0];
      if (picture)
        resolve({ time: performance.now() - clickedAt, contents: `${picture.alt}, ${picture.naturalWidth}` });
      else requestAnimationFrame(watchFrom.bind(null, clickedAt));
    }
    addEventListener(
      'click',
      ({ timeStamp }) => {
        watchFrom(timeStamp);
      },
      { capture: true, once: true },
    );
  });
  Object.assign(window, { opening: measured });
}
