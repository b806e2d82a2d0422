import { openEpub } from '@rainforest/client/formats/epub';
import { bookFile, expect, publicBooks, test, withoutPublicBooks } from './fixtures.js';

test('the public test books are at hand', () => {
  test.skip(Boolean(withoutPublicBooks), withoutPublicBooks);
  expect(publicBooks('books/expected.json')).not.toEqual([]);
});

for (const { name, expected, load } of [
  ...publicBooks('books/expected.json'),
  ...publicBooks('awkward-books/expected.json'),
]) {
  test(`${name} shows its text or picture, and causes no request`, async ({ page, reader }) => {
    const bytes = load();
    const { chapters } = await openEpub(bookFile(bytes));
    const chapter = Math.max(
      0,
      chapters.findIndex(({ path }) => path === expected.chapter),
    );
    await page.addInitScript((place) => {
      localStorage.setItem('rainforest.position.1.book', JSON.stringify({ place, progress: 0 }));
    }, `epub1/${chapter}/0`);
    await reader.open(bytes, { title: expected.title, language: expected.language });

    if (expected.phrase === null) {
      await expect(reader.frame.locator('img[src], svg').first()).toBeInViewport();
    } else {
      let seen = await reader.textInView();
      for (let turns = 0; turns < 12 && !seen.includes(expected.phrase); turns++) {
        await reader.press('Next page');
        seen += ` ${await reader.textInView()}`;
      }
      expect(seen).toContain(expected.phrase);
    }
    if (name === 'scripts-stay-off.epub') {
      await reader.press('Next page');
      await expect(reader.frame.locator('svg text')).toHaveText(expected.phrase);
    }
    expect(reader.attempts).toEqual([]);
  });
}
