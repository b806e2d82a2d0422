import { expect } from '@playwright/test';
import { sampleBook } from '../support/books.js';
import { payWithoutFunds } from '../support/overdraft.js';
import { testWithNewLibrary as test } from './fixtures.js';

test('readers pay and read, and a rotation shuts out the one who did not renew', async ({
  library,
  visitor,
}) => {
  const book = await sampleBook();
  const librarian = await visitor('The Founder');
  const first = await visitor('First Reader');
  const second = await visitor('Second Reader');
  const third = await visitor('Third Reader');

  await test.step('the librarian founds the library and adds a book', async () => {
    await librarian.found({ setupCode: library.setupCode, price: '9.99' });
    await librarian.addBooks(book.path);
    await expect(librarian.page.getByText('1 added')).toBeVisible();
  });

  await test.step('two readers subscribe, for one month and for two', async () => {
    for (const [reader, months, left] of [
      [first, 1, '$15.01'],
      [second, 2, '$5.02'],
    ]) {
      await reader.join();
      await librarian.deposit(reader, '25.00');
      await reader.subscribe(months);
      await expect(reader.card).toContainText(left);
    }
  });

  await test.step('both read the first chapter', async () => {
    for (const reader of [first, second]) {
      await reader.open(book);
      await expect(reader.heading('No other book hides this one')).toBeVisible();
      await reader.button('Fetch it').click();
      await reader.readFirstChapter(book);
    }
  });

  await test.step('the librarian rotates', async () => {
    await librarian.goToDesk('Rotation');
    await librarian.button('Start month 2 early').click();
    await expect(librarian.page.getByRole('dialog')).toContainText('This is early');
    await librarian.button('Rotate early').click();
    await expect(librarian.page.getByText('Month 2 is running')).toBeVisible();
  });

  await test.step('the first is refused, and the second reads on', async () => {
    await first.open(book);
    await expect(first.heading('Your subscription has ended')).toBeVisible();
    await expect(first.page.locator('iframe')).toHaveCount(0);

    // With the keys of last month still in her worker, and then from a fresh page.
    await second.button('Close book').click();
    await second.go('Read');
    await second.readFirstChapter(book);
    await second.open(book);
    await second.readFirstChapter(book);
  });

  await test.step('the first renews and reads', async () => {
    await first.button('Subscribe for 1 month').click();
    await first.readFirstChapter(book);
    await first.page.goto('/account/');
    await expect(first.card).toContainText('$5.02');
  });

  await test.step('a third, with too little money, cannot pay even past the page', async () => {
    await third.join();
    await librarian.deposit(third, '9.98');
    await third.button('Check my balance again').click();
    await expect(third.page.getByRole('status').filter({ hasText: 'You need $0.01 more' })).toContainText(
      third.account,
    );
    await expect(third.button('Subscribe for 1 month')).toBeDisabled();

    await expect(payWithoutFunds({ url: library.url, phrase: third.phrase, months: 1 })).rejects.toThrow(
      /proof/i,
    );

    await third.page.reload();
    await expect(third.page.getByText('Not subscribed yet')).toBeVisible();
    await expect(third.card).toContainText('$9.98');
    await third.open(book);
    await expect(third.heading('Subscribe to read')).toBeVisible();
  });
});
