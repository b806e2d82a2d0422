// What a librarian must not lose: her typing, a cover, and her way on after correcting a file.
import { utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { makeEpub, TINY_PNG } from '@rainforest/ebook/testing';
import { writeFolder } from '../support/book-folders.js';
import { addBook } from '../support/books.js';
import { Desk } from './desk.js';
import { LONG, test } from './fixtures.js';

const asksBeforeClosing = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test(
  'what she types outlasts the menu and Back, until she saves or discards it',
  LONG,
  async ({ library, visitor }) => {
    const { id } = await addBook(library.founder.session, 'Clubmosses');
    const staff = await visitor('The Founder');
    const desk = await Desk.of(staff, library.founder);
    const { page } = desk;
    const forms = {
      Settings: 'How to pay',
      Deposits: 'Amount',
      'Gift codes': 'Worth of each',
      'API keys': 'Name',
    };
    for (const [section, field] of Object.entries(forms)) {
      await desk.open(section);
      await staff.fill({ [field]: '12' });
      await desk.open('Log');
      await expect(desk.main).toContainText('not saved yet');
      expect(await asksBeforeClosing(page)).toBe(true);
      await page.goBack();
      await expect(staff.field(field)).toHaveValue('12');
      await page.getByRole('button', { name: /^Discard/ }).click();
      await expect(staff.field(field)).toHaveValue('');
      expect(await asksBeforeClosing(page)).toBe(false);
    }

    await page.goto(`/desk/books/edit/?id=${id}`);
    await staff.fill({ Series: 'Fra', 'Number in series': '2.5' });
    await staff.field('Series').press('Home');
    await staff.field('Series').press('ArrowRight');
    await page.keyboard.type('lo');
    await desk.open('Members');
    await expect(desk.main).toContainText('not saved yet');
    await staff.expectAccessible();
    await staff.go('The details of “Clubmosses”');
    await staff.button('Save the details').click();
    await expect(desk.main).toContainText('The details are saved.');
    expect(await new Library(library.url).book(id)).toMatchObject({ series: 'Flora', seriesIndex: 2.5 });
    expect(await asksBeforeClosing(page)).toBe(false);

    await desk.openMember(library.founder.account);
    await staff.button('Change roles').click();
    await desk.dialog.getByRole('checkbox', { name: /^Treasurer/ }).uncheck();
    await page.mouse.click(5, 5);
    expect(await asksBeforeClosing(page)).toBe(true);
    await staff.button('Go back').click();
  },
);

test(
  'a removed cover comes back, unless a colleague has chosen another',
  LONG,
  async ({ library, visitor }) => {
    const { books } = library.founder.session;
    const { id } = await addBook(library.founder.session, 'Horsetails');
    await books.update(id, { cover: TINY_PNG });
    const coverUrl = async () => (await new Library(library.url).book(id)).coverUrl;
    const original = await coverUrl();
    // A picture may still be on its way when she removes it.
    const staff = await visitor('The Founder', { expectedErrors: /404.*\/covers\// });
    await staff.signIn(library.founder);
    await staff.page.goto(`/desk/books/edit/?id=${id}`);

    await staff.button('Remove the cover').click();
    await expect(staff.button('Remove the cover')).toBeHidden();
    expect(await coverUrl()).toBeNull();
    await staff.button('Undo').click();
    await expect.poll(coverUrl).toBe(original);

    await staff.button('Remove the cover').click();
    await expect(staff.button('Undo')).toBeEnabled();
    await books.update(id, {
      cover: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="6" height="9"/>'),
    });
    const theirs = await coverUrl();
    await staff.button('Undo').click();
    await expect(staff.alert).toContainText('changed again');
    expect(await coverUrl()).toBe(theirs);
  },
);

test('files that change on disk are named, and chosen again', LONG, async ({ library, visitor }) => {
  const folder = await writeFolder({
    'list.csv': 'name\nsedge.epub',
    'sedge.epub': makeEpub({ title: 'Sedge' }),
  });
  const [csv, book] = [join(folder, 'list.csv'), join(folder, 'sedge.epub')];
  let saves = 0;
  async function save(path, contents) {
    await writeFile(path, await contents);
    await utimes(path, new Date(), new Date(Date.now() + ++saves * 60_000));
  }
  const staff = await visitor('The Founder');
  const desk = await Desk.of(staff, library.founder);
  await desk.open('Import');
  await staff.choose('Choose a folder', folder);
  await expect(staff.alert).toContainText('no header row');

  await save(csv, 'file,title\nsedge.epub,Sedges');
  await staff.choose('Choose the corrected file', csv);
  await expect(desk.main).toContainText('1 to add');

  await save(csv, 'file,title\nsedge.epub,True Sedges');
  await save(
    book,
    makeEpub({
      title: 'Sedge',
      manifest: '<item id="lost" href="lost.xhtml" media-type="application/xhtml+xml"/>',
      spine: '<itemref idref="lost"/>',
    }),
  );
  await staff.button('Import 1 book').click();
  await expect(staff.alert).toContainText('"list.csv" has changed or moved since you chose it');
  await staff.choose('Choose the corrected file', csv);
  await expect(desk.main).toContainText('Row 2: "sedge.epub" has changed or moved');
  await staff.choose('Choose the corrected file', book);
  await staff.button('Import 1 book').click();

  await desk.open('Log');
  await expect(desk.page).toHaveURL(/log/);
  await desk.open('Import');
  await expect(desk.main).toContainText(/1 added.*1 book has a warning.*True Sedges.*chapter/);
  await desk.open('Books');
  await staff.choose('Choose files', book);
  await expect(desk.page.getByRole('list', { name: 'Titles' })).toContainText(
    /Already in the library.*chapter/,
  );
});
