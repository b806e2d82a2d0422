import { test as base, expect } from '@playwright/test';
import { startLibrary } from '../support/server.js';
import { Visitor } from './visitor.js';

/** Playwright's `test`, with a library that is not yet founded and a way to seat people before it. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  library: async ({}, use) => {
    const library = await startLibrary();
    await use(library);
    await library.stop();
  },

  /** Fails the test if any page logged an error, threw, or broke its content security policy. */
  visitor: async ({ browser, library }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (name, { expectedErrors } = {}) => {
      const context = await browser.newContext({ baseURL: library.url, locale: 'en-US' });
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
