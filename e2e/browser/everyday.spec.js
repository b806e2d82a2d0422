import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writeBook } from '../support/books.js';
import { LONG, testWithNewLibrary as test } from './fixtures.js';
import { PASSPHRASE } from './visitor.js';

const NINE_HOURS = 9 * 3_600_000;

test('an account is saved, locked, unlocked and recovered', LONG, async ({ library, visitor }) => {
  await (await visitor('The Founder')).found({ setupCode: library.setupCode, price: '5' });
  const reader = await visitor('First Reader');

  await test.step('the phrase waits through a reload until she has saved it', async () => {
    await reader.askToJoin();
    const phrase = await reader.shownPhrase();
    await reader.page.reload();
    expect(await reader.shownPhrase()).toBe(phrase);
    await expect(reader.button('Continue')).toBeDisabled();
    const download = reader.page.waitForEvent('download');
    await reader.button('Download').click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(phrase);
    await reader.savePhrase();
    await expect(reader.card).toContainText(reader.name);
  });

  await test.step('an unlock survives a reload, and locking ends it in every tab', async () => {
    await reader.page.reload();
    await expect(reader.card).toBeVisible();
    const otherTab = await reader.page.context().newPage();
    await otherTab.goto('/account/');
    await expect(otherTab.getByRole('heading', { name: 'Your account' })).toBeVisible();
    const keysAreGone = otherTab.workers()[0].waitForEvent('close');
    await reader.button('Lock').click();
    await expect(otherTab.getByRole('heading', { name: 'Welcome back' })).toBeVisible();
    await keysAreGone;
    await otherTab.close();
    await reader.page.reload();
    await expect(reader.heading('Welcome back')).toBeVisible();
  });

  await test.step('a wrong phrase or passphrase is refused and changes nothing', async () => {
    await reader.go('Use your recovery phrase');
    await reader.recover(reader.phrase.replace(/^\w+/, 'rainforezt'), 'another passphrase');
    await expect(reader.alert).toContainText('Word 1 of the recovery phrase is misspelt');
    await reader.recover(`${'abandon '.repeat(23)}art`, 'another passphrase');
    await expect(reader.alert).toContainText('No account in this library has that recovery phrase');
    await reader.page.goto('/account/');
    await reader.unlock('another passphrase');
    await expect(reader.alert).toContainText('The passphrase is wrong');
    await reader.unlock(PASSPHRASE);
    await expect(reader.card).toContainText(reader.name);
  });

  await test.step('an unused unlock times out, and the phrase replaces a forgotten passphrase', async () => {
    await reader.page.clock.setSystemTime(Date.now() + NINE_HOURS);
    await reader.page.reload();
    await expect(reader.heading('Welcome back')).toBeVisible();
    await reader.page.clock.setSystemTime(Date.now());
    await reader.go('Use your recovery phrase');
    await reader.recover(reader.phrase, 'a new passphrase');
    await expect(reader.card).toContainText(reader.name);
    await reader.button('Lock').click();
    await reader.unlock('a new passphrase');
    await expect(reader.card).toContainText(reader.name);
  });

  await test.step('the phrase alone opens the account on another device', async () => {
    const phone = await visitor('Her phone');
    await phone.page.goto('/');
    await phone.go('Sign in');
    await phone.recover(reader.phrase);
    await expect(phone.card).toContainText(reader.name);
  });
});

test('the desk names each mistake, and the catalogue needs no keys', async ({ library, visitor }) => {
  const librarian = await visitor('The Founder');
  const reader = await visitor('First Reader');
  await librarian.found({ setupCode: library.setupCode, price: '5' });
  await reader.join();

  await test.step('a file that is no book is refused, and the others are added', async () => {
    const file = (name, buffer) => ({ name, buffer, mimeType: 'application/epub+zip' });
    const files = [file('shopping.epub', Buffer.from('eggs, flour, tea'))];
    for (let volume = 1; volume <= 50; volume++) {
      files.push(file(`${volume}.epub`, readFileSync(await writeBook({ title: `Ferns ${volume}` }))));
    }
    await librarian.addBooks(files);
    await expect(librarian.page.getByText('50 added, 1 refused', { exact: true })).toBeVisible();
    await expect(librarian.page.getByRole('listitem').filter({ hasText: 'shopping.epub' })).toContainText(
      /EPUB/,
    );
  });

  await test.step('a mistyped account number reaches no confirmation', async () => {
    await librarian.reviewDeposit(
      reader.account.replace(/\d$/, (digit) => (Number(digit) + 1) % 10),
      '5',
    );
    await expect(librarian.alert).toContainText('mistyped');
    await expect(librarian.page.getByRole('dialog')).toHaveCount(0);
  });

  const { page } = await visitor('A guest', { expectedErrors: /ERR_CONNECTION_REFUSED/ });
  const books = page.getByRole('main').getByRole('listitem');

  await test.step('a guest browses and searches with no worker', async () => {
    await page.goto('/catalogue/');
    await expect(page.getByText('50 books')).toBeVisible();
    await page.keyboard.press('End');
    await expect(books).toHaveCount(50);
    await page.getByRole('searchbox').fill('ferns 42');
    await expect(books).toHaveCount(1);
    await books.getByRole('link').click();
    await expect(page.getByRole('heading', { name: 'Ferns 42' })).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('ferns 42');
    expect(page.workers()).toEqual([]);
  });

  await test.step('a library that has stopped is said to be unreachable', async () => {
    await Promise.all([librarian.page.close(), reader.page.close()]);
    await library.stop();
    await page.getByRole('searchbox').fill('moss');
    await expect(page.getByRole('heading', { name: 'The library cannot be reached' })).toBeVisible();
  });
});
