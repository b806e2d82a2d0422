import { after, before, describe, test } from 'node:test';
import { expect as quickExpect } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { makeBookPdf } from './make-book-pdf.js';
import { numberedLines } from './numbered-lines.js';
import { startServer } from './server.js';
import { textInView } from './text-in-view.js';
import { startWebKit, withoutWebKit } from './webkit-driver.js';

const expect = quickExpect.configure({ timeout: 30_000 });
const [LEFT, RIGHT, END] = ['\uE012', '\uE014', '\uE010'];

describe('in WebKit', { skip: withoutWebKit }, () => {
  let server, browser;
  before(async () => {
    server = await startServer();
    browser = await startWebKit();
  });
  after(async () => {
    server.close();
    await browser?.stop();
  });

  const text = (under) => browser.evaluate(textInView, under);
  /** The point at these shares of an element's width and height. */
  async function pointIn(selector, across, down = 0.5) {
    const box = await browser.evaluate(
      (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
    return { x: box.left + across * box.width, y: box.top + down * box.height };
  }

  async function open(bytes, format, flow) {
    const book = { id: 'book', title: 'A Test Book', format, language: 'en', size: bytes.length };
    Object.assign(server.state, { bytes, book, sendsPolicy: true, strays: [] });
    await browser.visit(`${server.origin}/harness/book`);
    await browser.evaluate(
      (key, flow) => {
        localStorage.clear();
        localStorage.setItem(key, flow);
      },
      `rainforest.reader.flow.${format}`,
      flow,
    );
    await browser.visit(`${server.origin}/harness/`);
    await expect.poll(text).not.toBe('');
  }

  for (const [layout, head, forward] of [
    ['horizontal', '', 0.9],
    ['right-to-left', '<style>body { direction: rtl }</style>', 0.1],
    ['vertical', '<style>html { writing-mode: vertical-rl }</style>', 0.1],
  ]) {
    test(`presses and keys turn every page of ${layout} text`, async () => {
      await open(
        await makeEpub({ chapters: [{ title: 'One', head, text: numberedLines(20) }] }),
        'EPUB',
        'pages',
      );
      const pages = [await text()];
      while (!pages.at(-1).includes('Line 20.')) {
        await browser.press(await pointIn('[aria-label="Book"]', forward));
        await expect.poll(text).not.toBe(pages.at(-1));
        pages.push(await text());
      }
      expect(pages.join(' ').match(/\d+\./g)).toEqual(numberedLines(20).match(/\d+\./g));

      // A press on the text itself must not take the keyboard into the frame.
      await browser.press(await pointIn('iframe', 0.5));
      await browser.type(forward > 0.5 ? LEFT : RIGHT);
      await expect.poll(text).toBe(pages.at(-2));
    });
  }

  test('a link is followed, text is highlighted, and a chapter scrolls', async () => {
    const chapters = [
      { title: 'One', html: '<p><a href="chapter-2.xhtml">Onward</a></p>' },
      { title: 'Two', text: numberedLines(40) },
    ];
    await open(await makeEpub({ chapters }), 'EPUB', 'scroll');
    await browser.press(await pointIn('[role="link"]', 0.5));
    await expect.poll(text).toContain('Line 1.');
    await browser.press(
      await pointIn('[aria-label="Book"]', 0.4, 0.4),
      await pointIn('[aria-label="Book"]', 0.6, 0.6),
    );
    await browser.type('h');
    await expect.poll(() => text('main [data-colour="yellow"] > span')).toContain('river');
    await browser.type(END);
    await expect.poll(text).toContain('Line 40.');
  });

  test('a PDF is drawn, turned and searched', async () => {
    await open(
      makeBookPdf(['Leaf one', 'Leaf two', 'A heron'].map((line) => ({ lines: [line] }))),
      'PDF',
      'pages',
    );
    expect(await text()).toBe('Leaf one');
    await browser.press(await pointIn('[aria-label="Book"]', 0.9));
    await expect.poll(text).toBe('Leaf two');
    await browser.type('/');
    await expect.poll(() => browser.evaluate(() => document.activeElement.localName)).toBe('input');
    await browser.type('heron');
    await expect
      .poll(() => browser.evaluate(() => document.querySelector('mark')?.textContent))
      .toBe('heron');
  });
});
