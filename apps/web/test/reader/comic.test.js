import { expect, makeComic, makePage, PHONE, test } from './fixtures.js';

const CBZ = { format: 'CBZ' };
const pagesOf = (length, options) =>
  Array.from({ length }, (_, index) => makePage({ grey: 60 + ((index * 40) % 180), ...options }));

/** The names of the pictures on the stage, from left to right. */
const inView = (page) =>
  page.locator('iframe').evaluateAll((frames) =>
    frames
      .sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left)
      .map(({ contentDocument }) => contentDocument.images[0]?.alt ?? contentDocument.body.textContent)
      .join(', '),
  );

test('a wide window pairs the pages, but for the cover and a double page', async ({ page, reader }) => {
  const pages = pagesOf(7).with(4, makePage({ width: 120 }));
  await reader.open(await makeComic({ pages }), CBZ);
  const spreads = ['Page 1', 'Page 2, Page 3', 'Page 4', 'Page 5', 'Page 6, Page 7'];
  for (const spread of spreads) {
    expect(await inView(page)).toBe(spread);
    await reader.key('ArrowRight');
  }
  await expect(page.locator('footer')).toContainText('Pages 6–7 of 7100%');
  await expect(reader.button('Next page')).toBeDisabled();
  expect((await reader.record()).position).toMatchObject({
    place: 'cbz1/5/0',
    progress: 1,
    contentId: 'book',
  });
  for (const spread of spreads.toReversed()) {
    expect(await inView(page)).toBe(spread);
    await reader.key('ArrowLeft');
  }
  expect(reader.attempts).toEqual([]);
});

test('a manga runs leftward, and keeps her place and bookmarks', async ({ page, reader }) => {
  const info = '<Manga>YesAndRightToLeft</Manga><Pages><Page Image="5" Bookmark="The Weir"/></Pages>';
  await reader.open(await makeComic({ pages: pagesOf(12), info }), CBZ);
  await reader.key('ArrowLeft', 'b');
  expect(await inView(page)).toBe('Page 3, Page 2');

  await reader.press('Contents');
  await reader.press('The Weir 6');
  await expect.poll(() => inView(page)).toBe('Page 7, Page 6');
  await expect(reader.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'false');
  await reader.press('Contents');
  await page.getByLabel('Go to page').fill('10');
  await reader.press('Go');
  await expect.poll(() => inView(page)).toBe('Page 11, Page 10');
  await page.reload();
  await reader.idle();
  expect(await inView(page)).toBe('Page 11, Page 10');

  await reader.press('Bookmarks');
  await page.getByRole('dialog').getByText('Page 2').click();
  await expect(reader.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
  expect(await inView(page)).toBe('Page 3, Page 2');
});

test('nothing is offered that needs text', async ({ page, reader }) => {
  await reader.open(await makeComic(), CBZ);
  const dialog = page.getByRole('dialog');
  await expect(reader.button('Search in the book')).toBeHidden();
  await reader.key('/');
  await expect(dialog).toBeHidden();
  await reader.press('Appearance');
  await expect(dialog).toContainText('Zoom');
  await expect(dialog).not.toContainText(/Text size|Font|Layout/);
  await reader.press('Keys and gestures');
  await expect(page.getByRole('dialog', { name: 'Keys and gestures' })).not.toContainText(/select|search/i);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swipes turn single pages, of which only the near ones are fetched', async ({ page, reader }) => {
    const padding = 300_000;
    await reader.open(await makeComic({ pages: pagesOf(30, { padding }) }), CBZ);
    await expect.poll(() => reader.state.bytesRead).toBeGreaterThan(3 * padding);
    expect(reader.state.bytesRead).toBeLessThan(4 * padding);
    expect((await page.locator('iframe').boundingBox()).width).toBeCloseTo(374, 0);

    reader.state.failure = { code: 'UNAVAILABLE', message: 'There is no connection.' };
    await reader.drag([300, 200, 100].map((x) => ({ x, y: 400 })));
    await expect.poll(() => inView(page)).toBe('Page 2');
    await reader.key('End');
    await expect(page.getByText('The library cannot be reached')).toBeVisible();
    reader.state.failure = undefined;
    await reader.press('Try again');
    await expect.poll(() => inView(page)).toBe('Page 30');
  });

  test('a strip fills the width and scrolls, and a damaged page can be passed', async ({ page, reader }) => {
    const pages = [makePage({ width: 400, height: 1300 }), Buffer.from('<h1>Not found</h1>'), makePage()];
    await reader.open(await makeComic({ pages }), CBZ);
    expect((await page.locator('iframe').boundingBox()).width).toBeCloseTo(374, 0);
    await reader.key('PageDown');
    expect(await inView(page)).toBe('Page 1');
    await reader.key('PageDown');
    expect(await inView(page)).toMatch(/^Page 2 cannot be shown/);
    await reader.key('PageDown');
    expect(await inView(page)).toBe('Page 3');
  });
});
