// Two members do the same things with different books of one crowd, each through a proxy that records her requests.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { Server } from '@rainforest/client/keyless';
import { fetchBook } from '@rainforest/client/testing';
import { makeEpub, TINY_PNG } from '@rainforest/ebook/testing';
import { makeBookPdf } from '../../apps/web/test/reader/make-book-pdf.js';
import { bookFile } from '../support/books.js';
import { startProxy } from '../support/proxy.js';
import { subscriber } from '../support/sdk.js';
import { assertIndistinguishable, recordRequests, tracesOf } from '../support/server-record.js';
import { LONG, test } from './fixtures.js';

const QUIET_MS = 2000;
/** Playwright tries to set the clock in a book’s frame too. */
const CLOCK_IN_FRAME = /Blocked script execution in 'about:srcdoc'/;

const chapters = (count, word) =>
  Array.from({ length: count }, (_, at) => ({
    title: `Part ${at + 1}`,
    text: `${word} ${at + 1} lies here.`,
  }));

/** They differ in all that might show: format, size, cover, series, language and the files that a renderer needs. */
const BOOKS = [
  {
    details: {
      title: 'Quicksilver',
      creators: ['Marguerite Oyelaran'],
      series: 'Alchemical Metals',
      seriesIndex: 1,
    },
    word: 'Cinnabarine',
    make: (word) => makeEpub({ chapters: chapters(30, word), cover: TINY_PNG }),
  },
  {
    details: { title: 'Nightingales', creators: ['Thaddeus Brightwater'] },
    word: 'Thicketsong',
    make: (word) =>
      makeBookPdf(
        [1, 2, 3].map((page) => ({
          lines: [`${word} ${page} lies here.`],
          japanese: '日本語',
          padding: 40_000,
        })),
      ),
  },
  {
    details: { title: 'Snowdrifts', creators: ['Ingeborg Vasquez'], language: 'ja' },
    word: 'Hoarfrosted',
    make: (word) => makeEpub({ chapters: chapters(3, word), language: 'ja' }),
  },
  {
    details: {
      title: 'Verdigris',
      creators: ['Marguerite Oyelaran'],
      series: 'Alchemical Metals',
      seriesIndex: 2,
    },
    word: 'Copperplate',
    make: (word) => makeEpub({ chapters: chapters(2, word), cover: TINY_PNG }),
  },
];

async function stock({ url, founder: { session } }, { details, word, make }) {
  const [{ id }] = await session.books.add([bookFile('book', await make(word))]);
  await session.books.update(id, details);
  const book = await fetchBook(new Server(url), id);
  return { ...book, word, traces: tracesOf(book, [word, ...(book.series ? [book.series] : [])]) };
}

/** Until nothing has reached the server for a while. */
async function quiet({ proxy }) {
  for (let seen = -1; seen < proxy.requests.length; await sleep(QUIET_MS)) seen = proxy.requests.length;
}

/** Every 30 seconds a device asks for changes and lists. One of the two may do so once more before a step ends. */
function withEqualPolls(records) {
  const isLists = ({ path, bytes }) => path === '/graphql' && bytes.includes('query Lists');
  const polls = records.map((record) => record.filter(isLists).length);
  return records.map((record, at) => {
    if (polls[at] !== polls[1 - at] + 1) return record;
    const poll = [record.findLast(isLists), record.findLast(({ path }) => path.startsWith('/changes/'))];
    return record.filter((request) => !poll.includes(request));
  });
}

/**
 * The browser may check for a new service worker after each load and each new worker, and whether it does varies from run
 * to run with any book. So the test compares how many workers the two have started, in place of those checks.
 */
const withoutUpdateChecks = (record) => record.filter(({ path }) => path !== '/service-worker.js');

async function showsPart({ page }, { format, word }, part) {
  const within = format === 'PDF' ? page : page.locator('iframe').last().contentFrame();
  await expect(within.getByText(`${word} ${part} lies here.`)).toBeVisible();
}

async function findAndRead(member, book) {
  const { page } = member;
  await member.go('Catalogue');
  await page.getByRole('searchbox').pressSequentially(book.title);
  await page.getByRole('main').getByRole('link', { name: book.title }).click();
  await page.getByRole('main').getByRole('link', { name: book.creators[0], exact: true }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(book.creators[0]);
  await page.goBack();
  await expect(page.getByText(/hidden among \d+ books/i)).toBeVisible();
  await member.button('Add to my list').click();
  await expect(member.button('On my list')).toBeVisible();
  await quiet(member);

  await member.go('Read');
  await showsPart(member, book, 1);
  for (const key of ['s', 'ArrowRight', 'n']) await page.keyboard.press(key);
  await member.field('Your note').fill(`${book.word}, indeed`);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('End');
  await page.keyboard.press('b');
  await expect(member.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
  await quiet(member);
  await member.button('Close book').click();
  await quiet(member);
}

test('the server cannot tell two members’ reading apart', LONG, async ({ library, visitor }) => {
  const books = [];
  for (const book of BOOKS) books.push(await stock(library, book));
  const traces = Object.assign({}, ...books.map((book) => book.traces));
  const members = [];
  for (const [name, first, second] of [
    ['Ada', books[0], books[2]],
    ['Bea', books[1], books[3]],
  ]) {
    const proxy = await startProxy(library.url);
    const member = await visitor(name, {
      baseURL: proxy.url,
      serviceWorkers: 'allow',
      expectedErrors: CLOCK_IN_FRAME,
    });
    // The page asks again for what it has held for a while, and the two do not keep the same pace.
    await member.page.clock.setFixedTime(new Date());
    const workers = [];
    member.page.on('worker', (worker) => workers.push(worker));
    members.push(
      Object.assign(member, { proxy, workers, first, second, keys: await subscriber(library, name) }),
    );
  }
  const record = (act) =>
    Promise.all(
      members.map((member) => recordRequests(member.proxy, () => act(member).then(() => quiet(member)))),
    ).then((records) => withEqualPolls(records).map(withoutUpdateChecks));

  try {
    await test.step('signing in', async () => {
      const records = await record(async (member) => {
        await member.signIn(member.keys);
        await member.page.waitForFunction(() => navigator.serviceWorker.controller);
      });
      // Neither has chosen a book yet. What differs is which files the page got before its service worker did.
      assertIndistinguishable(records.flat(), records.flat(), traces);
    });

    await test.step('on a fresh device', async () => {
      const records = await record((member) => findAndRead(member, member.first));
      assertIndistinguishable(...records, traces);
      expect(members[0].workers).toHaveLength(members[1].workers.length);
      expect(records[0].filter(({ path }) => path.startsWith('/crowds/'))).toHaveLength(1);
      expect(records[0].some(({ method, path }) => method === 'PUT' && path.startsWith('/boxes/'))).toBe(
        true,
      );
    });

    await test.step('on a used device, she goes back to her book and then finds another', async () => {
      const records = await record(async (member) => {
        const { page, first, second } = member;
        for (const path of ['/', '/my-books/']) {
          await page.goto(path);
          await expect(page.getByRole('main')).toContainText(first.title);
          await quiet(member);
        }
        await page.goto(`/read/#id=${first.id}`);
        await expect(member.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
        await quiet(member);
        await member.button('Close book').click();
        await findAndRead(member, second);
      });
      assertIndistinguishable(...records, traces);
      expect(members[0].workers).toHaveLength(members[1].workers.length);
      expect(records[0].filter(({ path }) => path.startsWith('/crowds/'))).toHaveLength(1);
    });

    await test.step('a planted leak is caught', async () => {
      const leaks = {
        path: [({ id }) => [`/healthz?${id}`], /names a book/],
        referer: [
          ({ id }) => ['/healthz', { referrer: `/book/?id=${id}`, referrerPolicy: 'unsafe-url' }],
          /names a book/,
        ],
        body: [({ title }) => graphql(`{ books(search: "${title}") { totalCount } }`), /names a book/],
        size: [
          ({ title }) =>
            graphql(`
              {
                __typename
              }
              ${' '.repeat(title.length)}
            `),
          /records differ/,
        ],
      };
      for (const [name, [request, complaint]] of Object.entries(leaks)) {
        const records = await record(({ page, first }) =>
          page.evaluate(async (inputs) => (await fetch(...inputs)).status, request(first)),
        );
        expect(() => assertIndistinguishable(...records, traces), name).toThrow(complaint);
      }
    });
  } finally {
    for (const { page, proxy } of members) await page.close().then(proxy.stop);
  }
});

const graphql = (query) => [
  '/graphql',
  { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query }) },
];
