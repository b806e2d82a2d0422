import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { bookFile } from '../support/books.js';
import { startProxy } from '../support/proxy.js';
import { subscriber } from '../support/sdk.js';
import { LONG, SCREENS, tagFor, test } from './fixtures.js';
import { PASSPHRASE } from './visitor.js';

const NO_CONNECTION = /net::ERR_|Failed to fetch/;
const CHAPTERS = ['Dawn', 'Noon', 'Dusk', 'Night'].map((name) => ({
  title: name,
  text: `The forest at ${name.toLowerCase()} has its own voices.`,
}));
const chapter = (index) => ({ chapter: CHAPTERS[index].title, phrase: CHAPTERS[index].text });

const section = ({ page }, name) => page.getByRole('region', { name, exact: true });
const pageText = ({ page }, index) =>
  page.locator('iframe').last().contentFrame().getByText(CHAPTERS[index].text);

async function subscriberAndBook({ url, founder }, title) {
  const [{ id }] = await founder.session.books.add([
    bookFile('book.epub', await makeEpub({ title, chapters: CHAPTERS })),
  ]);
  const member = await subscriber({ url, founder }, 'Ines');
  return { member, book: await new Library(url).book(id) };
}

for (const [screen, size] of Object.entries(SCREENS)) {
  const otherSize = screen === 'phone' ? SCREENS.desktop : SCREENS.phone;

  test(
    `a link adds a device, and her place, list and notes follow her (${screen})`,
    tagFor(screen),
    async ({ library, visitor }) => {
      const { member, book } = await subscriberAndBook(library, `Voices by ${screen}`);
      const first = await visitor('first', { ...size, expectedErrors: NO_CONNECTION });
      const second = await visitor('second', { ...otherSize, expectedErrors: /404.*claim/ });

      await test.step('a visitor is welcomed with the new arrivals', async () => {
        await first.page.goto('/');
        await expect(first.heading('Welcome to Canopy Books')).toBeVisible();
        await expect(section(first, 'New arrivals').getByRole('link', { name: book.title })).toBeVisible();
        await first.expectAccessible();
      });

      await test.step('she lists a book and starts it', async () => {
        await first.signIn(member);
        await first.page.goto('/my-books/');
        await expect(section(first, 'Reading list')).toContainText('To save a book for later');
        await first.expectAccessible();
        await first.page.goto(`/book/?id=${book.id}`);
        await first.button('Add to my list').click();
        await expect(first.button('On my list')).toBeVisible();
        await first.go('Read');
        await first.readFirstChapter(chapter(1));
        await first.button('Close book').click();
        await expect
          .poll(async () => {
            await member.session.reading.sync();
            return (await member.session.reading.overview()).started.length;
          })
          .toBe(1);
      });

      await test.step('the link works once, and the new device has its own passphrase', async () => {
        await first.page.goto('/account/devices/');
        await first.button('Show a link and QR code').click();
        await first.fill({ Passphrase: PASSPHRASE });
        await first.button('Make the link').click();
        const link = await first.field('Link').inputValue();
        await expect(first.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
        await first.expectAccessible();
        await second.page.goto(link);
        await second.choosePassphrase('only for the second');
        expect(second.page.url()).toBe(`${library.url}/link/`);
        await second.expectAccessible();
        await second.button('Add this device').click();
        await expect(second.heading('Hello, Ines')).toBeVisible();
        await expect(first.page.getByText('The link has been used')).toBeVisible();
        await first.button('Done').click();

        await second.button('Lock').click();
        await second.page.goto(link);
        await second.choosePassphrase();
        await second.button('Add this device').click();
        await expect(second.heading('This link does not work')).toBeVisible();
        await second.expectAccessible();
        await second.go('Unlock');
        await second.unlock('only for the second');
        await expect(second.button('Lock')).toBeVisible();
      });

      await test.step('she reads on there and closes the tab, and the first device follows', async () => {
        await second.go('Home');
        await expect(section(second, 'Reading list')).toContainText(book.title);
        await second.expectAccessible();
        await section(second, 'Continue reading').getByRole('link', { name: book.title }).click();
        await expect(pageText(second, 1)).toBeVisible();
        await second.readFirstChapter(chapter(2));
        await second.expectAccessible();
        await second.page.close();
        const { reading } = member.session;
        await expect
          .poll(() => reading.sync().then(async () => (await reading.record(book.id)).position.place))
          .toMatch(/^epub1\/2\//);
        await first.page.goto(`/read/?id=${book.id}`);
        await expect(pageText(first, 2)).toBeVisible();
      });

      await test.step('she exports a note, and a change made offline is sent later', async () => {
        const { reading } = member.session;
        await reading.putMark(book, {
          id: 'm',
          kind: 'highlight',
          place: 'p',
          progress: 0.5,
          excerpt: 'voices',
          note: '森',
        });
        await reading.sync();
        await first.page.goto('/my-books/');
        const download = first.page.waitForEvent('download');
        await first.button('Export my notes').click();
        expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
          /\*\*Highlight at 50%\*\* · .+\n\n> voices\n\n森/,
        );
        await first.expectAccessible();
        await first.page.context().setOffline(true);
        await first.button(`Take ${book.title} off my list`).click();
        await expect(section(first, 'Reading list')).not.toContainText(book.title);
        await expect(first.page.getByText(/is unreachable/).first()).toBeVisible();
        await first.page.context().setOffline(false);
        await expect.poll(() => reading.sync().then(async () => (await reading.overview()).list)).toEqual([]);
      });
    },
  );

  test(`a kept book opens with the server gone (${screen})`, tagFor(screen), async ({ library, visitor }) => {
    const { member, book } = await subscriberAndBook(library, `Kept on a ${screen}`);
    const server = await startProxy(library.url);
    const options = { ...size, baseURL: server.url, serviceWorkers: 'allow', expectedErrors: NO_CONNECTION };
    const reader = await visitor('reader', options);
    const { page } = reader;
    await reader.signIn(member);
    await page.goto(`/book/?id=${book.id}`);
    await reader.button('Keep offline').click();
    await expect(reader.button('Kept offline')).toBeVisible();
    await reader.expectAccessible();
    await reader.go('My books');
    await expect(page.getByText('These open on this device with no connection')).toBeVisible({
      timeout: 120_000,
    });
    const devTools = await page.context().newCDPSession(page);
    expect((await devTools.send('Page.getAppManifest')).errors).toEqual([]);
    await reader.button('Lock').click();
    await expect(reader.button('Unlock')).toBeVisible();
    server.stop();

    const home = await page.goto('/');
    expect(home.headers()['content-security-policy']).toContain("default-src 'self'");
    await expect(page.getByText('The library is unreachable.')).toBeVisible();
    await reader.go('Catalogue');
    await expect(page.getByRole('link', { name: book.title })).toBeVisible();
    await reader.expectAccessible();
    await reader.go('the books you keep offline');
    await reader.unlock();
    await section(reader, 'Kept offline').getByRole('link', { name: book.title }).click();
    await reader.readFirstChapter(chapter(2));
    const other = await page.context().newPage();
    await other.goto('/');
    await expect(section({ page: other }, 'Continue reading')).toContainText(book.title);
    await other.close();
    await page.reload();
    await expect(pageText(reader, 2)).toBeVisible();

    await page.goto('/my-books/');
    await expect(section(reader, 'In progress')).toContainText(book.title);
    await reader.expectAccessible();
    await reader.button(`Remove ${book.title} from this device`).click();
    await reader.expectAccessible();
    await reader.button('Remove').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(section(reader, 'Kept offline')).not.toContainText(book.title);
  });
}

test(
  'while she reads, both boxes are written together, and only every few minutes',
  LONG,
  async ({ library, visitor }) => {
    const { member, book } = await subscriberAndBook(library, 'At Her Own Pace');
    // Playwright tries to put its clock into the book's frame too.
    const reader = await visitor('reader', { expectedErrors: /Blocked script execution/ });
    const { page } = reader;
    const writes = [];
    page.context().on('request', (request) => {
      if (request.method() === 'PUT') writes.push(new URL(request.url()).pathname);
    });
    await reader.signIn(member);
    await page.clock.install();
    await page.goto(`/read/?id=${book.id}`);
    for (const index of [1, 2]) await reader.readFirstChapter(chapter(index));
    await reader.button('Bookmark this page').click();
    await expect(reader.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
    await page.clock.fastForward('01:00');
    await reader.expectAccessible();
    expect(writes).toEqual([]);
    await page.clock.fastForward('02:00');
    await expect.poll(() => writes.toSorted()).toEqual(['/boxes/marks', '/boxes/places']);
  },
);
