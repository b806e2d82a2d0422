import { test as base, expect } from '@playwright/test';
import { startServer } from './server.js';
import { textInView } from './text-in-view.js';

export { expect };
export * from '@rainforest/ebook/testing';

export * from './make-book-pdf.js';
export * from './numbered-lines.js';

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
/** For a test that only `test:full` runs. */
export const LONG = { tag: '@long' };
export const SCREENS = { phone: PHONE, desktop: {} };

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
    Object.assign(state, {
      strays: [],
      served: new Set(),
      bytesRead: 0,
      failure: undefined,
      sendsPolicy: true,
    });
    const attempts = [];
    const errors = [];
    context.on('request', (request) => {
      const url = request.url();
      const isOwn = ['harness', 'pdfjs'].some((folder) => url.startsWith(`${origin}/${folder}/`));
      if (!isOwn && !/^(?:blob|data):/.test(url)) attempts.push(url);
    });
    // Some public books name other hosts. Should a guard fail, the attempt is noted and goes no further.
    await context.route(
      (url) => url.protocol.startsWith('http') && url.origin !== origin,
      (route) => route.abort(),
    );
    page.on('pageerror', (error) => errors.push(error));

    const idle = () => expect(page.getByLabel('Book', { exact: true })).toHaveAttribute('aria-busy', 'false');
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
      async choose(...options) {
        await button('Appearance').click();
        for (const option of options)
          await page.getByRole('dialog').getByText(option, { exact: true }).click();
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toBeHidden();
        // The button gets the focus back a frame later, and would then take the space bar.
        await page.evaluate(async () => {
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
          document.activeElement.blur();
        });
        await idle();
      },
      async key(...keys) {
        for (const key of keys) {
          await page.keyboard.press(key);
          await idle();
        }
      },
      async find(words) {
        await button('Search in the book').click();
        await page.getByLabel('Words to find').fill(words);
        await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/result|Nothing was found/);
        return page.getByRole('list', { name: 'Results' }).getByRole('button');
      },
      /** A finger's path over the screen. It rests at the first point until `rests` resolves. */
      async drag(points, rests) {
        const touch = await context.newCDPSession(page);
        const send = (type, ...touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
        await send('touchStart', points[0]);
        await rests?.();
        for (const point of points.slice(1)) await send('touchMove', point);
        await send('touchEnd');
      },
      record: () => page.evaluate(() => JSON.parse(localStorage.getItem('record'))),
      /** Opens later books at this place. */
      startAt: (place) =>
        page.addInitScript((place) => {
          localStorage.record ??= JSON.stringify({ position: { place, progress: 0 }, marks: [] });
        }, place),
      async open(bytes, book = {}) {
        const facts = {
          id: 'book',
          title: 'A Test Book',
          format: Buffer.from(bytes.subarray(0, 4)).toString() === '%PDF' ? 'PDF' : 'EPUB',
          language: 'en',
          size: bytes.length,
        };
        Object.assign(state, { bytes, book: { ...facts, ...book } });
        await page.goto(`${origin}/harness/`);
        await idle();
      },
      /** The book's text that shows, without ruby readings and with white space collapsed. */
      textInView: () => page.evaluate(textInView),
      /** The book's text that lies under the boxes that a selector finds. */
      textUnder: (selector) => page.evaluate(textInView, selector),
    });
    expect(errors).toEqual([]);
  },
});
