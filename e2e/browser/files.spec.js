// A reader and a title whose files change.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { makeBookPdf } from '../../apps/web/test/reader/make-book-pdf.js';
import { textInView } from '../../apps/web/test/reader/text-in-view.js';
import { bookFile } from '../support/books.js';
import { subscriber } from '../support/sdk.js';
import { LONG, SCREENS, test } from './fixtures.js';

const HERONS = 'Herons fish at dawn.';
const RIVER = ['The river is wide here, and slow.', HERONS, 'The ferry leaves at noon.'];
const TOWN = ['In town they tell it otherwise.', HERONS, 'Nobody there has seen one.'];
const PREFACE = ['This edition corrects many errors.', 'We thank our patient readers.'];
const KINDLE = Buffer.concat([Buffer.alloc(60), Buffer.from('BOOKMOBI'), Buffer.alloc(5000, 'kindle')]);

const FILES = {
  EPUB: async (title, parts) =>
    bookFile(
      'river.epub',
      await makeEpub({
        title,
        chapters: parts.map((lines, index) => ({ title: `Part ${index}`, text: lines.join('\n') })),
      }),
    ),
  PDF: (title, parts) => bookFile(`${title}.pdf`, makeBookPdf(parts.map((lines) => ({ lines })))),
};

const inView = ({ page }) => page.evaluate(textInView);
const isIdle = ({ page }) =>
  expect(page.getByLabel('Book', { exact: true })).toHaveAttribute('aria-busy', 'false');
const shows = ({ page }, format, text) =>
  expect(
    (format === 'PDF' ? page : page.locator('iframe').last().contentFrame()).getByText(text),
  ).toBeVisible();

async function downloaded(reader, button) {
  const download = reader.page.waitForEvent('download');
  await reader.button(button).click();
  return readFileSync(await (await download).path());
}

for (const [format, fileOf] of Object.entries(FILES)) {
  test(
    `${format}: her note and her place are found in the file’s replacement`,
    LONG,
    async ({ library, visitor }) => {
      const { books } = library.founder.session;
      const title = `Replaced ${format}`;
      const [{ id }] = await books.add([await fileOf(title, [TOWN, [...RIVER, 'A line that will go.']])]);
      const member = await subscriber(library);
      const reader = await visitor('reader', SCREENS.desktop);
      const { page } = reader;
      await reader.signIn(member);
      await page.goto(`/read/?id=${id}`);
      await shows(reader, format, TOWN[0]);
      await page.keyboard.press('End');
      await shows(reader, format, RIVER[0]);
      async function note(sentence, text) {
        await isIdle(reader);
        await page.keyboard.press('s');
        for (const before of sentence) {
          await expect(page.getByText(/^Selected: /)).toBeAttached();
          while (!(await page.getByText(`Selected: ${before}`).count()))
            await page.keyboard.press('ArrowRight');
        }
        await page.keyboard.press('n');
        await reader.fill({ 'Your note': text });
        await reader.button('Save').click();
        await expect(page.getByRole('dialog')).toBeHidden();
      }
      await note([RIVER[0], HERONS], 'Grey or purple?');
      await note(['A line that will go.'], 'Keep this');
      await reader.button('Close book').click();

      await books.putFile(id, await fileOf(title, [PREFACE, [...PREFACE.toReversed(), ...RIVER], TOWN]));
      const washed = 'main [data-colour="yellow"] > span';
      async function expectFound(device) {
        await device.button('Bookmarks and notes').click();
        await expect(device.page.getByRole('listitem').filter({ hasText: 'Keep this' })).toContainText(
          'Unplaced',
        );
        await device.expectAccessible();
        await device.page.getByRole('button', { name: 'Grey or purple?' }).click();
        await expect.poll(() => device.page.evaluate(textInView, washed)).toBe(HERONS);
        expect(await inView(device)).toContain(RIVER[2]);
        await expect(device.page.locator(washed)).toHaveCount(1);
      }

      const fresh = await visitor('fresh', SCREENS.desktop);
      await fresh.signIn(member);
      await fresh.page.goto(`/read/?id=${id}`);
      await expect.poll(() => inView(fresh)).toContain(RIVER[2]);
      await expectFound(fresh);
      await fresh.button('Close book').click();

      // The first device still holds the old file, in which both of her notes stand.
      await page.goto(`/read/?id=${id}`);
      await reader.button('Bookmarks and notes').click();
      await page.getByRole('button', { name: 'Grey or purple?' }).click();
      await expect
        .poll(() => page.evaluate(textInView, washed))
        .toMatch(/^Herons fish at dawn\. ?A line that will go\.$/);
      await reader.button('Get the new version of this book').click();
      await expect(page.getByText('Get the new version of this book')).toBeHidden();
      await expect.poll(() => inView(reader)).toContain(RIVER[2]);
      await expectFound(reader);

      await page.goto('/my-books/');
      await expect(page.getByRole('region', { name: 'In progress' })).toContainText(title);
      expect(String(await downloaded(reader, 'Export my notes'))).toMatch(
        /unplaced.*\n\n> A line that will go.\n\nKeep this/,
      );
    },
  );
}

test(
  'she chooses a format, and her list outlasts a merge and a split',
  LONG,
  async ({ library, visitor }) => {
    const { books } = library.founder.session;
    const [{ id }, { id: pdfId }] = await books.add([
      await FILES.EPUB('Many Forms', [RIVER]),
      FILES.PDF('Printed', [TOWN, PREFACE]),
    ]);
    await books.putFile(id, bookFile('river.azw3', KINDLE));
    const member = await subscriber(library);
    for (const each of [id, pdfId])
      await member.session.reading.addToList(await new Library(library.url).book(each));
    await member.session.reading.sync();
    await books.merge(id, [pdfId]);

    const reader = await visitor('reader', SCREENS.desktop);
    const { page } = reader;
    const listed = page.getByRole('region', { name: 'Reading list' }).getByRole('listitem');
    await reader.signIn(member);
    await page.goto('/my-books/');
    await expect(listed).toHaveText([/Many Forms/]);
    await listed.getByRole('link').click();
    await expect(reader.button('On my list')).toBeVisible();
    expect(await downloaded(reader, 'Download AZW3')).toEqual(KINDLE);
    await reader.expectAccessible();
    await reader.go('Read as PDF');
    await shows(reader, 'PDF', TOWN[0]);
    await page.keyboard.press('End');
    await isIdle(reader);
    await reader.button('Close book').click();
    await expect(page.getByRole('link', { name: 'Read as EPUB' })).toBeVisible();
    await page.goto(`/read/?id=${id}`);
    await expect(page.getByText(PREFACE[0])).toBeInViewport();

    const kindleId = await books.split(id, 'AZW3');
    await books.split(id, 'PDF');
    await page.goto(`/read/?id=${kindleId}`);
    await expect(reader.heading('Download this book to read it')).toBeVisible();
    await reader.expectAccessible();
    await reader.go('My books');
    await expect(listed).toHaveCount(2);
  },
);

test(
  'a guest reads and marks a free title, and finds her place again',
  LONG,
  async ({ library, visitor }) => {
    const { books } = library.founder.session;
    const [{ id }] = await books.add([await FILES.EPUB('Free to All', [TOWN, RIVER])]);
    await books.setFree(id, true);
    const guest = await visitor('guest', SCREENS.phone);
    await guest.page.goto(`/book/?id=${id}`);
    await guest.go('Read');
    await guest.readFirstChapter({ chapter: 'Part 1', phrase: RIVER[0] });
    await guest.button('Bookmark this page').click();
    await expect(guest.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
    await guest.page.reload();
    await shows(guest, 'EPUB', RIVER[0]);
    await expect(guest.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
  },
);
