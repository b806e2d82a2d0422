// A comic on a real library. apps/web/test/reader covers the reader in detail, without one.
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { makeComic, makePage } from '@rainforest/ebook/testing';
import { writeFolder } from '../support/book-folders.js';
import { subscriber } from '../support/sdk.js';
import { Desk } from './desk.js';
import { LONG, SCREENS, test } from './fixtures.js';

test(
  'a comic is added on the page, and read with no connection once it is kept',
  LONG,
  async ({ library, visitor }) => {
    const librarian = await visitor('librarian', SCREENS.desktop);
    const desk = await Desk.of(librarian, library.founder);
    await desk.open('Books');
    const pages = Array.from({ length: 8 }, (_, index) => makePage({ grey: 20 * index, padding: 100_000 }));
    await librarian.choose('Choose a folder', await writeFolder({ 'Bittern.cbz': makeComic({ pages }) }));
    const found = async () => (await new Library(library.url).books({ search: 'Bittern' })).books;
    await expect.poll(found).toMatchObject([{ format: 'CBZ', hasCover: true }]);
    const [{ id }] = await found();

    const reader = await visitor('reader', { ...SCREENS.phone, expectedErrors: /net::ERR_|Failed to fetch/ });
    const { page } = reader;
    const picture = (name) => page.locator('iframe').last().contentFrame().getByRole('img', { name });
    await reader.signIn(await subscriber(library));
    await page.goto(`/book/?id=${id}`);
    await reader.button('Keep offline').click();
    await expect(reader.button('Kept offline')).toBeVisible();
    await page.goto(`/read/?id=${id}`);
    await expect(picture('Page 1')).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await expect(picture('Page 2')).toBeVisible();
    await reader.expectAccessible();
    await page.reload();
    await expect(picture('Page 2')).toBeVisible();

    await page.context().setOffline(true);
    await page.keyboard.press('End');
    await expect(picture('Page 8')).toBeVisible();
  },
);
