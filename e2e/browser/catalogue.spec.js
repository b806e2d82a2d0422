import { brotliDecompressSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { makeEpub, TINY_PNG } from '@rainforest/ebook/testing';
import { addBook, bookFile } from '../support/books.js';
import { firstScreenScripts, sizeOf } from '../support/first-screen.js';
import { SCREENS, tagFor, test } from './fixtures.js';

/** The subject sets these apart from the other books of the shared library. */
const BOOKS = [
  { title: 'Zèbres en été', creators: ['Inès Aubert'], language: 'fr', published: '1990', cover: TINY_PNG },
  { title: 'The Baobab', creators: ['Inès Aubert'], language: 'en-GB', published: '2001-03-09' },
  { title: '草原の夜', creators: ['青木 花'], language: 'ja', published: '1950' },
  { title: 'كِتَابُ الصَّحْرَاء', creators: ['Nur Zaki'], language: 'ar' },
].map((book) => ({ ...book, subjects: ['Savannas'] }));
const [ZEBRAS, BAOBAB, JAPANESE, ARABIC] = BOOKS;

const SCRIPT_BUDGET = 250_000;
/** Whatever loads one of the post-quantum cores or Argon2 says this. */
const CRYPTOGRAPHY = /WebAssembly\.(instantiate|compile)/;

test('a guest’s first screen fetches under 250 KB of script, and no cryptography', async ({
  library,
  visitor,
}) => {
  await addBook(library.founder.session, 'A Light Read');
  const { page } = await visitor('A guest', { serviceWorkers: 'allow' });
  const scripts = await firstScreenScripts(page, library.url);
  const saying = (pattern) =>
    scripts
      .filter(({ headers, content }) =>
        pattern.test(headers['content-encoding'] ? brotliDecompressSync(content) : content),
      )
      .map(({ path }) => path);

  expect(sizeOf(scripts)).toBeLessThan(SCRIPT_BUDGET);
  expect(saying(/No book matches/), 'the catalogue’s own script is counted').not.toEqual([]);
  expect(saying(CRYPTOGRAPHY)).toEqual([]);
  expect(
    scripts.map(({ path }) => path).filter((path) => /^\/(service-worker|worker\/|pdfjs\/)/.test(path)),
  ).toEqual([]);
});

for (const [screen, options] of Object.entries(SCREENS)) {
  test(
    `a guest searches, filters and sorts the catalogue on a ${screen}`,
    tagFor(screen),
    async ({ library, visitor }) => {
      const files = await Promise.all(BOOKS.map(async (book) => bookFile('book.epub', await makeEpub(book))));
      await library.founder.session.books.add(files);
      const guest = await visitor('A guest', options);
      const { page } = guest;
      const cards = page.getByRole('main').getByRole('listitem');
      const expectBooks = (...books) => expect(cards).toHaveText(books.map(({ title }) => new RegExp(title)));

      await test.step('search overlooks case and accents, in any script', async () => {
        await page.goto('/catalogue/?subject=savannas');
        await expectBooks(ARABIC, JAPANESE, BAOBAB, ZEBRAS);
        await expect(cards.last().locator('img')).toHaveJSProperty('naturalWidth', 1);
        await guest.expectAccessible();
        for (const [words, book] of Object.entries({
          'ZEBRES ete': ZEBRAS,
          草原: JAPANESE,
          الصحراء: ARABIC,
        })) {
          await page.getByRole('searchbox').fill(words);
          await expectBooks(book);
        }
        await page.getByRole('searchbox').fill('tundra');
        await expect(guest.heading('No book matches')).toBeVisible();
        await guest.button('Clear the search').click();
      });

      await test.step('filters and order live in the address', async () => {
        await guest.field('Sort by').selectOption('Title');
        await expectBooks(BAOBAB, ZEBRAS, ARABIC, JAPANESE);
        await guest.field('Sort by').selectOption('Latest published');
        await expectBooks(BAOBAB, ZEBRAS, JAPANESE, ARABIC);
        await guest.button('Author All authors').click();
        await page.getByRole('option', { name: /^Inès Aubert\s*2$/ }).click();
        await expectBooks(BAOBAB, ZEBRAS);
        await guest.field('Language').selectOption('English (1)');
        await page.reload();
        await expectBooks(BAOBAB);
        await expect(guest.field('Language').getByRole('option')).toHaveText([
          'All languages',
          'English (1)',
          'French (1)',
        ]);
      });

      await test.step('a book has its own address, and leads on to its author', async () => {
        await cards.getByRole('link').click();
        await expect(page).toHaveURL(/\/book\/\?id=[0-9a-f]{32}$/);
        await page.reload();
        await expect(guest.heading(BAOBAB.title)).toBeVisible();
        await expect(page.getByText('March 9, 2001')).toBeVisible();
        await expectBooks(ZEBRAS);
        await guest.expectAccessible();
        await guest.go('Inès Aubert');
        await expectBooks(BAOBAB, ZEBRAS);
        await guest.go('Search and filter');
        await expect(guest.button('Author Inès Aubert')).toBeVisible();
        await expectBooks(BAOBAB, ZEBRAS);
        await guest.button('Clear filters').click();
        await expect(page).toHaveURL(/\/catalogue\/\?sort=series$/);
        await expect(guest.heading('All books')).toBeVisible();
      });
    },
  );
}
