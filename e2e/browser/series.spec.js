import { expect } from '@playwright/test';
import { TINY_PNG } from '@rainforest/ebook/testing';
import { addBook } from '../support/books.js';
import { subscriber } from '../support/sdk.js';
import { LONG, test } from './fixtures.js';

const AUTHOR = 'Ola Berg';
/** Its address must be escaped. */
const SERIES = 'Salt & Tide #1';
const CHAPTERS = ['Out', 'Back'].map((title) => ({ title, text: `The boat goes ${title.toLowerCase()}.` }));

test(
  'series, authors and subjects have pages, and lead on to the next book',
  LONG,
  async ({ library, visitor }) => {
    const { session } = library.founder;
    const ids = {};
    for (const [title, seriesIndex] of Object.entries({ Ebb: 10, Flood: 1, Slack: 2.5, Dry: null })) {
      const options = { creators: [AUTHOR], subjects: ['Estuaries'], chapters: CHAPTERS, cover: TINY_PNG };
      const credits = { publisher: 'Heron Press', contributors: [{ name: 'Ann Lee', role: 'trl' }] };
      const volume = seriesIndex && { series: SERIES, seriesIndex, ...credits };
      ids[title] = (await addBook(session, title, { ...options, ...volume })).id;
    }
    for (let crew = 1; crew <= 3; crew++) {
      const creators = Array.from({ length: 40 }, (_, hand) => `Hand Aak${100 * crew + hand}`);
      await addBook(session, `The Log of Crew ${crew}`, { creators });
    }
    const reader = await visitor('reader', { expectedErrors: /ERR_INTERNET_DISCONNECTED/ });
    const { page } = reader;
    const cards = page.getByRole('main').getByRole('listitem');
    const expectBooks = (...texts) => expect(cards).toHaveText(texts.map((text) => new RegExp(text)));

    await test.step('a book’s page links its credits, publisher, subject, series and author', async () => {
      for (const [link, ...books] of [
        ['Ann Lee', 'Slack', 'Flood', 'Ebb'],
        ['Heron Press', 'Slack', 'Flood', 'Ebb'],
        ['Estuaries', 'Dry', 'Ebb', 'Flood', 'Slack'],
        [SERIES, 'Flood.*Book 1$', 'Slack.*Book 2.5$', 'Ebb.*Book 10$'],
      ]) {
        await page.goto(`/book/?id=${ids.Slack}`);
        await expect(page.getByRole('article')).toContainText(`Translated by Ann LeeBook 2.5 of ${SERIES}`);
        await expectBooks('Flood', 'Ebb', 'Dry');
        await reader.go(link);
        await expectBooks(...books);
      }
      await reader.go(AUTHOR);
      await expect(page.getByRole('main').getByRole('heading')).toHaveText([AUTHOR, SERIES, 'Other books']);
      await expectBooks('Flood', 'Slack', 'Ebb', 'Dry');
      await reader.expectAccessible();
      await page.goto('/series/?name=Nowhere');
      await expect(reader.heading('This series is not in the library')).toBeVisible();
    });

    await test.step('a filter reaches past its first 50 values, by scrolling and by keyboard', async () => {
      const options = page.getByRole('listbox').getByRole('option');
      await page.goto('/catalogue/');
      await reader.button('Author All authors').press('Enter');
      await expect(reader.field('Find an author')).toBeFocused();
      await expect(options).toHaveCount(50);
      await options.last().scrollIntoViewIfNeeded();
      await expect(options).toHaveCount(100);
      await expect(options.filter({ hasText: AUTHOR })).toHaveCount(0);
      await page.keyboard.type('ola berg');
      await expect(options).toHaveText([`${AUTHOR} 4`]);
      await expect(options).toHaveAttribute('data-focused', 'true');
      await reader.expectAccessible();
      await page.keyboard.press('Enter');
      await expectBooks('Dry', 'Slack', 'Flood', 'Ebb');
      await expect(reader.button(`Author ${AUTHOR}`)).toBeFocused();
    });

    await test.step('the next book is offered on the last page, which asks nothing, and at home', async () => {
      const asked = [];
      page.on('request', (request) => request.postData()?.includes('Salt') && asked.push(request.postData()));
      const shown = (text) => page.locator('iframe').last().contentFrame().getByText(text);
      const offer = reader.button('Next in the series: Slack');
      await reader.signIn(await subscriber(library));
      await page.goto(`/read/?id=${ids.Flood}`);
      await expect(shown('The boat goes out.')).toBeVisible();
      await expect(offer).toBeHidden();
      await page.keyboard.press('ArrowRight');
      await expect(offer).toBeVisible();
      await reader.expectAccessible();
      await offer.click();
      await expect(page).toHaveTitle(/^Slack/);
      await expect(shown('The boat goes out.')).toBeVisible();

      await page.goto('/');
      const next = page.getByRole('region', { name: 'Next in the series' });
      await expect(next.getByRole('listitem')).toHaveText([/Slack.*Book 2.5 of Salt/]);
      await expect(next.locator('img')).toHaveAttribute('src', /^data:image/);
      expect(asked).toEqual([]);
    });

    await test.step('a locked member browses by fragments, from her device, and also offline', async () => {
      const sent = [];
      page
        .context()
        .on('request', (request) => sent.push(`${request.url().split('#')[0]} ${request.postData()}`));
      await reader.button('Lock').click();
      await reader.go('Catalogue');
      await page.getByRole('searchbox').fill('estuaries');
      await expect(page).toHaveURL(/\/catalogue\/#q=estuaries$/);
      await expectBooks('Dry', 'Slack', 'Flood', 'Ebb');
      await cards.getByRole('link', { name: /^Slack/ }).click();
      await expect(page).toHaveURL(`/book/#id=${ids.Slack}`);
      await page.reload();
      await cards.getByRole('link', { name: /^Ebb/ }).click();
      await expect(reader.heading('Ebb')).toBeInViewport();
      await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
      await expect(page).toHaveURL(`/book/#id=${ids.Ebb}`);
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await reader.button('Share').click();
      await expect(reader.button('Link copied')).toBeVisible();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
        `${library.url}/book/?id=${ids.Ebb}`,
      );
      await page.goBack();
      await expect(reader.heading('Slack')).toBeVisible();
      await page.goBack();
      await expect(page.getByRole('searchbox')).toHaveValue('estuaries');
      await expectBooks('Dry', 'Slack', 'Flood', 'Ebb');

      await page.context().setOffline(true);
      await page.getByRole('searchbox').fill('estuaries flood');
      await expectBooks('Flood');
      const telling = new RegExp(
        ['estuaries', 'Salt', '/covers/[0-9a-f]{64}', ...Object.values(ids)].join('|'),
        'i',
      );
      expect(sent.filter((request) => telling.test(request))).toEqual([]);
    });
  },
);
