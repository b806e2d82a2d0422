import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { Server } from '@rainforest/client/keyless';
import { fetchBook } from '@rainforest/client/testing';
import { makeEpub, TINY_PNG } from '@rainforest/ebook/testing';
import { REFUSALS, writeFolder, writeRefusedBooks } from '../support/book-folders.js';
import { bookFile } from '../support/books.js';
import { LONG, test } from './fixtures.js';

async function librarianAt(path, { library, visitor }, options) {
  const librarian = await visitor('The Founder', options);
  await librarian.signIn(library.founder);
  await librarian.page.goto(path);
  return librarian;
}

const said = ({ page }, text) => page.getByText(text, { exact: true });

test(
  'a folder is added, with a reason for each refusal, and resumes when interrupted',
  LONG,
  async ({ library, visitor }) => {
    const librarian = await librarianAt(
      '/desk/books/',
      { library, visitor },
      { expectedErrors: /ERR_FAILED/ },
    );
    const { page } = librarian;
    const rows = page.getByRole('list', { name: 'Titles' }).getByRole('listitem');

    await test.step('a dropped folder', async () => {
      const lichen = makeEpub({ title: 'Lichen' });
      const folder = await writeRefusedBooks({
        'a/lichen.epub': lichen,
        'b/copy.epub': lichen,
        'cover.png': TINY_PNG,
        '.hidden.epub': '',
      });
      await librarian.drop(page.getByText('Drop books here'), folder);
      await expect(said(librarian, '1 added, 1 already here, 4 refused')).toBeVisible();
      for (const [name, cause] of Object.entries(REFUSALS))
        await expect(rows.filter({ hasText: name })).toContainText(cause);
      await expect(
        page.getByRole('region', { name: '2 files are left out' }).getByRole('listitem'),
      ).toHaveText([/^books\/\.hidden\.epub./, /^books\/cover\.png./]);
      await librarian.expectAccessible();
      await librarian.button('Clear the list').click();
    });

    const folder = await writeFolder(
      Object.fromEntries(
        [1, 2, 3].map((volume) => [`${volume}.epub`, makeEpub({ title: `Liverworts ${volume}` })]),
      ),
    );
    const cutOff = Promise.withResolvers();
    await page.context().route('**/uploads', async (route) => cutOff.resolve(await route.abort()));

    await test.step('a lost connection pauses the queue, and a reload remembers it', async () => {
      await librarian.choose('Choose a folder', folder);
      await cutOff.promise;
      await expect(page.getByRole('progressbar', { name: 'All files' })).toBeVisible();
      await expect(page.getByText('Adding has paused')).toBeVisible();
      await expect(said(librarian, '3 paused')).toBeVisible();
      await page.reload();
      await expect(page.getByText('Last time, 3 files were left unfinished')).toBeVisible();
    });

    await test.step('she pauses and resumes', async () => {
      await librarian.choose('Choose a folder', folder);
      await librarian.button('Pause').click();
      await expect(said(librarian, '3 paused')).toBeVisible();
      await page.context().unrouteAll();
      await librarian.button('Resume').click();
      await expect(said(librarian, '3 added')).toBeVisible();
    });
  },
);

test('a book is found, edited, rekeyed and withdrawn', async ({ library, visitor }) => {
  const file = bookFile('book.epub', await makeEpub({ title: 'Hornwrots' }));
  const [{ id }] = await library.founder.session.books.add([file]);
  const record = () => new Library(library.url).book(id);
  const librarian = await librarianAt('/desk/books/', { library, visitor });
  const { page } = librarian;
  const listed = page.getByRole('list', { name: 'Books' }).getByRole('link');

  await page.getByRole('searchbox').fill('hornw');
  await expect(said(librarian, '1 match')).toBeVisible();
  await listed.click();
  await librarian.fill({ Title: 'Hornworts', Authors: 'Ann Moss & Bo Reed', Published: '01/02/2024' });
  await librarian.button('Save the details').click();
  await expect(librarian.alert).toContainText('could have the day or the month first');
  await librarian.fill({ Published: '1 Feb 2024' });
  await librarian.button('Save the details').click();
  await expect(said(librarian, 'The details are saved.')).toBeVisible();

  const picture = (buffer) => ({ name: 'cover.png', mimeType: 'image/png', buffer: Buffer.from(buffer) });
  await librarian.choose('Choose a cover', picture('not a picture'));
  await expect(librarian.alert).toContainText('The cover must be');
  await librarian.choose('Choose a cover', picture(TINY_PNG));
  await expect(librarian.button('Remove the cover')).toBeVisible();
  await librarian.expectAccessible();
  expect(await record()).toMatchObject({
    title: 'Hornworts',
    creators: ['Ann Moss', 'Bo Reed'],
    published: '2024-02-01',
    hasCover: true,
  });
  await librarian.button('Remove the cover').click();
  await expect(librarian.button('Remove the cover')).toBeHidden();

  const blobNow = async () => (await fetchBook(new Server(library.url), id)).files[0].blob;
  const oldBlob = await blobNow();
  await librarian.button('Give it a new key').click();
  await expect(page.getByText('The book has a new key')).toBeVisible();
  expect(await blobNow()).not.toBe(oldBlob);

  await librarian.button('Withdraw this book').click();
  await librarian.expectAccessible();
  await librarian.button('Withdraw it').click();
  await expect(librarian.heading('The book is withdrawn')).toBeVisible();
  await page.goto(`/book/?id=${id}`);
  await expect(librarian.heading('This book is not in the library')).toBeVisible();
});

test('a catalogue is previewed and imported, and a second time adds nothing', async ({
  library,
  visitor,
}) => {
  const librarian = await librarianAt('/desk/import/', { library, visitor });
  const { page } = librarian;
  const found = async () => (await new Library(library.url).books({ search: 'quillworts' })).books;
  const books = await writeFolder({
    'one.epub': makeEpub({ title: 'Scan 1' }),
    'two.epub': makeEpub({ title: 'Scan 2' }),
  });
  const sheets = await writeFolder({
    'old.csv': Buffer.from('file,title\none.epub,Un été', 'latin1'),
    'list.csv':
      'File;Title;Published\n../books/one.epub;Quillworts;18/10/1851\ntwo.epub;Two;Oct-51\nthree.epub',
  });

  const example = page.waitForEvent('download');
  await librarian.button('Download an example').click();
  expect(readFileSync(await (await example).path(), 'utf8')).toMatch(/^\ufefffile,title,authors/);

  await librarian.choose('Choose files', join(sheets, 'old.csv'));
  await librarian.choose('Choose a folder', books);
  await expect(librarian.alert).toContainText('Save it as "CSV UTF-8"');

  await librarian.choose('Choose files', join(sheets, 'list.csv'));
  await expect(said(librarian, '2 refused, 1 to add')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Rows' }).getByRole('listitem')).toHaveText([
    /Row 3: The date "Oct-51" has no year/,
    /Row 4: "three.epub" is not among the files/,
    /Quillworts.*Row 2, to add.*1851-10-18/,
  ]);
  await librarian.expectAccessible();
  expect(await found()).toEqual([]);

  await librarian.button('Import 1 book').click();
  await expect(said(librarian, '2 refused, 1 added')).toBeVisible();
  await librarian.choose('Choose files', join(sheets, 'list.csv'));
  await expect(said(librarian, '2 refused, 1 already here')).toBeVisible();
  expect(await found()).toMatchObject([{ title: 'Quillworts', published: '1851-10-18' }]);
});

test('three hundred files are added in one drop', LONG, async ({ library, visitor }) => {
  const librarian = await librarianAt('/desk/books/', { library, visitor });
  const volumes = Array.from({ length: 300 }, (_, volume) => [
    `${volume}.epub`,
    makeEpub({ title: `Annals ${volume}` }),
  ]);
  await librarian.drop(
    librarian.page.getByText('Drop books here'),
    await writeFolder(Object.fromEntries(volumes)),
  );
  await expect(said(librarian, '300 added')).toBeVisible({ timeout: 240_000 });
  await librarian.page.getByRole('searchbox').fill('annals');
  await expect(said(librarian, '300 matches')).toBeVisible();
  await librarian.button('Show more').click();
  await expect(librarian.page.getByRole('list', { name: 'Books' }).getByRole('link')).toHaveCount(50);
});
