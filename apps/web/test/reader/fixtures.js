import { test as base, expect } from '@playwright/test';
import { startServer } from './server.js';

export { expect };
export * from '../../../../packages/client/test/support/make-epub.js';
export * from '../../../../packages/client/test/support/public-books.js';

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Paragraphs "Line 1." and on, long enough to fill pages. */
export function numberedLines(
  count,
  filler = 'The river went on, brown and slow, under the leaning trees. ',
) {
  return Array.from({ length: count }, (_, index) => `Line ${index + 1}. ${filler.repeat(3)}`).join('\n');
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],

  async reader({ page, context, server }, use) {
    const { origin, state } = server;
    Object.assign(state, { strays: [], bytesRead: 0, failure: undefined, sendsPolicy: true });
    const attempts = [];
    const errors = [];
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(`${origin}/harness/`) && !/^(?:blob|data):/.test(url)) attempts.push(url);
    });
    // Some public books name other hosts. Should a guard fail, the attempt is noted and goes no further.
    await context.route(
      (url) => url.protocol.startsWith('http') && url.origin !== origin,
      (route) => route.abort(),
    );
    page.on('pageerror', (error) => errors.push(error));

    const idle = () =>
      expect(page.getByRole('region', { name: 'Book' })).toHaveAttribute('aria-busy', 'false');
    const button = (name) => page.getByRole('button', { name, exact: true });
    await use({
      state,
      /** Every request but the harness's own, whether or not a policy then blocked it. */
      attempts,
      frame: page.frameLocator('iframe').first(),
      idle,
      button,
      async press(name) {
        await button(name).click();
        await idle();
      },
      async open(bytes, book = {}) {
        const facts = {
          id: 'book',
          title: 'A Test Book',
          format: 'EPUB',
          language: 'en',
          size: bytes.length,
        };
        Object.assign(state, { bytes, book: { ...facts, ...book } });
        await page.goto(`${origin}/harness/`);
        await idle();
      },
      /** The text that lies inside the frames' edges, without ruby readings and with white space collapsed. */
      textInView: () => page.evaluate(textInView),
    });
    expect(errors).toEqual([]);
  },
});

function textInView() {
  let text = '';
  for (const { contentDocument: chapter, clientWidth, clientHeight } of document.querySelectorAll('iframe')) {
    const range = chapter.createRange();
    const shows = (node, ...span) => {
      range.setStart(node, span[0]);
      range.setEnd(node, span[1]);
      return [...range.getClientRects()].some(
        (box) => box.right > 0 && box.left < clientWidth && box.bottom > 0 && box.top < clientHeight,
      );
    };
    const walker = chapter.createTreeWalker(chapter.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.parentElement.closest('rt, rp')) continue;
      if (node.data.trim() === '') text += node.data;
      else if (shows(node, 0, node.length)) {
        text += node.data.replace(/\S/g, (letter, index) => (shows(node, index, index + 1) ? letter : ''));
      }
    }
  }
  return text.replace(/\s+/g, ' ').trim();
}
