// Visits every route of the page as each kind of person. It leaves a screenshot of each in test-results/, to look at.
import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { AXE_IN_FRAME, SCREENS, test as base } from '../browser/fixtures.js';
import { enterAs, settle, startDemo } from '../support/demo.js';

const ROUTES = readdirSync(new URL('../../apps/web/src/app', import.meta.url), { recursive: true })
  .filter((file) => /(^|\/)page\.tsx$/.test(file))
  .map((file) => `/${file.replace(/\(.*?\)\/|page\.tsx$/g, '')}`)
  .sort();

const test = base.extend({
  sharedLibrary: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const demo = await startDemo();
      await use(demo);
      await demo.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

/** For the routes that show one thing. */
async function queriesFor({ url }) {
  const [{ id }] = (await new Library(url).books({ search: 'Night Ferry' })).books;
  const { reader } = await (await fetch(`${url}/demo/keys`)).json();
  const book = `?id=${id}`;
  return {
    '/book/': book,
    '/read/': book,
    '/desk/books/edit/': book,
    '/desk/members/account/': `#${reader.account}`,
  };
}

test('the sweep finds the routes, in groups and out of them', () => {
  expect(ROUTES).toEqual(expect.arrayContaining(['/', '/read/', '/desk/members/account/']));
});

for (const role of ['visitor', 'reader', 'librarian']) {
  test(`every screen is accessible and fits its width, for a ${role}`, async ({ library, visitor }) => {
    test.setTimeout(ROUTES.length * 60_000);
    const guest = await visitor(role, { expectedErrors: AXE_IN_FRAME });
    const { page } = guest;
    const queries = await queriesFor(library);
    await page.goto('/');
    if (role !== 'visitor') await enterAs(page, role);

    for (const route of ROUTES) {
      await page.goto(route + (queries[route] ?? ''));
      for (const [screen, { viewport }] of Object.entries(SCREENS)) {
        await page.setViewportSize(viewport);
        await settle(page);
        const place = `${route} on a ${screen}`;
        for (const colorScheme of ['dark', 'light']) {
          await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
          const path = test.info().outputPath(`${screen}-${colorScheme}${route.replaceAll('/', '_')}.png`);
          await page.screenshot({ path, fullPage: true });
        }
        expect.soft(await guest.accessibilityFaults(), place).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), place)
          .toBe(viewport.width);
        await expect.soft(guest.heading('That did not work'), place).toBeHidden();
      }
    }
  });
}

for (const state of ['loading', 'failed']) {
  test(`every screen is accessible while its data has ${state === 'failed' ? 'failed' : 'not come'}`, async ({
    library,
    visitor,
  }) => {
    test.setTimeout(ROUTES.length * 60_000);
    const librarian = await visitor('librarian', { expectedErrors: /net::ERR_/ });
    const { page } = librarian;
    const queries = await queriesFor(library);
    await page.goto('/');
    await enterAs(page, 'librarian');
    // What the frame of every screen needs gets through, so that each shows a state of its own.
    await page.context().route('**/graphql', (route) => {
      if (/query Identity|getStatus/.test(route.request().postData())) return route.continue();
      return state === 'failed' ? route.abort() : undefined;
    });
    for (const route of ROUTES) {
      await page.goto(route + (queries[route] ?? ''));
      await page.waitForTimeout(state === 'failed' ? 2000 : 1000);
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await page.screenshot({
          path: test.info().outputPath(`${colorScheme}${route.replaceAll('/', '_')}.png`),
        });
      }
      expect.soft(await librarian.accessibilityFaults(), route).toEqual([]);
      await expect.soft(page.getByText('No books yet'), route).toBeHidden();
    }
  });
}
