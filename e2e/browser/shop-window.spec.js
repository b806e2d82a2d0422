import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { TINY_PNG } from '@rainforest/ebook/testing';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { scratchPath } from '../support/scratch.js';
import { LONG, test } from './fixtures.js';

test('a librarian fills the home page with a list and a free book', LONG, async ({ library, visitor }) => {
  const { session } = library.founder;
  const anyone = new Library(library.url);
  const books = [];
  for (const name of ['Alder', 'Birch', 'Cedar']) {
    books.push(await addBook(session, `${name} Coppice`, { creators: ['Wyn Holt'], cover: TINY_PNG }));
  }
  const [alder, birch, cedar] = books;
  const [librarian, guest] = [await visitor('The Founder'), await visitor('A guest')];
  const row = (name) => guest.page.getByRole('region', { name }).getByRole('listitem');
  await librarian.signIn(library.founder);

  await test.step('she makes and orders a list, while another librarian adds to it', async () => {
    const listed = librarian.page.getByRole('list', { name: 'On the list' }).getByRole('listitem');
    await librarian.goToDesk('Lists');
    await librarian.fill({ Name: 'Woodland walks' });
    await librarian.button('Make the list').click();
    await librarian.page.getByRole('searchbox').fill('coppice');
    await librarian.button('Add Alder Coppice').click();
    await expect(listed).toHaveText([/Alder/]);
    const [{ id }] = await anyone.lists();
    await session.lists.put({ id, add: [cedar.id] });
    await librarian.button('Add Birch Coppice').click();
    await expect(listed).toHaveText([/Alder/, /Cedar/, /Birch/]);
    await librarian.button('Move Birch Coppice up').click();
    await expect(listed).toHaveText([/Alder/, /Birch/, /Cedar/]);
    await librarian.expectAccessible();
    await session.books.withdraw(cedar.id);
  });

  await test.step('a guest finds the list and the free book, which needs no account', async () => {
    await librarian.page.goto(`/desk/books/edit/?id=${birch.id}`);
    await expect(librarian.field('On the list “Woodland walks”')).toBeChecked();
    await librarian.button('Make it free to read').click();
    await librarian.button('Make it free').click();
    await expect(librarian.button('End free reading')).toBeVisible();

    await guest.page.goto('/');
    await expect(row('Woodland walks')).toHaveText([/Alder/, /Birch/]);
    await expect(row('Free to read').filter({ hasText: 'Coppice' })).toHaveText([/Birch/]);
    await guest.expectAccessible();
    await guest.page.goto('/catalogue/?q=coppice');
    await guest.field('Free to read').click();
    await expect(guest.page.getByRole('main').getByRole('listitem')).toHaveText([/Birch/]);
    const response = await guest.page.goto(`/book/?id=${birch.id}`);
    expect(await response.text()).toContain('<meta property="og:title" content="Birch Coppice"/>');
    await expect(guest.page.getByRole('article').getByText('Free to read', { exact: true })).toBeVisible();
    await expect(guest.page.getByRole('alert').filter({ hasText: 'proxy' })).toHaveCount(0);

    const out = scratchPath('birch.epub');
    await person(() => library.url).run(['get', birch.id, '--openly', '--out', out]);
    expect(readFileSync(out).equals(birch.bytes)).toBe(true);
    await expect(anyone.openFreeBook(alder.id)).rejects.toMatchObject({ code: 'NOT_SUBSCRIBED' });
  });

  await test.step('ending that gives the book a key that was never public', async () => {
    const [before] = (await anyone.book(birch.id)).files;
    await librarian.button('End free reading').click();
    await librarian.button('End it').click();
    await expect(librarian.button('Make it free to read')).toBeVisible();
    const [after] = (await anyone.book(birch.id)).files;
    expect([after.freeKey, after.blob === before.blob]).toEqual([null, false]);
    await expect(anyone.openFreeBook(birch.id)).rejects.toMatchObject({ code: 'NOT_SUBSCRIBED' });
    await assertReads(session, birch);
  });

  await test.step('she removes the list', async () => {
    await librarian.go('Lists');
    await librarian.button('Remove').click();
    await librarian.button('Remove the list').click();
    await expect.poll(() => anyone.lists()).toEqual([]);
  });
});
