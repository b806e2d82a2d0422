import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { bookFile } from '../support/books.js';
import { subscriber } from '../support/sdk.js';
import { LONG, SCREENS, test } from './fixtures.js';

const CHAPTERS = ['Dawn', 'Noon', 'Dusk', 'Night'].map((title) => ({ title, text: `It is ${title}.` }));

/** As Safari does to a tab in the background: the next use finds the connection closed, and no event has told of it. */
function closeDatabase() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...call) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...call);
  };
}

async function saved(reader, button) {
  const download = reader.page.waitForEvent('download');
  await reader.button(button).click();
  return readFileSync(await (await download).path());
}

test(
  'her places and notes outlast a second device and Back, and she takes them along',
  LONG,
  async ({ library, visitor }) => {
    const bytes = await makeEpub({ title: 'Hours: A Day', chapters: CHAPTERS });
    const [{ id }] = await library.founder.session.books.add([bookFile('book.epub', bytes)]);
    const book = await new Library(library.url).book(id);
    const member = await subscriber(library, 'Ines');
    const { reading: phone } = member.session;
    const onPhone = () => phone.sync().then(() => phone.record(id));
    const reader = await visitor('reader', SCREENS.phone);
    const { page } = reader;
    const shows = (title) => expect(page.getByRole('contentinfo')).toContainText(title);
    const returnToTab = () =>
      page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await reader.signIn(member);
    await page.goto(`/book/#id=${id}`);

    await test.step('a page turned on a device that was left open keeps the place of the other', async () => {
      await reader.go('Read');
      await shows('Dawn');
      await phone.savePosition(book, { place: 'epub1/3/0', progress: 0.76 });
      await phone.sync();
      await reader.button('Next page').click();
      await shows('Noon');
      await reader.button('Close book').click();
      await expect.poll(async () => (await onPhone()).otherPositions?.length).toBe(1);
      await reader.go('Read');
      await reader.button('Go to 76%, where you also stopped').click();
      await shows('Night');
    });

    await test.step('Back keeps a note that she is typing, and what the other device wrote meanwhile', async () => {
      await page.keyboard.press('s');
      await reader.button('Note').click();
      await reader.field('Your note').fill('First');
      await page.goBack();
      await expect
        .poll(onPhone)
        .toEqual({ position: expect.anything(), marks: [expect.objectContaining({ note: 'First' })] });
      await reader.go('Read');
      await page.getByRole('button', { name: /^Note on/ }).click();
      await reader.field('Your note').fill('Mine');
      await phone.putMark(book, { ...(await onPhone()).marks[0], note: 'Theirs' });
      await phone.sync();
      const heard = page.waitForResponse(/\/boxes\/marks$/);
      await returnToTab();
      await heard;
      await reader.button('Save').click();
      await reader.button('Close book').click();
      await expect.poll(async () => (await onPhone()).marks[0].note).toBe('Mine\n\nTheirs');
    });

    await test.step('she downloads the book, or sends it to an app', async () => {
      expect(await saved(reader, 'Download EPUB')).toEqual(Buffer.from(bytes));
      await page.evaluate(() => {
        navigator.canShare = () => true;
        navigator.share = async ({ files: [{ name, size }] }) => (window.shared = { name, size });
      });
      await reader.button('Download EPUB').click();
      await reader.button('Send to an app').click();
      expect(await page.evaluate(() => window.shared)).toEqual({
        name: 'Hours_ A Day.epub',
        size: bytes.length,
      });
    });

    await test.step('a library can hide that button', async () => {
      await library.founder.session.updateSettings({ hideDownload: true });
      await page.reload();
      await expect(reader.button('Finished')).toBeVisible();
      await expect(reader.button('Download EPUB')).toBeHidden();
      await library.founder.session.updateSettings({ hideDownload: false });
      await page.reload();
      await expect(reader.button('Download EPUB')).toBeVisible();
    });

    await test.step('she marks it as finished and exports her notes, after the browser has closed its database', async () => {
      const keyWorker = page.workers().findLast((worker) => worker.url().includes('keyring'));
      for (const each of [page, keyWorker]) await each.evaluate(closeDatabase);
      // She is on its last page.
      await reader.button('Finished').click();
      await reader.button('Mark as finished').click();
      await expect(reader.button('Finished')).toBeVisible();
      await reader.go('My books');
      await expect(page.getByRole('region', { name: 'Finished' })).toContainText(book.title);
      expect(String(await saved(reader, 'Export my notes'))).toMatch(
        /^# Hours: A Day\n[^]*## Night\n\n.* · \w+ \d+, \d{4}\n[^]*Mine\n\nTheirs\n$/,
      );
      await reader.button('Lock').click();
      await expect(reader.heading('Welcome back')).toBeVisible();
    });
  },
);

test('her row and her search outlast a reload', LONG, async ({ library, visitor }) => {
  const titles = Array.from({ length: 60 }, (_, index) => `Rowan ${index + 10}`);
  const files = await Promise.all(
    titles.map(async (title) => bookFile('book.epub', await makeEpub({ title }))),
  );
  const added = await library.founder.session.books.add(files);
  const guest = await visitor('A guest', SCREENS.phone);
  const { page } = guest;
  const card = page.getByRole('link', { name: 'Rowan 66' });
  await page.goto('/catalogue/?q=rowan&sort=title');
  await page.getByText('Fetching more books…').scrollIntoViewIfNeeded();
  for (const comeBack of [() => page.goBack(), () => guest.go('All books')]) {
    await card.click();
    await expect(guest.heading('Rowan 66')).toBeVisible();
    await page.reload();
    await expect(guest.heading('Rowan 66')).toBeVisible();
    await comeBack();
    await expect(card).toBeInViewport();
    await expect(page.getByRole('searchbox')).toHaveValue('rowan');
  }
  await page.reload();
  await expect(card).toBeInViewport();
  // Other tests look for their own books on the catalogue's first page.
  await Promise.all(added.map(({ id }) => library.founder.session.books.withdraw(id)));
});

test('a linked code outlasts a reload, and an old browser is told that it is', async ({ visitor }) => {
  const guest = await visitor('A guest');
  const { page } = guest;
  await page.goto('/link/#link=code');
  await expect(guest.field('Passphrase')).toBeVisible();
  await expect(page.getByText('too old')).toHaveCount(0);
  await page.addInitScript(() => delete window.CompressionStream);
  await page.reload();
  await expect(guest.field('Passphrase')).toBeVisible();
  expect(new URL(page.url()).hash).toBe('');
  await expect(page.getByText('This browser is too old for the library.')).toBeVisible();
});
