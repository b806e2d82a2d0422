import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join as joinPath } from 'node:path';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { enterAs, onwardButton, startDemo, takeStep, TOUR } from '../support/demo.js';
import { scratchPath } from '../support/scratch.js';
import { join } from '../support/sdk.js';
import { LONG, SCREENS, tagFor, test } from './fixtures.js';

// One demo serves them all, and the last test stops it. `library` is a real one.
test.describe.configure({ mode: 'serial' });

let demo;

test.beforeAll(async () => {
  const data = scratchPath('not-for-the-demo');
  mkdirSync(data);
  writeFileSync(joinPath(data, 'precious'), 'kept');
  demo = await startDemo({ data });
});

test.afterAll(() => demo?.stop());

const ask = async (path) => (await fetch(`${demo.url}/demo/${path}`)).json();
const height = async () => (await ask('blocks')).height;
const runningMonth = async () => (await new Library(demo.url).info()).facts.month;
const ledgerOn = (page) => page.getByRole('region', { name: 'What the ledger saw' });
const knownOn = (page) => page.getByRole('region', { name: /^What (she|the librarian)/ });

function peersBlockFile() {
  const files = readdirSync(demo.folder, { recursive: true });
  return readFileSync(
    joinPath(
      demo.folder,
      files.find((file) => /peer.*blockfile/.test(file)),
    ),
  );
}

/** Takes a step, and compares the blocks that the page shows with the peer's own file. Returns their number. */
async function takeAndCheck(page, step) {
  const [start, written] = [await height(), peersBlockFile().length];
  await takeStep(page, step);
  const [end, appended] = [await height(), peersBlockFile().subarray(written)];
  await expect(ledgerOn(page).getByRole('article')).toHaveCount(end - start);
  if (end === start) await expect(ledgerOn(page)).toContainText('Nothing was written.');
  for (let number = start; number < end; number++) {
    const block = page.getByRole('article', { name: `Block ${number}` });
    const [id] = /[0-9a-f]{64}/.exec(await block.getByText(/^transaction/).textContent());
    expect(appended.includes(id)).toBe(true);
    const rows = await block.getByRole('row').filter({ hasText: 'state/' }).all();
    expect(rows).not.toHaveLength(0);
    for (const row of rows) {
      const [key, value, size] = await row.getByRole('cell').allTextContents();
      expect(appended.includes(key)).toBe(true);
      // A rotation deletes its token.
      if (size === '0') expect(value).toBe('deleted');
      else {
        expect(value).toHaveLength(96);
        expect(appended.includes(Buffer.from(value, 'hex'))).toBe(true);
      }
    }
  }
  expect(appended.includes('Hummingbird')).toBe(false);
  return end - start;
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test(
    `the tour pays, reads, rotates, is refused and renews on a ${screen}`,
    tagFor(screen),
    async ({ visitor }) => {
      // The refusal is a real 403.
      const guest = await visitor('Guest', {
        ...options,
        baseURL: demo.url,
        expectedErrors: /403.*\/shelves\//,
      });
      const { page } = guest;
      const month = await runningMonth();
      await page.goto('/');
      await guest.go('Take the tour');

      expect(await takeAndCheck(page, 'join')).toBe(2);
      await expect(knownOn(page)).toContainText('$20.00');
      await onwardButton(page).click();

      expect(await takeAndCheck(page, 'pay')).toBe(1);
      await page.reload();
      await expect(knownOn(page)).toContainText('Her balance is now$15.00');
      await expect(ledgerOn(page).getByRole('article')).toHaveCount(1);
      await guest.expectAccessible();
      await onwardButton(page).click();

      expect(await takeAndCheck(page, 'read')).toBe(0);
      await expect(knownOn(page)).toContainText('The ferry left at ten past nine');
      await guest.expectAccessible();
      await onwardButton(page).click();

      const fetches = [];
      page.context().on('request', (request) => {
        if (request.url().includes('/crowds/')) fetches.push(request);
      });
      await takeStep(page, 'hide');
      await expect(knownOn(page)).toContainText(/MoonHidden among8 books.*Bread, SlowlyHidden among8 books/);
      expect(fetches).toHaveLength(2);
      expect(fetches[0].url()).toBe(fetches[1].url());
      for (const [place, request] of fetches.entries()) {
        const row = page
          .getByRole('article', { name: `Search ${place + 1}` })
          .getByRole('row')
          .filter({ hasText: '/crowds/' });
        await expect(row.getByRole('cell')).toHaveText([
          `POST ${new URL(request.url()).pathname}`,
          request.postDataBuffer().toString('hex', 0, 48),
          request.postDataBuffer().length.toLocaleString('en'),
        ]);
      }
      await guest.expectAccessible();
      await onwardButton(page).click();

      expect(await takeAndCheck(page, 'rotate')).toBe(2);
      expect(await runningMonth()).toBe(month + 1);
      await onwardButton(page).click();

      expect(await takeAndCheck(page, 'refusal')).toBe(0);
      await expect(knownOn(page)).toContainText(/subscription/i);
      await guest.go('See it as Hummingbird');
      await expect(guest.heading('Your subscription has ended')).toBeVisible();
      await expect(page).toHaveURL(/\/read\/#id=/);
      await guest.go('Take the tour');
      await onwardButton(page).click();

      await takeStep(page, 'renew');
      await expect(knownOn(page)).toContainText(
        `Her balance is now$10.00She has paid throughMonth ${month + 1}`,
      );
      await expect(knownOn(page)).toContainText('The ferry left at ten past nine');

      await guest.button('Start again').click();
      await expect(guest.button(TOUR.join)).toBeVisible();
      await expect(page.getByRole('button', { name: '2 Pay' })).toBeDisabled();
    },
  );
}

test('a step whose answer is lost is taken again, and happens once', LONG, async ({ visitor }) => {
  const expectedErrors = /ERR_FAILED.*\/demo\/blocks/;
  const { page } = await visitor('Guest', { baseURL: demo.url, expectedErrors });
  const month = await runningMonth();
  await page.goto('/demo/');
  for (const [step, blocks] of Object.entries({ join: 2, pay: 1, read: 0, hide: 0, rotate: 2 })) {
    if (step === 'pay' || step === 'rotate') {
      const start = await height();
      await page.route('**/demo/blocks', async (route) =>
        (await height()) > start ? route.abort() : route.continue(),
      );
      await page.getByRole('button', { name: TOUR[step] }).click();
      await expect(page.getByRole('main').getByRole('alert')).toContainText('unreachable');
      await page.unrouteAll();
      await page.reload();
    }
    await takeStep(page, step);
    await expect(ledgerOn(page).getByRole('article')).toHaveCount(blocks);
    if (step === 'pay') await expect(knownOn(page)).toContainText('$15.00');
    await onwardButton(page).click();
  }
  expect(await runningMonth()).toBe(month + 1);
});

test('one click enters as reader or as librarian, and the books open', async ({ visitor }) => {
  const guest = await visitor('Guest', { baseURL: demo.url });
  const { page } = guest;
  await page.goto('/');
  await enterAs(page, 'librarian');
  await expect(page).toHaveURL('/desk/');
  await expect(page.getByText('You are Owl.')).toBeVisible();
  await enterAs(page, 'reader');
  await expect(page.getByText('You are Toucan.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Desk', exact: true })).toBeHidden();

  const { books } = await new Library(demo.url).books();
  expect(books.map(({ hasCover, creators }) => [hasCover, ...creators])).toEqual(
    Array(8).fill([true, 'The Rainforest project']),
  );
  for (const [language, words, style] of [
    ['ja', '雨の日にだけ開く', ['writing-mode', 'vertical-rl']],
    ['ar', 'في طرف الواحة', ['direction', 'rtl']],
  ]) {
    await page.goto(`/read/?id=${books.find((book) => book.language === language).id}`);
    await expect(page.locator('iframe').first().contentFrame().getByText(words)).toHaveCSS(...style);
  }
});

test('a real library offers no keys, no blocks and no way in', async ({ library, visitor }) => {
  for (const path of ['keys', 'blocks', 'blocks/1']) {
    expect((await fetch(`${demo.url}/demo/${path}`)).status).toBe(200);
    expect((await fetch(`${library.url}/demo/${path}`)).status).toBe(404);
  }
  const guest = await visitor('Guest');
  for (const path of ['/demo/', '/demo/enter/?as=librarian']) {
    await guest.page.goto(path);
    await expect(guest.heading('This library is not a demo')).toBeVisible();
    await expect(guest.page.getByRole('region', { name: 'Demo' })).toBeHidden();
  }
});

test('a block that does not exist is refused by name', async () => {
  expect((await ask(`blocks/${await height()}`)).error.code).toBe('NOT_FOUND');
  expect((await ask('blocks/latest')).error.code).toBe('BAD_INPUT');
});

/** One address, at which one server follows another. */
async function sharedAddress(port) {
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    handTo(next) {
      port = next.port;
      for (const socket of sockets) socket.destroy();
    },
  };
}

test('a browser forgets the demo’s people, and only those, once a real library has its address', async ({
  library,
  visitor,
}) => {
  const address = await sharedAddress(library.port);
  const member = await visitor('Marguerite', { baseURL: address.url });
  const { page } = member;
  await member.signIn(await join(library.url, { name: member.name }));

  await page.goto('about:blank');
  address.handTo(demo);
  await page.goto('/demo/');
  await enterAs(page, 'reader');

  await page.goto('about:blank');
  address.handTo(library);
  await page.goto('/account/');
  await expect(page.getByRole('main')).toContainText(member.name);
  await expect(page.getByRole('main')).not.toContainText('Toucan');
  await member.unlock();
  await expect(member.card).toContainText(member.account);
});

test('the demo leaves nothing behind, and never touches the folder named by --data', async () => {
  expect(existsSync(demo.folder)).toBe(true);
  expect(await demo.stop()).toBe(0);
  expect(existsSync(demo.folder)).toBe(false);
  expect(readdirSync(demo.data)).toEqual(['precious']);
  expect(demo.output()).toContain('the one named by --data is left alone');
});
