import { openEpub } from '@rainforest/ebook';
import { bookFile, expect, publicBooks, test, withoutPublicBooks } from './fixtures.js';

test('the public test books are at hand', () => {
  test.skip(Boolean(withoutPublicBooks), withoutPublicBooks);
  expect(publicBooks('books/expected.json')).not.toEqual([]);
});

for (const { name, expected, load } of [
  ...publicBooks('books/expected.json'),
  ...publicBooks('awkward-books/expected.json'),
]) {
  test(`${name} shows its text or picture, and causes no request`, async ({ reader }) => {
    const bytes = load();
    const { chapters } = await openEpub(bookFile(bytes));
    const chapter = Math.max(
      0,
      chapters.findIndex(({ path }) => path === expected.chapter),
    );
    await reader.startAt(`epub1/${chapter}/0`);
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

for (const { name, expected, load } of publicBooks('books/expected-pdf.json')) {
  test(`${name} shows its phrase on its page, or says that it is locked`, async ({ page, reader }) => {
    await reader.open(load());
    if (expected.password) {
      await expect(page.getByText('The PDF is locked with a password.')).toBeVisible();
      return;
    }
    await reader.button('Contents').click();
    await page.getByLabel('Go to page').fill(String(expected.page));
    await reader.press('Go');
    await expect(page.getByRole('contentinfo')).toContainText(`Page ${expected.page} of ${expected.pages}`);
    await reader.choose('Pages');
    expect(await reader.textInView()).toContain(expected.phrase);
    expect(reader.attempts).toEqual([]);
    expect(reader.state.strays).toEqual([]);
  });
}
