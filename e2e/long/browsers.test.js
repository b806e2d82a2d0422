// The main path in the two engines that the other browser tests do not use.
import { after, before, describe, test } from 'node:test';
import { expect as quickExpect } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { numberedLines } from '../../apps/web/test/reader/numbered-lines.js';
import { textInView } from '../../apps/web/test/reader/text-in-view.js';
import { startWebKit, withoutWebKit } from '../../apps/web/test/reader/webkit-driver.js';
import { bookFile } from '../support/books.js';
import { startFirefox, withoutFirefox } from '../support/firefox.js';
import { startProxy } from '../support/proxy.js';
import { found, PASSPHRASE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const expect = quickExpect.configure({ timeout: 90_000 });
const RIGHT = '\uE014';
const ENGINES = { Firefox: [startFirefox, withoutFirefox], WebKit: [startWebKit, withoutWebKit] };

/** Runs in the page: the middle of the control or label with this name, once a press there would reach it. */
function middleOf(name) {
  const nameOf = (each) => each.ariaLabel ?? each.textContent.trim();
  for (const control of document.querySelectorAll('a, button:enabled:not([aria-disabled="true"]), label')) {
    if (!new RegExp(`^(?:${name})$`).test(nameOf(control))) continue;
    const target = control.htmlFor ? control.control : control;
    target.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { left, top, width, height } = target.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const isMoving = document.getAnimations().some(({ effect }) => effect.target.contains(target));
    if (!isMoving && target.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return `Nothing to press is named ${name} in: ${document.body.innerText}`;
}

function personAt(browser) {
  const text = () => browser.evaluate(() => document.body.innerText);
  async function press(...names) {
    for (const name of names) {
      let point;
      await expect.poll(async () => (point = await browser.evaluate(middleOf, name))).toHaveProperty('x');
      await browser.press(point);
    }
  }
  async function fill(fields) {
    for (const [label, value] of Object.entries(fields)) {
      await press(label);
      await browser.type(value);
    }
  }
  return { text, press, fill, sees: (words) => expect.poll(text).toContain(words) };
}

describe('in other browsers', { skip: withoutFirefox && withoutWebKit }, () => {
  let library, founder;
  before(async () => {
    library = await startLibrary();
    founder = await found(library.url, library.setupCode);
    const chapters = [{ title: 'Upstream', text: numberedLines(60) }];
    for (const title of ['The River', 'A Bystander']) {
      await founder.session.books.add([bookFile('book.epub', await makeEpub({ title, chapters }))]);
    }
  });
  after(() => library?.stop());

  for (const [engine, [start, skip]] of Object.entries(ENGINES)) {
    test(`she joins, pays, reads, works at the desk and reads offline, in ${engine}`, { skip }, async (t) => {
      const server = await startProxy(library.url);
      t.after(() => server.stop());
      const browser = await start();
      t.after(() => browser.stop());
      const { text, press, fill, sees } = personAt(browser);
      const page = () => browser.evaluate(textInView);

      await browser.visit(`${server.url}/join/`);
      await fill({ 'Your name': engine, Passphrase: PASSPHRASE, 'Passphrase again': PASSPHRASE });
      await press('Create my account', 'I have saved my recovery phrase', 'Continue');
      await sees('Your account');
      const [account] = /\d{4}-\d{4}/.exec(await text());
      expect(await text()).not.toContain('too old');

      await founder.session.treasury.deposit({ account, amount: 2500 });
      await browser.visit(`${server.url}/account/`);
      await press('Subscribe for 1 month.*');
      await sees('Subscribed until');

      await press('Catalogue', '.*The River.*', 'Read');
      await expect.poll(page).toContain('Line 1.');
      await browser.type(RIGHT);
      await expect.poll(page).not.toContain('Line 1.');
      const second = await page();
      await press('Close book', 'Keep offline');
      await sees('Kept offline');

      await founder.session.members.setRoles(account, { librarian: true });
      await browser.visit(`${server.url}/desk/members/`);
      await sees(founder.account);
      await browser.visit(`${server.url}/desk/books/`);
      await sees('A Bystander');

      await browser.visit(`${server.url}/my-books/`);
      await sees('These open on this device with no connection');
      await press('Lock');
      await sees('Welcome back');
      server.stop();
      await browser.visit(`${server.url}/my-books/`);
      await sees('The library is unreachable.');
      await fill({ Passphrase: PASSPHRASE });
      await browser.type('\uE007');
      await press('.*The River.*');
      await expect.poll(page).toBe(second);
    });
  }
});
