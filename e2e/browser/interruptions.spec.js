import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { addBook, writeBook } from '../support/books.js';
import { startFaultyProxy } from '../support/faulty-proxy.js';
import { scratchPath } from '../support/scratch.js';
import { join, signIn } from '../support/sdk.js';
import { CUTTABLE, Desk } from './desk.js';
import { LONG, test, testWithNewLibrary } from './fixtures.js';
import { PASSPHRASE } from './visitor.js';

const noise = (size) => ({ files: { 'OEBPS/noise.bin': randomBytes(size) } });

testWithNewLibrary(
  'a founder who reloads gets her account and her phrase',
  LONG,
  async ({ library, visitor }) => {
    const [founder, rival] = [await visitor('Fern', CUTTABLE), await visitor('Rival', CUTTABLE)];
    async function askToFound(someone) {
      await someone.page.goto(`/setup/#code=${library.setupCode}`);
      await someone.fill({ 'Library name': 'Fernhill', 'Price of a month': '5', 'Your name': someone.name });
      await someone.choosePassphrase();
      await someone.button('Found the library').click();
    }
    const { promise: held, resolve } = Promise.withResolvers();
    await rival.page
      .context()
      .route('**/graphql', (route) =>
        route.request().postData().includes('reply: found(') ? resolve() : route.continue(),
      );
    await askToFound(rival);
    await held;

    const { committed, mend } = await new Desk(founder).cutAfter('found');
    await askToFound(founder);
    await committed;
    await founder.page.goto('about:blank');
    await mend();
    await founder.page.goto('/');
    await founder.go('Finish founding');
    await founder.fill({ Passphrase: 'not the one that she chose' });
    await founder.button('Finish founding').click();
    await expect(founder.alert).toContainText('The passphrase is wrong');
    await founder.expectAccessible();
    await founder.fill({ Passphrase: PASSPHRASE });
    await founder.button('Finish founding').click();
    await founder.savePhrase();
    await expect(founder.heading('First steps')).toBeVisible();
    expect((await (await signIn(library.url, founder)).status()).name).toBe('Fern');

    await rival.page.reload();
    await rival.fill({ Passphrase: PASSPHRASE });
    await rival.button('Finish founding').click();
    await expect(rival.heading('This library is already open')).toBeVisible();
  },
);

test(
  'a link that a newer one replaced does not claim to have been used',
  LONG,
  async ({ library, visitor }) => {
    const [member, reader] = [await join(library.url, {}), await visitor('reader')];
    await reader.signIn(member);
    await reader.page.goto('/account/devices/');
    await reader.button('Show a link and QR code').click();
    await reader.fill({ Passphrase: PASSPHRASE });
    await reader.button('Make the link').click();
    await expect(reader.field('Link')).toBeVisible();
    await member.session.linkDevice();
    await expect(reader.page.getByText('A newer link has replaced this one')).toBeVisible();
  },
);

test(
  'an import that is cut off refuses nothing, and Resume finishes it',
  LONG,
  async ({ library, visitor }) => {
    const folder = scratchPath('import');
    mkdirSync(folder);
    const names = ['cut-1.epub', 'cut-2.epub'];
    for (const name of names) writeFileSync(joinPath(folder, name), await makeEpub({ title: name }));
    writeFileSync(joinPath(folder, 'books.csv'), ['file', ...names].join('\n'));
    const librarian = await visitor('librarian', CUTTABLE);
    const desk = await Desk.of(librarian, library.founder);
    await desk.open('Import');
    await librarian.choose(
      'Choose files',
      [...names, 'books.csv'].map((name) => joinPath(folder, name)),
    );
    await expect(desk.main).toContainText('2 to add');
    const { mend } = await desk.cutAfter('addBooks');
    await librarian.button('Import 2 books').click();
    await expect(desk.main).toContainText(/\d not confirmed/);
    await expect(desk.main).not.toContainText('refused');
    await mend();
    await librarian.button('Resume').click();
    await expect(desk.main).toContainText(/\d already here/);
    await expect(librarian.button('Resume')).toHaveCount(0);
  },
);

test(
  'a fault that is not the file’s pauses its upload, and Resume adds it',
  LONG,
  async ({ library, visitor }) => {
    const librarian = await visitor('librarian', CUTTABLE);
    const desk = await Desk.of(librarian, library.founder);
    await desk.open('Books');
    await expect(librarian.button('Choose files')).toBeVisible();
    await librarian.page.workers()[0].evaluate(() => {
      const { encrypt } = crypto.subtle;
      crypto.subtle.encrypt = (input, key, plain) => {
        if (plain.length !== 2 ** 16) return encrypt.call(crypto.subtle, input, key, plain);
        delete crypto.subtle.encrypt;
        throw new RangeError('Out of memory');
      };
    });
    await librarian.choose('Choose files', [await writeBook({ title: 'Blameless', ...noise(100_000) })]);
    await expect(desk.main).toContainText('through no fault of the file');
    await librarian.button('Resume').click();
    await expect(desk.main).toContainText('1 added');
  },
);

test('the page names what a proxy does wrong', LONG, async ({ browser, library, visitor }) => {
  const proxies = [];
  async function behind(faults) {
    const proxy = await startFaultyProxy(library.url, faults);
    proxies.push(proxy);
    return proxy.url;
  }
  try {
    for (const [faults, cause] of [
      [{ subPath: '/library' }, 'under a sub-path'],
      [{ subPath: '/library', stripsPath: false }, 'under a sub-path'],
      [{ alterHtml: (html) => html.replaceAll('<script>', '<script> ') }, 'altered this page’s HTML'],
      [
        { alterHtml: (html) => html.replace('</body>', '<!-- served by us --></body>') },
        'altered this page’s HTML',
      ],
    ]) {
      const url = await behind(faults);
      // A page that cannot start throws, which the fixture would hold against it.
      const page = await browser.newPage();
      await page.goto(`${url}/`);
      await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
      await page.context().close();
    }

    const { id } = await addBook(library.founder.session, 'Ranged', noise(9_500_000));
    const baseURL = await behind({ maxBody: 2 ** 20, dropsRange: true });
    const librarian = await visitor('librarian', { baseURL, expectedErrors: /413/ });
    const desk = await Desk.of(librarian, library.founder);
    await desk.open('Books');
    await librarian.choose('Choose files', [await writeBook({ title: 'Heavy', ...noise(1_500_000) })]);
    await expect(desk.main).toContainText('refused the request as too large (HTTP 413)');
    await expect(librarian.button('Resume')).toBeVisible();
    await expect(librarian.page.getByText('altered this page')).toHaveCount(0);
    // Hiding it would take over 25 MB, so the page asks how to fetch it.
    await librarian.page.goto(`/read/?id=${id}`);
    await librarian.button('Fetch it openly').click();
    await expect(librarian.page.getByText('drops the Range header')).toBeVisible();
  } finally {
    for (const proxy of proxies) proxy.stop();
  }
});
