import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { withoutPublicBooks } from '@rainforest/ebook/testing';
import { factsOf, PUBLIC_BOOKS, publicPath } from '../support/book-folders.js';
import { found } from '../support/sdk.js';
import { LONG, testWithNewLibrary as test } from './fixtures.js';

test.skip(Boolean(withoutPublicBooks), withoutPublicBooks || undefined);

test(
  'the page adds every public book with its facts, and imports their catalogue',
  LONG,
  async ({ library, visitor }) => {
    const librarian = await visitor('The Founder');
    const { page } = librarian;
    await librarian.signIn(await found(library.url, library.setupCode));
    await page.goto('/desk/books/');
    await librarian.drop(page.getByText('Drop books here'), ...['books', 'awkward-books'].map(publicPath));
    await expect(page.getByText(`${PUBLIC_BOOKS.length - 1} added, 1 refused`, { exact: true })).toBeVisible({
      timeout: 180_000,
    });

    for (const { name, expected } of PUBLIC_BOOKS) {
      const row = page
        .getByRole('list', { name: 'Titles' })
        .getByRole('listitem')
        .filter({ hasText: `/${name}` });
      if (expected.password) {
        await expect(row).toContainText('locked with a password');
        continue;
      }
      const id = (await row.getByRole('link').getAttribute('href')).split('=')[1];
      expect(factsOf(await new Library(library.url).book(id), expected), name).toEqual(
        factsOf(expected, expected),
      );
    }

    await librarian.go('Import');
    await librarian.choose('Choose files', publicPath('catalogue/books.csv'));
    await librarian.choose('Choose a folder', publicPath('books'));
    await librarian.button('Import 5 books').click();
    await expect(page.getByText('5 updated', { exact: true })).toBeVisible();
    await librarian.go('See the catalogue');
    await expect(page.getByRole('link', { name: 'Moby-Dick; or, The Whale' })).toBeVisible();
  },
);
