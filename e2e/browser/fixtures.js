import { test as base, expect } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { bookFile } from '../support/books.js';
import { found } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';
import { Visitor } from './visitor.js';

/** Widths at which the reader's screens are tested, as options for `visitor`. */
export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** For a test that only `test:full` runs. */
export const LONG = { tag: '@long' };

/** CI runs such a test at a phone's width, and `test:full` at both. */
export const tagFor = (screen) => (screen === 'desktop' ? LONG : {});

/**
 * Playwright's `test`, with a founded library that all tests share. `library.founder` acts through the SDK.
 * A test makes its own members and books, assumes nothing of the month, and leaves the settings as they were.
 */
export const test = base.extend({
  sharedLibrary: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const library = await startLibrary({ steward: true });
      const founder = await found(library.url, library.setupCode);
      // The page asks before it fetches a book that no other hides.
      await founder.session.books.add([bookFile('bystander.epub', await makeEpub({ title: 'A Bystander' }))]);
      await use({ ...library, founder });
      await library.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  library: ({ sharedLibrary }, use) => use(sharedLibrary),

  /** Fails the test if any page logged an error, threw, or broke its content security policy. */
  visitor: async ({ browser, library }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (name, { expectedErrors, ...options } = {}) => {
      // Saving the whole page in every context would slow every test.
      const defaults = { baseURL: library.url, locale: 'en-US', serviceWorkers: 'block' };
      const context = await browser.newContext({ ...defaults, ...options });
      contexts.push(context);
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
          console.error(`The policy's ${effectiveDirective} blocked ${blockedURI}`);
        });
      });
      context.on('weberror', (thrown) => faults.push(`${name}: ${thrown.error()}`));
      context.on('console', (message) => {
        const text = `${message.text()} (${message.location().url})`;
        if (message.type() === 'error' && !expectedErrors?.test(text)) faults.push(`${name}: ${text}`);
      });
      return new Visitor(await context.newPage(), name);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** For a test that needs a library of its own, which is not yet founded. */
export const testWithNewLibrary = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  library: async ({}, use) => {
    const library = await startLibrary({ steward: true });
    await use(library);
    await library.stop();
  },
});
