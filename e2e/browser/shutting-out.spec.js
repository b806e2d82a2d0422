import { expect } from '@playwright/test';
import { join } from '../support/sdk.js';
import { LONG, test } from './fixtures.js';

test(
  'a secret leaves the screen at Lock, and comes back for its owner alone',
  LONG,
  async ({ library: { url, founder }, visitor }) => {
    const [ana, ben] = [await join(url, { name: 'Ana' }), await join(url, { name: 'Ben' })];
    await founder.session.members.setRoles(ana.account, { librarian: true, treasurer: false });
    const [gift] = await founder.session.treasury.gift({ amount: 1200 });
    const device = await visitor('Shared Device');
    const { page } = device;
    async function lockAndUnlockAs(name) {
      await device.button('Lock').click();
      await expect(device.button('Unlock')).toBeVisible();
      await expect(page.getByText('A gift is waiting')).toHaveCount(0);
      await page.getByRole('radiogroup').getByText(name, { exact: true }).click();
      await device.unlock();
      await expect(device.button('Lock')).toBeVisible();
    }
    await device.signIn(ben);
    await device.button('Lock').click();
    await device.signIn(ana);

    await test.step('a gift code that a link brought', async () => {
      await page.goto(`/account/#gift=${gift}`);
      await expect(device.field('Code')).toHaveValue(gift);
      await lockAndUnlockAs('Ben');
      await expect(device.card).toContainText(ben.account);
      await expect(device.field('Code')).toHaveValue('');
      await lockAndUnlockAs('Ana');
      await expect(device.field('Code')).toHaveValue(gift);
      await device.button('Redeem').click();
      await expect(device.card).toContainText('$12.00');
      await expect(device.field('Code')).toHaveValue('');
    });

    await test.step('an API key, which is shown once', async () => {
      await device.goToDesk('API keys');
      await device.fill({ Name: 'Kiosk' });
      await device.button('Make the key').click();
      const key = await device.field('API key for Kiosk').inputValue();
      await lockAndUnlockAs('Ana');
      await expect(device.field('API key for Kiosk')).toHaveValue(key);
      await device.button('I have saved it').click();
      await expect(device.button('Make the key')).toBeVisible();
    });

    await founder.session.members.setRoles(ana.account, { librarian: false, treasurer: false });
  },
);

test(
  'the desk finishes a change of keys, and shows exposed codes, refunds and a taken reference',
  LONG,
  async ({ library: { url, founder }, visitor }) => {
    const { members, treasury } = founder.session;
    const leaver = await join(url, { founder, amount: 800 });
    await members.setRoles(leaver.account, { librarian: false, treasurer: true });
    await leaver.session.treasury.gift({ amount: 300 });
    await treasury.deposit({ account: leaver.account, amount: 100, reference: 'Desk-100' });
    await treasury.offerRefund(leaver.account, 800);
    await leaver.session.acceptRefund(800);
    await leaver.session.closeAccount();

    const desk = await visitor('Treasurer');
    const { page } = desk;
    await desk.signIn(founder);
    await desk.goToDesk('Gift codes');
    await expect.poll(async () => (await members.log()).items[0].event).toBe('treasuryKeyChanged');
    await expect(page.getByRole('row', { name: /\$3\.00 Exposed/ })).toBeVisible();
    await desk.expectAccessible();
    await desk.button('Void the exposed codes').click();
    await desk.button('Void them all').click();
    await expect(page.getByText(/^You voided \d+ codes?\.$/)).toBeVisible();
    await expect(page.getByText('Exposed', { exact: true })).toHaveCount(0);

    await desk.go('Deposits');
    await desk.fill({ 'Account number': founder.account, Amount: '5', 'Reference (optional)': 'desk-100' });
    await desk.button('Review the deposit').click();
    await desk.button('Record the deposit').click();
    await expect(desk.alert).toContainText('This deposit was not recorded');
    await expect(desk.field('Amount')).toHaveValue('5');

    await desk.button('Accepted refunds').click();

    await page
      .getByRole('dialog')
      .getByRole('link', { name: `Closed account ${leaver.account}` })
      .click();
    await expect(page.getByText('Accepted a refund of $8.00')).toBeVisible();
  },
);
