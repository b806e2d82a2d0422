import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { makeBookPdf } from '../../apps/web/test/reader/make-book-pdf.js';
import { publicPath } from '../support/book-folders.js';
import { addBook, assertReads, bookFile } from '../support/books.js';
import { scratchPath } from '../support/scratch.js';
import { found } from '../support/sdk.js';
import { Desk } from './desk.js';
import { LONG, test, testWithNewLibrary } from './fixtures.js';

const CALIBRE = publicPath('calibre');
const FOLDER = join(CALIBRE, 'Calibre Library');

const said = ({ page }, text) => expect(page.getByText(text, { exact: true })).toBeVisible();
const leftOut = ({ page }) => page.getByRole('list', { name: 'Files left out' }).getByRole('listitem');

async function expectCalibresTitles(url) {
  const expected = JSON.parse(readFileSync(join(CALIBRE, 'expected.json'), 'utf8'));
  const { books } = await new Library(url).books();
  expect(books).toHaveLength(expected.length);
  for (const facts of expected) expect(books.find(({ title }) => title === facts.title)).toMatchObject(facts);
}

test.describe('a Calibre library', () => {
  test.skip(!existsSync(CALIBRE), '../shared/data/calibre is absent.');

  testWithNewLibrary(
    'comes across from its folder, and then only what changed',
    LONG,
    async ({ library, visitor }) => {
      const staff = await visitor('The Founder');
      const desk = await Desk.of(staff, await found(library.url, library.setupCode));
      const rows = desk.page.getByRole('list', { name: 'Titles' }).getByRole('listitem');
      await desk.open('Books');
      await staff.drop(desk.page.getByText('Drop books here'), FOLDER);
      await said(desk, '6 added');
      await expect(staff.heading('6 titles in 8 files')).toBeVisible();
      await expect(rows).toHaveCount(6);
      await expect(rows.filter({ hasText: 'The Spring Tide' })).toContainText(
        /\.azw3.*\.epub|\.epub.*\.azw3/,
      );
      await expect(leftOut(desk)).toHaveText([/^Calibre Library\/metadata\.db./]);
      await staff.expectAccessible();
      await expectCalibresTitles(library.url);

      const copy = scratchPath('Calibre Library');
      cpSync(FOLDER, copy, { recursive: true });
      const details = join(copy, 'Ines Arce Zamora/Low Water (1)/metadata.opf');
      writeFileSync(details, readFileSync(details, 'utf8').replace('Heron Press', 'Egret Press'));
      await staff.button('Clear the list').click();
      await staff.choose('Choose a folder', copy);
      await said(desk, '1 updated, 5 already here');
      await expect(rows.first()).toHaveText(/^Low WaterUpdated/);
      const { books } = await new Library(library.url).books({ publisher: 'Egret Press' });
      expect(books).toMatchObject([{ title: 'Low Water' }]);
    },
  );

  testWithNewLibrary('comes across from its CSV file', LONG, async ({ library, visitor }) => {
    const staff = await visitor('The Founder');
    const desk = await Desk.of(staff, await found(library.url, library.setupCode));
    await desk.open('Import');
    await staff.choose('Choose files', join(CALIBRE, 'catalogue.csv'));
    await staff.choose('Choose a folder', FOLDER);
    await said(desk, '6 to add');
    await staff.button('Import 6 books').click();
    await said(desk, '6 added');
    await expect(leftOut(desk)).toHaveText([/^Calibre Library\/metadata\.db./]);
    await expectCalibresTitles(library.url);
  });
});

test(
  'titles are merged and split, and their files replaced, removed and added',
  LONG,
  async ({ library, visitor }) => {
    const { session } = library.founder;
    const pdf = Buffer.from(makeBookPdf([{ lines: ['Sundews eat flies.'] }]));
    const epub = await addBook(session, 'Sundews');
    const twin = await addBook(session, 'Sundews again');
    const [scan] = await session.books.add([bookFile('Sundews scan.pdf', pdf)]);
    await session.books.update(scan.id, { title: 'Sundews of the Bog' });
    const record = (id) => new Library(library.url).book(id);
    const chosen = (name, bytes) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(bytes),
    });
    const staff = await visitor('The Founder');
    const desk = await Desk.of(staff, library.founder);
    const files = desk.rows('Files of this title');
    const tick = (title) => staff.field(`Select ${title}`).click();

    await test.step('two of one format are refused, and an EPUB joins a PDF', async () => {
      await desk.open('Books');
      await desk.page.getByRole('searchbox').fill('sundews');
      await expect(desk.main).toContainText('3 matches');
      for (const title of [epub.title, twin.title]) await tick(title);
      await staff.button('Merge').click();
      await expect(desk.dialog.getByRole('radio')).toHaveCount(2);
      await staff.button('Merge them').click();
      await expect(desk.dialog.getByRole('alert')).toContainText('EPUB');
      await staff.button('Go back').click();

      for (const title of [twin.title, 'Sundews of the Bog']) await tick(title);
      await staff.button('Merge').click();
      await desk.dialog.getByText('Sundews of the Bog').click();
      await desk.confirm('Merge them');
      await expect(files).toHaveText([/^EPUB/, /^PDF/]);
      expect(await record(epub.id)).toMatchObject({ id: scan.id, title: 'Sundews of the Bog' });
    });

    await test.step('only Replace replaces a file, and its address stays', async () => {
      const bytes = Buffer.from(await makeEpub({ title: 'Sundews, corrected' }));
      await staff.choose('Add a format', chosen('other.epub', bytes));
      await staff.button('Add it').click();
      await expect(desk.dialog.getByRole('alert')).toContainText('EPUB');
      await staff.button('Go back').click();
      await assertReads(session, epub);

      await staff.choose('Replace the EPUB', chosen('corrected.epub', bytes));
      await expect(desk.dialog).toContainText('marked as unplaced');
      await desk.confirm('Replace it');
      await said(desk, 'The EPUB is replaced.');
      expect((await record(epub.id)).files[0]).toMatchObject({ id: epub.id, size: bytes.length });
    });

    await test.step('a format is removed, and added again', async () => {
      await staff.button('Remove the EPUB').click();
      await desk.confirm('Remove it');
      await expect(files).toHaveText([/^PDF/]);
      await expect(staff.button('Remove the PDF')).toBeHidden();
      await staff.choose('Add a format', chosen('third.epub', await makeEpub({ title: 'Sundews, third' })));
      await desk.confirm('Add it');
      await expect(files).toHaveCount(2);
      await staff.expectAccessible();
    });

    await test.step('the file that has the title’s address is split from the other', async () => {
      await staff.button('Split off the PDF').click();
      await desk.confirm('Split it off');
      await expect(files).toHaveText([/^PDF/]);
      await staff.go('Edit the other title');
      await expect(files).toHaveText([/^EPUB/]);
      await assertReads(session, { id: scan.id, title: 'the scan', bytes: pdf });
    });
  },
);
