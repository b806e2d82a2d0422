// A search among 100,000 titles on the device. They need no ledger, so their records are made here.
import { createHash } from 'node:crypto';
import { toChange } from '@rainforest/catalogue';
import * as wire from '@rainforest/protocol/messages';
import type { Page } from '@playwright/test';
import { create } from '@bufbuild/protobuf';
import { detailsOf } from '../scale/books.ts';
import { SEARCHES, searchFor } from '../scale/searches.ts';
import { type Figure, interleave, mean, median, ratio } from '../support/figures.ts';

const TITLES = 100_000;
const AT_ONCE = 5000;

declare const timers: typeof import('../browser/search.ts');

function recordOf(number: number): unknown {
  const blob = createHash('sha256').update(String(number)).digest();
  const id = blob.toString('hex', 0, 16);
  const files = [{ id, contentId: id, format: wire.BookFormat.EPUB, blob }];
  return toChange(create(wire.BookSchema, { id, details: detailsOf(number), files }));
}

export async function measureSearch(page: Page): Promise<Figure> {
  for (let start = 0; start < TITLES; start += AT_ONCE) {
    const records = JSON.stringify(Array.from({ length: AT_ONCE }, (_, at) => recordOf(start + at)));
    await page.evaluate((json) => {
      timers.put(json);
    }, records);
  }
  let asked = 0;
  const times = await interleave('Searching on the device', SEARCHES, {
    search: () =>
      page.evaluate((words) => timers.search(words), searchFor((asked * TITLES) / SEARCHES, asked++)),
    signing: () => page.evaluate(() => timers.sign(10)),
  });
  return ratio(
    'localSearchS',
    `a search among ${TITLES} books on the device, in S`,
    median('localSearchMs', 'the count of matches and the first 20, in Chromium', times.search),
    mean('localSearchUnitMs', 'S beside it', times.signing),
  );
}
