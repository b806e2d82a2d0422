// The reader on a real library. apps/web/test/reader covers it in detail, without one.
import { expect } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { makeBookPdf } from '../../apps/web/test/reader/make-book-pdf.js';
import { bookFile } from '../support/books.js';
import { join, PRICE, subscriber } from '../support/sdk.js';
import { LONG, SCREENS, tagFor, test } from './fixtures.js';

const CHAPTERS = [
  { title: 'Upstream', text: 'Herons fish at dawn. The ferry leaves at noon.' },
  { title: 'The Falls', text: 'No ferry goes further.' },
];

const pageText = ({ page }, text) => page.locator('iframe').last().contentFrame().getByText(text);
const longPdf = (name) =>
  makeBookPdf(
    Array.from({ length: 80 }, (_, index) => ({ lines: [`${name} ${index + 1}.`], padding: 250_000 })),
  );

async function addBook({ founder }, name, bytes) {
  const [{ id }] = await founder.session.books.add([bookFile(name, bytes)]);
  return id;
}

for (const [screen, size] of Object.entries(SCREENS)) {
  test(
    `she reads, marks and searches by keyboard, and all of it is kept (${screen})`,
    tagFor(screen),
    async ({ library, visitor }) => {
      const id = await addBook(
        library,
        'river.epub',
        await makeEpub({ title: `River ${screen}`, chapters: CHAPTERS }),
      );
      const reader = await visitor('reader', size);
      const { page } = reader;
      const dialog = page.getByRole('dialog');
      await reader.signIn(await subscriber(library));
      await page.goto(`/read/?id=${id}`);
      await expect(pageText(reader, 'Herons')).toBeVisible();

      for (const key of ['s', 'ArrowRight']) await page.keyboard.press(key);
      await reader.expectAccessible();
      await page.keyboard.press('n');
      await expect(reader.field('Your note')).toBeFocused();
      await page.keyboard.type('Grey or purple?');
      await reader.expectAccessible();
      await page.keyboard.press('Escape');
      await expect(reader.button('Note on: Herons fish at dawn.')).toBeVisible();
      await expect(dialog).toBeHidden();

      await page.keyboard.press('/');
      await expect(reader.field('Words to find')).toBeFocused();
      await page.keyboard.type('further');
      await expect(dialog).toContainText('1 result');
      await reader.expectAccessible();
      await page.keyboard.press('Enter');
      await expect(pageText(reader, 'No ferry')).toBeVisible();
      await page.keyboard.press('b');
      await expect(reader.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
      await reader.expectAccessible();

      await page.reload();
      await expect(pageText(reader, 'No ferry')).toBeVisible();
      for (const [button, text] of [
        ['Bookmarks and notes', /Herons fish at dawn.*Grey or purple.*Bookmark at 100%/],
        ['Contents', 'Upstream'],
        ['Appearance', 'Line spacing'],
      ]) {
        await reader.button(button).press('Enter');
        await expect(dialog).toContainText(text);
        await reader.expectAccessible();
        await page.keyboard.press('Escape');
        await expect(reader.button(button)).toBeFocused();
      }
      await page.keyboard.press('?');
      await expect(dialog).toContainText('Turn the page');
      await reader.expectAccessible();
    },
  );

  test(
    `a large PDF that she fetches openly shows its first page before the rest arrives (${screen})`,
    tagFor(screen),
    async ({ library, visitor }) => {
      const bytes = longPdf(screen);
      const id = await addBook(library, 'leaves.pdf', bytes);
      const reader = await visitor('reader', size);
      let asked = 0;
      reader.page.context().on('request', (request) => {
        const [, first, last] = /^bytes=(\d+)-(\d+)$/.exec(request.headers().range ?? '') ?? [];
        if (first) asked += last - first + 1;
      });
      await reader.signIn(await subscriber(library));
      await reader.page.goto(`/read/?id=${id}`);
      await expect(reader.page.getByRole('dialog')).toContainText('The server then sees which book it is');
      await reader.expectAccessible();
      expect(asked).toBe(0);
      await reader.button('Fetch it openly').click();
      await expect(reader.page.getByText(`${screen} 1.`)).toBeVisible();
      expect(asked).toBeGreaterThan(250_000);
      expect(asked).toBeLessThan(bytes.length / 5);
      await reader.expectAccessible();

      await reader.button('Contents').click();
      await reader.fill({ 'Go to page': '60' });
      await reader.expectAccessible();
      await reader.button('Go').click();
      await expect(reader.page.getByText(`${screen} 60.`)).toBeInViewport();
      await reader.button('Close book').click();
      await reader.go('Read');
      await reader.button('Fetch it openly').click();
      await expect(reader.page.getByText(`${screen} 60.`)).toBeInViewport();
    },
  );
}

test(
  'a first opening can be cancelled and is never retried, and later ones come from the device',
  LONG,
  async ({ library, visitor }) => {
    const id = await addBook(
      library,
      'once.epub',
      await makeEpub({ title: 'Fetched Once', chapters: CHAPTERS }),
    );
    const reader = await visitor('reader', { ...SCREENS.phone, expectedErrors: /net::ERR_/ });
    const { page } = reader;
    const fetches = [];
    await page.context().route(/\/(crowds|blobs)\//, (route) => void fetches.push(route));
    await reader.signIn(await subscriber(library));
    await page.goto(`/book/?id=${id}`);
    await expect(page.getByText(/hidden among \d+ books/)).toBeVisible();

    await reader.go('Read');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect.poll(() => fetches.length).toBe(1);
    expect(new URL(page.url()).search).toBe('');
    await reader.expectAccessible();
    const dropped = page
      .context()
      .waitForEvent('requestfailed', (request) => request === fetches[0].request());
    await reader.button('Cancel').click();
    await dropped;

    await reader.go('Read');
    await expect.poll(() => fetches.length).toBe(2);
    await fetches[1].abort();
    await expect(reader.heading('The library cannot be reached')).toBeVisible();
    for (const isOffline of [true, false]) await page.context().setOffline(isOffline);
    await reader.expectAccessible();
    expect(fetches).toHaveLength(2);
    await reader.button('Try again').click();
    await expect.poll(() => fetches.length).toBe(3);
    // Nothing follows the answer, since its time would show the book's size, and that the fetch succeeded.
    await reader.expectAccessible();
    const later = [];
    page.context().on('request', (request) => later.push(new URL(request.url()).pathname));
    await fetches[2].continue();
    await expect(pageText(reader, 'Herons')).toBeVisible();
    await reader.expectAccessible();
    expect(later.filter((path) => path.startsWith('/boxes/'))).toEqual([]);

    await page.reload();
    await expect(pageText(reader, 'Herons')).toBeVisible();
    expect(fetches.map((route) => new URL(route.request().url()).pathname.split('/')[1])).toEqual(
      Array(3).fill('crowds'),
    );
    await page.goto('/my-books/');
    const held = page.getByRole('region', { name: 'Also on this device' });
    await expect(held).toContainText('Fetched Once');
    await reader.expectAccessible();
    await held.getByRole('button', { name: /^Remove 1 book to free/ }).click();
    await expect(held).toBeHidden();
  },
);

test('each refusal gives its true reason and a way forward', LONG, async ({ library, visitor }) => {
  const { session: staff } = library.founder;
  const id = await addBook(library, 'refused.pdf', longPdf('Leaf'));
  const member = await join(library.url, { founder: library.founder, amount: PRICE });
  const reader = await visitor('reader', {
    ...SCREENS.phone,
    expectedErrors: /status of 40[1-4]|net::ERR_/,
  });
  const { page } = reader;
  async function goToPage(number) {
    await reader.button('Contents').click();
    await reader.fill({ 'Go to page': String(number) });
    await reader.button('Go').click();
  }
  async function isRefused(heading) {
    await expect(reader.heading(heading)).toBeVisible();
    await reader.expectAccessible();
  }
  const shows = (number) => expect(page.getByText(`Leaf ${number}.`)).toBeInViewport();
  await reader.signIn(member);

  await test.step('suspended, and then not subscribed', async () => {
    await staff.members.setSuspended(member.account, true);
    await page.goto(`/read/?id=${id}`);
    await isRefused('Your account is suspended');
    await expect(page.getByRole('main')).toContainText(member.account);
    await staff.members.setSuspended(member.account, false);
    await page.reload();
    await isRefused('Subscribe to read');
    await reader.button('Subscribe for 1 month').click();
    await reader.button('Fetch it openly').click();
    await shows(1);
  });

  await test.step('offline', async () => {
    await page.context().setOffline(true);
    await goToPage(20);
    await isRefused('The library cannot be reached');
    await page.context().setOffline(false);
    await reader.button('Try again').click();
    await shows(20);
  });

  await test.step('damaged', async () => {
    await page.context().route('**/blobs/*', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.body()).reverse() });
    });
    await goToPage(30);
    await isRefused('This book is damaged');
    await page.context().unrouteAll({ behavior: 'wait' });
    await reader.button('Try again').click();
    await shows(30);
  });

  await test.step('given a new key while she reads, which she does not notice', async () => {
    await staff.books.rekey(id);
    await goToPage(40);
    await shows(40);
  });

  await test.step('lapsed while she reads', async () => {
    const { paidThrough, month } = await member.session.status();
    for (let ended = month; ended <= paidThrough; ended++) await staff.rotate({ early: true });
    await goToPage(50);
    await isRefused('Your subscription has ended');
    await staff.treasury.deposit({ account: member.account, amount: PRICE });
    await reader.button('Renew').click();
    await reader.button('Subscribe for 1 month').click();
    await shows(40);
  });

  await test.step('withdrawn while she reads', async () => {
    await staff.books.withdraw(id);
    await goToPage(70);
    await reader.button('Look for a new copy').click();
    await isRefused('This book has been withdrawn');
    await page.reload();
    await isRefused('This book has been withdrawn');
    await page.goto(`/read/?id=${id.replace(/./g, '0')}`);
    await isRefused('This book is not in the library');
  });
});
