import { expect } from '@playwright/test';
import { toolkit } from '@rainforest/client';
import { actions } from '@rainforest/protocol/channel';
import { actorOf, join, PRICE } from '../support/sdk.js';
import { LONG, testWithNewLibrary as test } from './fixtures.js';
import { finish, newest, Seat, staffOf } from './seat.js';

const MAX_VISITS = 60;

const factsOf = async ({ session }) => (await session.status()).library;

test(
  'members who are never online together form a committee, change a price and replace one of them',
  LONG,
  async ({ browser, library, visitor }) => {
    test.setTimeout(900_000);
    const staff = await staffOf(library, 'Ben', 'Cho', 'Dev');
    const [founder] = staff;
    const devices = [];
    for (const [index, name] of ['Founder', 'Ben', 'Cho', 'Dev'].entries()) {
      const device = await visitor(name);
      await device.signIn(staff[index]);
      await device.page.close();
      devices.push(device);
    }
    const [ana, ben, cho, dev] = devices;

    /** She opens the inbox, does what she came for, and closes the page. */
    async function visit(device, act) {
      expect(browser.contexts().flatMap((context) => context.pages())).toEqual([]);
      device.page = await device.page.context().newPage();
      const outcome = await act(await Seat.at(device));
      await device.page.close();
      return outcome;
    }

    /** Whoever is awaited opens the page, and presses nothing. */
    async function returnUntil(state, members) {
      for (let visits = 0; visits < MAX_VISITS; visits++) {
        const proposal = await newest(founder);
        if (proposal.state === state) return proposal;
        const awaited = members.filter(({ account }) =>
          proposal.awaiting.some((one) => one.account === account),
        );
        expect(awaited, `${proposal.state}: ${proposal.reason}`).not.toEqual([]);
        await visit(awaited[visits % awaited.length], () => undefined);
      }
      throw new Error(`The proposal is not ${state} after ${MAX_VISITS} visits.`);
    }

    async function compareAll(members) {
      const readOut = new Set();
      for (const member of members) readOut.add(await visit(member, (seat) => seat.compare()));
      expect([...readOut]).toEqual([expect.stringMatching(/^([0-9a-f]{4} ){15}[0-9a-f]{4}$/)]);
      return [...readOut][0];
    }

    await test.step('three librarians form a committee of any two', async () => {
      await visit(ana, async (seat) => {
        await ana.button('Form a committee').click();
        await seat.tick('Ben');
        await expect(seat.dialog).toContainText('One lost device would lose the key');
        await seat.tick('Cho');
        await expect(seat.dialog).not.toContainText('One lost device would lose the key');
        await ana.fill({ 'Monthly allowance': '50' });
        await seat.confirm('Ask them');
        await expect(seat.request).toContainText('past $50.00 a month for each treasurer');
      });
      for (const member of [ben, cho]) await visit(member, (seat) => seat.takeSeat());
      const fingerprint = await compareAll([ana, ben, cho]);
      await returnUntil('done', [ana, ben, cho]);
      await visit(cho, async (seat) => {
        for (const text of ['2 of 3', fingerprint, 'Holds your share'])
          await expect(seat.committee).toContainText(text);
      });
    });

    await test.step('one librarian cannot change the price, and asks the committee', async () => {
      await expect(founder.session.updateSettings({ price: 1200 })).rejects.toMatchObject({
        code: 'NEEDS_APPROVAL',
      });
      await visit(ana, async (seat) => {
        await seat.open('Settings');
        await ana.fill({ 'Price of a month': '12', 'Library name': 'Understory' });
        await ana.button('Save the settings').click();
        await expect(seat.dialog).toContainText('Your other changes are saved');
        await seat.submit('Go back');
        await expect(ana.field('Price of a month')).toHaveValue('12');
        await ana.button('Save the settings').click();
        await ana.button('Ask the committee').click();
        await expect(seat.dialog).toContainText('Change the price of a month from $9.99 to $12.00.');
      });
      expect(await factsOf(founder)).toMatchObject({ name: 'Understory', price: PRICE });
    });

    await test.step('a second member approves, and the price changes once', async () => {
      await visit(ben, async (seat) => {
        await expect(seat.nav.getByRole('link', { name: 'Committee 1 awaiting you' })).toBeVisible();
        await seat.open('Dashboard');
        await ben.go('Open the inbox');
        await expect(seat.request).toContainText(`Asked byFounder (${founder.account})`);
        await seat.decide('Approve', 'Approve it');
        await expect(seat.request).toContainText('Your approval is recorded');
      });
      const { id } = await returnUntil('done', [ana, ben]);
      expect((await factsOf(founder)).price).toBe(1200);

      const { enclave } = await actorOf(library.url, founder.phrase);
      const approved = { id: Buffer.from(id, 'hex') };
      const [{ signature }] = (await enclave.read(actions.getProposal, approved)).proposal.signings;
      await expect(
        enclave.write(actions.finishProposal, { ...approved, epoch: 1, signature }),
      ).rejects.toThrow(/carried out already/);
    });

    await test.step('Dev replaces Cho, who takes no part', async () => {
      await visit(ben, async (seat) => {
        await ben.button('Replace members').click();
        await seat.tick('Cho', false);
        await seat.tick('Dev');
        await seat.tick('Bar Cho');
        await seat.submit('Ask them');
        await expect(seat.request).toContainText(`Cho (${cho.account}) may take no part`);
      });
      for (const member of [ana, dev]) await visit(member, (seat) => seat.takeSeat());
      const fingerprint = await compareAll([ana, ben, dev]);
      await returnUntil('done', [ana, ben, dev]);
      await visit(dev, async (seat) => {
        for (const text of [fingerprint, 'Holds your share'])
          await expect(seat.committee).toContainText(text);
        await expect(seat.main).toContainText('The library needs a new backup');
      });
      const { epoch, members } = await founder.session.committee.info();
      expect([epoch, members.map(({ name }) => name)]).toEqual([2, ['Founder', 'Ben', 'Dev']]);
      await visit(cho, async (seat) => {
        await expect(seat.committee).toContainText('Holds no share');
        await seat.open('Log');
        await expect(seat.main).toContainText('Ben approved a change of prices.');
        await expect(seat.main).not.toContainText('no words for');
      });
    });
  },
);

test('a member’s page does its part beside members who use the SDK', LONG, async ({ library, visitor }) => {
  test.setTimeout(900_000);
  const [founder, ben, cho] = await staffOf(library, 'Ben', 'Cho');
  const reader = await join(library.url, {});
  const ana = await visitor('Founder');
  await ana.signIn(founder);
  const { page } = ana;
  const accounts = [founder, ben, cho].map(({ account }) => account);
  const forming = { kind: 'committee', threshold: 2, accounts, policy: { allowance: 5000 } };
  const { id: formation } = await ben.session.committee.propose(forming);
  await cho.session.committee.approve(formation);
  const seat = await Seat.at(ana);

  await test.step('it advances on any screen, and that puts off no lock', async () => {
    await seat.takeSeat();
    const fingerprint = await seat.compare();
    await ana.go('Catalogue');
    await expect(page.getByText('No books yet')).toBeVisible();
    const expiresAt = await page.evaluate(unlockExpiry, Date.now() + 3_600_000);
    for (const { session } of [ben, cho]) await session.committee.approve(formation, { fingerprint });
    // The page reads the library's facts again once it hears of a result.
    const heard = page.waitForResponse((response) => /query Identity/.test(response.request().postData()), {
      timeout: 150_000,
    });
    await Promise.all([finish(formation, ben, cho), heard]);
    expect(await page.evaluate(unlockExpiry)).toBe(expiresAt);
  });

  await test.step('a reload and a second tab in mid-signature give one answer', async () => {
    const { id } = await ben.session.committee.propose({ kind: 'prices', price: 1500 });
    await Seat.at(ana);
    await seat.decide('Approve', 'Approve it');
    const tab = await page.context().newPage();
    await Promise.all([page.reload(), tab.goto(page.url())]);
    await expect(tab.getByRole('article')).toContainText('Being signed');
    await ben.session.committee.advance();
    await Promise.all([page.reload(), tab.reload()]);
    await finish(id, ben);
    for (const open of [page, tab]) await expect(open.getByText('$15.00. Done')).toBeVisible();
    await tab.close();
    expect([(await newest(cho)).misbehaved, (await factsOf(cho)).price]).toEqual([[], 1500]);
  });

  await test.step('she reads a file, and goes on without a signer who stays away', async () => {
    const contents = Buffer.from('The minutes of the spring meeting.');
    await ana.button('Sign a file').click();
    await ana.choose('Choose a file', { name: 'minutes.txt', mimeType: 'text/plain', buffer: contents });
    await seat.submit('Ask the committee');
    expect(await seat.downloaded('Download the file')).toEqual({ name: 'minutes.txt', contents });
    const { id } = await newest(ben);
    await ben.session.committee.approve(id);
    await seat.decide('Go on without Ben', 'Start the signature again');
    await cho.session.committee.approve(id);
    await finish(id, cho);

    const signature = (await seat.downloaded('Download the signature')).contents;
    const publicKey = (await seat.downloaded('Download the public key', seat.result)).contents.toString();
    const verdictOn = (message) => toolkit.verify(publicKey, message, signature);
    expect([await verdictOn(contents), await verdictOn(contents.subarray(1))]).toEqual([true, false]);
  });

  await test.step('a file that is no application is refused', async () => {
    await ana.button('Admit an enclave').click();
    await ana.choose('Choose a file', { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{') });
    await ana.button('Ask the committee').click();
    await expect(seat.dialog.getByRole('alert')).toContainText('That is not an application');
    await seat.submit('Go back');
  });

  await test.step('gift codes past the allowance appear in the list once they are approved', async () => {
    await ana.deposit({ ...reader, name: 'Reader' }, '30.00');
    await seat.open('Gift codes');
    await expect(seat.main).toContainText('$20.00 is left of your allowance of $50.00');
    await ana.fill({ 'Worth of each': '15' });
    await ana.button('More Codes').click();
    await ana.button('Review the codes').click();
    await ana.button('Make 2 codes').click();
    await ana.button('Ask the committee').click();
    await expect(seat.dialog).toContainText('Issue 2 gift codes worth $15.00 each.');
    await seat.submit('Stay here');
    const { id } = await newest(ben);
    await ben.session.committee.approve(id);
    await finish(id, ben);
    await expect(seat.rows('Gift codes')).toHaveCount(2);
  });

  await test.step('each guarded task asks for just what she entered', async () => {
    async function expectAsked(summary) {
      await ana.button('Ask the committee').click();
      await expect(seat.dialog).toContainText(summary);
      await seat.submit('Stay here');
    }
    const who = `Reader (${reader.account})`;
    await reader.session.subscribe();
    await ana.reviewDeposit(reader.account, '90');
    await ana.button('Record the deposit').click();
    await expectAsked(`Deposit $90.00 for ${who}.`);
    await seat.openMember(reader.account);
    await ana.button('Grant free months').click();
    await ana.button('More Months').click();
    await ana.button('Grant 2 months').click();
    await expectAsked(`Give ${who} 2 free months.`);
    await ana.button('Move months').click();
    await ana.fill({ 'Account number': ben.account });
    await ana.button('Find the new account').click();
    await ana.button('Move the months').click();
    await expectAsked(`of ${who} to Ben (${ben.account}).`);
    await ana.button('Change roles').click();
    await seat.tick(/^Treasurer/);
    await ana.button('Save the roles').click();
    await expectAsked(`Make ${who} a treasurer.`);
    await seat.open('Settings');
    await ana.button('Retire algorithms').click();
    await seat.tick('ML-DSA-44');
    await ana.button('Save the list').click();
    await expectAsked('Retire ML-DSA-44.');
  });

  await test.step('she withdraws one proposal, and declines another', async () => {
    await seat.open('Committee');
    const about = (text) => seat.request.filter({ hasText: text });
    await about('Retire').getByRole('button', { name: 'Withdraw' }).click();
    await seat.submit('Withdraw it');
    await expect(seat.result).toContainText('Retire ML-DSA-44. Withdrawn');
    await about('Deposit').getByRole('button', { name: 'Decline' }).click();
    await seat.submit('Decline it');
    await expect(about('Deposit')).toContainText('Declined byFounder (you)');
  });

  await test.step('with her phrase alone Cho signs a takeover of the treasury, and reads its earlier codes', async () => {
    const other = await visitor('Cho');
    await other.signIn(cho);
    const desk = await Seat.at(other);
    await desk.decide('Take over the treasury', 'Ask the committee');
    const { id } = await newest(ben);
    await ben.session.committee.approve(id);
    await finish(id, ben);
    await desk.open('Gift codes');
    await expect(desk.rows('Gift codes')).toHaveText(
      Array(2).fill(/^\w{4}-\w{4}….*\$15\.00ExposedShowVoid$/),
    );
  });

  await test.step('removing her account needs no warning, as the ledger has her share', async () => {
    await ana.button('Lock').click();
    await ana.button('Remove from this device').click();
    await expect(seat.dialog).toContainText('recovery phrase');
    await expect(seat.dialog).not.toContainText('committee');
  });
});

/** Runs in the page. Returns when the unlock ends, having first set that if a time is given. */
async function unlockExpiry(expiresAt) {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('rainforest'));
  const unlocks = database.transaction('unlocks', 'readwrite').objectStore('unlocks');
  const [unlock] = await answer(unlocks.getAll());
  if (expiresAt) await answer(unlocks.put({ ...unlock, expiresAt }, unlock.profile));
  return expiresAt ?? unlock.expiresAt;
}
