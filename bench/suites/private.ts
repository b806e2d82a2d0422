// What private reading costs, in a library of 6,000 books. RAINFOREST_PRIVATE_BOOKS sets a smaller size, for a trial.
import assert from 'node:assert/strict';
import type { Browser } from '@playwright/test';
import { openFile } from '@rainforest/client/node';
import { found, join, PRICE } from '../../e2e/support/sdk.js';
import { addBooks } from '../private/books.ts';
import { extrapolated, figureOf, firstVisit } from '../private/first-visit.ts';
import { measureRush } from '../private/rush.ts';
import { measureScan } from '../private/scan.ts';
import { measureSearch } from '../private/search.ts';
import { writeNovel } from '../reading/books.ts';
import { openers } from '../reading/opening.ts';
import { commandWithPlainPage } from '../reading/plain-page.ts';
import { stockWith, type Subscriber } from '../reading/stock.ts';
import { withTimers } from '../support/chromium.ts';
import { counted, type Figure, interleave, mean, median, ratio } from '../support/figures.ts';
import { type RunningLibrary, withLibrary } from '../support/library.ts';

const SIZES = { small: 500, full: 6000, largest: 100_000 };
const ROUNDS = { first: 5, later: 9 };

declare const timers: typeof import('../browser/search.ts');

export async function measure(): Promise<Figure[]> {
  const books = Number(process.env.RAINFOREST_PRIVATE_BOOKS ?? SIZES.full);
  if (!(Number.isInteger(books) && books > SIZES.small + ROUNDS.first && books <= SIZES.full))
    throw new Error(
      `RAINFOREST_PRIVATE_BOOKS must be from ${SIZES.small + ROUNDS.first + 1} to ${SIZES.full}.`,
    );
  if (books !== SIZES.full) console.log(`A run with ${books} books. The targets are for ${SIZES.full}.`);
  const { scanS, queryKb, answerRatio, serverMb } = await measureScan();
  const command = await commandWithPlainPage();
  return [
    counted('scanS', 'processor time to answer among 1,024 rows of 512 KiB, in S', scanS),
    counted('queryKb', 'its query', queryKb),
    counted('answerRatio', 'its answer, over the padded row', answerRatio),
    counted('serverMb', 'the memory that it adds', serverMb),
    ...(await withTimers('search.ts', async (page, browser) => {
      const unit = (): Promise<number> => page.evaluate(() => timers.sign(200));
      const figures = await withLibrary((library) => inLibrary(library, books, browser, unit), { command });
      return [...figures, await measureSearch(page)];
    })),
  ];
}

async function inLibrary(
  { url, setupCode }: RunningLibrary,
  books: number,
  browser: Browser,
  unit: () => Promise<number>,
): Promise<Figure[]> {
  const founder: Subscriber = await found(url, setupCode);
  const reader = await join(url, { founder, amount: PRICE });
  await reader.session.subscribe();
  const ids = await addBooks(founder.session, 0, SIZES.small);
  const small = await firstVisit(browser, url, reader, SIZES.small);

  ids.push(...(await addBooks(founder.session, SIZES.small, books - ROUNDS.first)));
  const paths = await Promise.all(
    Array.from({ length: ROUNDS.first }, (_, at) => writeNovel(`Author ${at}`)),
  );
  const novels = await stockWith(url, founder, await Promise.all(paths.map(openFile)));
  assert.ok(novels[0] && novels.every(({ plain }) => plain.size < 2 ** 20));
  const large = await firstVisit(browser, url, reader, books);

  const { real, plain, finish } = await openers(browser, url, reader, novels[0]);
  const unopened = novels.map(({ id }) => id);
  const first = await interleave('First openings', ROUNDS.first, {
    opening: () => real(unopened.pop()),
    unit,
  });
  const later = await interleave('Later openings', ROUNDS.later, { real: () => real(), plain });
  await finish();
  const { hiddenAmong } = await reader.session.planOpening(novels[0].id);
  return [
    counted('hiddenAmong', 'the crowd of one of the novels', hiddenAmong),
    ratio(
      'firstOpenS',
      'from the click to the first page of a novel under 1 MiB, in S',
      median('firstOpenMs', 'by a private fetch, in Chromium', first.opening),
      mean('firstOpenUnitMs', 'S beside it', first.unit),
    ),
    ratio(
      'reopenRatio',
      'a later opening, over the same page on an unencrypted file',
      median('reopenMs', 'from the device', later.real),
      median('plainReopenMs', 'from the server, with no keys or worker', later.plain),
    ),
    figureOf(small, 'measured'),
    figureOf(large, 'measured'),
    ...(books === SIZES.full
      ? [figureOf(extrapolated(small, large, SIZES.largest), 'extrapolated from those two')]
      : []),
    ...(await measureRush(url, founder, ids)),
  ];
}
