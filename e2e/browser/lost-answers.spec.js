import { expect } from '@playwright/test';
import { join, PRICE } from '../support/sdk.js';
import { CUTTABLE, Desk } from './desk.js';
import { LONG, SCREENS, test } from './fixtures.js';

const notice = ({ page }, text) => page.getByRole('status').filter({ hasText: text });

/** Both clicks come before the page can show that the first is at work. */
const clickTwice = (button) => button.evaluate((element) => [element.click(), element.click()]);

test(
  'a page that loads tells her how a grant ended whose answer was lost',
  LONG,
  async ({ library: { url, founder }, visitor }) => {
    const member = await join(url, {});
    const librarian = await visitor('Librarian', { ...CUTTABLE, ...SCREENS.phone });
    const desk = await Desk.of(librarian, founder);
    const months = async () => (await member.session.receipts()).length;
    async function grant() {
      await librarian.button('Grant free months').click();
      await librarian.button('Grant 1 month').click();
    }
    await librarian.page.goto('/desk/members/');
    await desk.openMember(member.account);

    await test.step('a second try in the same dialog is a retry, and says so', async () => {
      const { mend } = await desk.cutAfter('grantMonths');
      await grant();
      await expect(desk.dialog).toContainText('It is safe to try again');
      await mend();
      await librarian.button('Grant 1 month').click();
      await expect(notice(librarian, 'Your earlier attempt had already granted 1 free month')).toBeVisible();
      expect(await months()).toBe(1);
    });

    await test.step('after a reload she is told, and an equal grant is new', async () => {
      const { committed, mend } = await desk.cutAfter('grantMonths');
      await grant();
      await committed;
      await librarian.page.goto('about:blank');
      await mend();
      await librarian.page.goto('/desk/');
      const told = notice(librarian, `the grant of 1 month to account ${member.account}`);
      await expect(told).toContainText('It went through.');
      await librarian.expectAccessible();
      await desk.openMember(member.account);
      await grant();
      await expect(notice(librarian, 'You granted 1 free month')).toBeVisible();
      expect(await months()).toBe(3);
      await librarian.page.reload();
      await librarian.button('Dismiss').click();
      await expect(told).toHaveCount(0);
    });

    await test.step('a double click makes one API key', async () => {
      await librarian.page.goto('/desk/api-keys/');
      await librarian.fill({ Name: 'Clicked twice' });
      await clickTwice(librarian.button('Make the key'));
      await librarian.button('I have saved it').click();
      const keys = await founder.session.apiKeys.list();
      expect(keys.filter(({ name }) => name === 'Clicked twice')).toHaveLength(1);
    });
  },
);

test(
  'the account page claims nothing that another device has overtaken',
  LONG,
  async ({ library: { url, founder }, visitor }) => {
    const member = await join(url, { founder, amount: 9000 });
    await member.session.subscribe();
    await founder.session.treasury.offerRefund(member.account, 500);
    const reader = await visitor('Reader');
    await reader.signIn(member);
    await reader.page.goto('/account/');
    const balance = async () => (await member.session.status()).balance;

    await test.step('a refund that was accepted elsewhere is not declined', async () => {
      await expect(reader.heading('A refund of $5.00')).toBeVisible();
      await member.session.acceptRefund(500);
      await reader.button('Decline').click();
      await expect(reader.alert).toContainText('It has left your balance');
      await expect(reader.page.getByText('Your balance is as it was')).toHaveCount(0);
    });

    await test.step('Extend says that it paid nothing, and then pays once for a double click', async () => {
      await expect(reader.card).toContainText('$75.01');
      await founder.session.members.grantMonths(member.account);
      await reader.button('Extend by 1 month').click();
      await expect(notice(reader, 'Nothing was paid')).toContainText('more months elsewhere');
      expect(await balance()).toBe(8500 - PRICE);
      await reader.button('Add more months').click();
      await clickTwice(reader.button('Extend by 1 month'));
      await expect(notice(reader, 'Thank you')).toBeVisible();
      expect(await balance()).toBe(8500 - 2 * PRICE);
    });
  },
);
