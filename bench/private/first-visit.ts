// What a member's browser receives from her signing in until it has all that it keeps.
import { setTimeout } from 'node:timers/promises';
import { type Browser, expect } from '@playwright/test';
import { Visitor } from '../../e2e/browser/visitor.js';
import { startProxy } from '../../e2e/support/proxy.js';
import type { Subscriber } from '../reading/stock.ts';
import { counted, type Figure } from '../support/figures.ts';

const QUIET_MS = 2000;

/** The rest is in megabytes, as they were sent. */
export type Visit = Record<'titles' | 'catalogue' | 'covers' | 'page', number>;

export async function firstVisit(
  browser: Browser,
  url: string,
  reader: Subscriber,
  titles: number,
): Promise<Visit> {
  const proxy = await startProxy(url);
  const page = await browser.newPage({ baseURL: proxy.url, locale: 'en-US' });
  await new Visitor(page, 'Reader').signIn(reader);
  await page.evaluate(() => navigator.serviceWorker.ready.then(Boolean));
  // The packs come from the newest to the oldest.
  const hasAllPacks = (): boolean => proxy.answers.some(({ path }) => /^\/covers\/packs\/0\b/.test(path));
  await expect.poll(hasAllPacks, { timeout: 300_000 }).toBe(true);
  for (let seen = -1; seen < proxy.answers.length;) {
    seen = proxy.answers.length;
    await setTimeout(QUIET_MS);
  }
  await page.close();
  proxy.stop();

  const megabytes = (start: string): number =>
    proxy.answers.reduce((sum, { path, content }) => sum + (path.startsWith(start) ? content.length : 0), 0) /
    1e6;
  const [catalogue, covers] = [megabytes('/changes/'), megabytes('/covers/packs/')];
  expect(catalogue).toBeGreaterThan(0);
  return { titles, catalogue, covers, page: megabytes('/') - catalogue - covers };
}

/** The catalogue grows in a line through the two visits. The covers stay at their limit, which the larger has reached. */
export function extrapolated(small: Visit, large: Visit, titles: number): Visit {
  const perTitle = (large.catalogue - small.catalogue) / (large.titles - small.titles);
  return { ...large, titles, catalogue: large.catalogue + perTitle * (titles - large.titles) };
}

export function figureOf({ titles, catalogue, covers, page }: Visit, how: string): Figure {
  const part = (name: string, meaning: string, value: number): Figure =>
    counted(`${name}${titles}Mb`, meaning, value);
  return {
    ...part('firstVisit', `a member’s first visit at ${titles} titles, ${how}`, catalogue + covers + page),
    behind: [
      part('catalogue', 'the signed catalogue', catalogue),
      part('covers', 'the packs of thumbnails', covers),
      part('page', 'the saved page, and all else', page),
    ],
  };
}
