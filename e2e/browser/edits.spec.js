import { expect } from '@playwright/test';
import { takeUpWithoutDecimals } from '../support/older-library.js';
import { found, join } from '../support/sdk.js';
import { Desk } from './desk.js';
import { LONG, testWithNewLibrary as test } from './fixtures.js';

test(
  'the desk settles the decimals, and its forms keep a colleague’s changes',
  LONG,
  async ({ library, visitor }) => {
    const founder = await found(library.url, library.setupCode);
    const colleague = founder.session;
    await takeUpWithoutDecimals(library.url, founder, 'HUF', 2000);
    const reader = await join(library.url, { founder, amount: 5000 });
    const staff = await visitor('Founder');
    const desk = await Desk.of(staff, founder);
    const facts = async () => (await colleague.status()).library;
    const save = () => staff.button('Save the settings').click();

    await test.step('an older library in forints is asked once', async () => {
      await desk.open('Deposits');
      await expect(desk.rows('Deposits')).toContainText('HUF 5,000 or HUF 50.00');
      await expect(staff.button('HUF 20.00')).toBeVisible();
      await staff.expectAccessible();
      await desk.open('Settings');
      await staff.button('HUF 2,000').click();
      await expect(desk.dialog).toContainText('have no decimals');
      await desk.confirm('Record the answer');
      await expect(staff.field('Price of a month')).toHaveValue('2000');
      await expect(desk.main).not.toContainText('have decimals?');
    });

    await test.step('a plan that is dearer than its months is refused', async () => {
      await staff.button('Add a plan').click();
      await staff.fill({ 'Price of the plan': '25000' });
      await save();
      await expect(desk.main).toContainText('more than 12 single months, which cost HUF 24,000');
    });

    await test.step('she overwrites only what she touched, and that only knowingly', async () => {
      await staff.fill({ 'Price of the plan': '20000', 'Library name': 'Fernhill' });
      await colleague.updateSettings({
        name: 'Understory',
        howToPay: 'Cash',
        plans: [{ months: 3, price: 5000 }],
      });
      await save();
      await expect(staff.alert).toContainText('in the meantime');
      await expect(staff.field('How to pay')).toHaveValue('Cash');
      await colleague.updateSettings({ price: 2100 });
      await save();
      await expect(desk.main).toContainText('The settings are saved');
      expect(await facts()).toMatchObject({
        name: 'Fernhill',
        howToPay: 'Cash',
        price: 2100,
        plans: [
          { months: 3, price: 5000 },
          { months: 12, price: 20000 },
        ],
      });
    });

    await test.step('the dialog of roles sends the one that she ticked', async () => {
      await desk.openMember(reader.account);
      await staff.button('Change roles').click();
      await desk.dialog.getByRole('checkbox', { name: /^Librarian/ }).check();
      await colleague.members.setRoles(reader.account, { treasurer: true });
      await desk.confirm('Save the roles');
      expect((await reader.session.status()).roles).toEqual(['reader', 'librarian', 'treasurer']);
    });
  },
);
