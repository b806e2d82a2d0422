// Visits every route of the page as each kind of person. It leaves a screenshot of each in test-results/, to look at.
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { Attachments } from '@rainforest/client/testing';
import { actions } from '@rainforest/protocol/channel';
import { LONG, test as base, testWithNewLibrary } from './fixtures.js';
import { inspect } from './inspect.js';
import { finish, newest, Seat, staffOf } from './seat.js';
import { enterAs, startDemo } from '../support/demo.js';
import { actorOf } from '../support/sdk.js';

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
    '/list/': '?id=1',
    '/author/': '?name=The+Rainforest+project',
    '/series/': '?name=A+Closer+Look',
    '/subject/': '?name=Science',
    '/desk/books/edit/': book,
    '/desk/members/account/': `#${reader.account}`,
  };
}

test('the sweep finds the routes, in groups and out of them', LONG, () => {
  expect(ROUTES).toEqual(expect.arrayContaining(['/', '/read/', '/desk/members/account/']));
});

for (const role of ['visitor', 'reader', 'librarian']) {
  test(`every screen is accessible and fits its width, for a ${role}`, LONG, async ({ library, visitor }) => {
    test.setTimeout(ROUTES.length * 60_000);
    const guest = await visitor(role);
    const { page } = guest;
    const queries = await queriesFor(library);
    await page.goto('/');
    if (role !== 'visitor') await enterAs(page, role);

    for (const route of ROUTES) {
      await page.goto(route + (queries[route] ?? ''));
      await inspect(guest, route);
    }
  });
}

for (const state of ['loading', 'failed']) {
  test(
    `every screen is accessible while its data has ${state === 'failed' ? 'failed' : 'not come'}`,
    LONG,
    async ({ library, visitor }) => {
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
    },
  );
}

testWithNewLibrary(
  'so is each state of a committee, and of an algorithm',
  LONG,
  async ({ library, visitor }) => {
    test.setTimeout(1_200_000);
    const [founder, ben, cho] = await staffOf(library, 'Ben', 'Cho');
    const ana = await visitor('Founder');
    await ana.signIn(founder);
    const seat = await Seat.at(ana);
    const look = (state) => inspect(ana, `/${state}`);
    async function lookInto(button, state, onward = 'Close') {
      await ana.button(button).click();
      await look(state);
      await seat.submit(onward);
    }

    await lookInto('Form a committee', 'forming');
    const accounts = [founder, ben, cho].map(({ account }) => account);
    const forming = { kind: 'committee', threshold: 2, accounts, policy: { allowance: 5000 } };
    const { id: formation } = await ben.session.committee.propose(forming);
    await cho.session.committee.approve(formation);
    await lookInto('Take my seat', 'seat', 'Take it on this device');
    await look('comparing');
    await lookInto('The fingerprint matches', 'matching', 'Yes, it matches');
    const { fingerprint } = (await newest(ben)).roster;
    for (const { session } of [ben, cho]) await session.committee.approve(formation, { fingerprint });
    await expect(seat.request).toContainText('Making the key');
    await look('making-key');
    await finish(formation, ben, cho);
    await lookInto('Change the policy', 'policy');
    await lookInto('Sign a file', 'file');

    const minutes = { kind: 'file', name: 'minutes.txt', contents: randomBytes(900) };
    const { id } = await ben.session.committee.propose(minutes);
    await expect(ana.button('Approve')).toBeVisible();
    await look('approving');
    await seat.open('Dashboard');
    await look('dashboard');
    await ana.go('Open the inbox');
    await seat.decide('Approve', 'Approve it');
    await look('signing');

    const cheat = await actorOf(library.url, ben.phrase);
    const run = { id: Buffer.from(id, 'hex'), epoch: 1 };
    const message = await new Attachments(cheat).put(randomBytes(3000));
    await cheat.enclave.write(actions.sendSigningRound, { run, round: 2, message });
    await expect(seat.request.getByRole('alert')).toContainText(`Ben (${ben.account})`);
    await cho.session.committee.approve(id);
    await finish(id, cho);
    await expect(ana.button('Download the signature')).toBeVisible();
    await look('signed');

    await ana.reviewDeposit(ben.account, '90');
    await ana.button('Record the deposit').click();
    await look('offer');
    await lookInto('Ask the committee', 'asked');
    await seat.open('Settings');
    await lookInto('Retire algorithms', 'retiring');
    await ana.go('Account', 'Security');
    await lookInto('Change the algorithm', 'algorithm');
  },
);
