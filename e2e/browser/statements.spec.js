import { expect } from '@playwright/test';
import { join } from '../support/sdk.js';
import { statementText } from '../support/statements.js';
import { Desk } from './desk.js';
import { LONG, SCREENS, test } from './fixtures.js';

async function atStatements(library, visitor, options) {
  const staff = await visitor('The Founder', options);
  const desk = await Desk.of(staff, library.founder);
  await desk.page.goto('/desk/statements/');
  const choose = (text) =>
    desk.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  return { staff, desk, choose };
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test(
    `a statement is previewed, assigned and credited on a ${screen}`,
    LONG,
    async ({ library, visitor }) => {
      const anna = await join(library.url, { name: `Anna ${screen}` });
      const zoe = await join(library.url, { name: `Zoë ${screen}` });
      const { staff, desk, choose } = await atStatements(library, visitor, options);
      const gift = {
        payer: `Gran ${screen}`,
        text: '<img src=x onerror=alert(1)> with love',
        amount: '25.00',
      };
      const text = statementText([
        { payer: 'A. Berg', text: `Library ${anna.account}` },
        { payer: 'Waterworks', text: 'December', amount: '-48.00' },
        gift,
        { text: anna.account, currency: 'CHF' },
      ]);

      await choose(text);
      await expect(desk.main).toContainText('1 to credit, 1 unmatched, 2 skipped');
      for (const shown of [gift.text, 'It is a debit.', 'It is in CHF'])
        await expect(desk.main).toContainText(shown);
      await staff.expectAccessible();
      await staff.button('Assign: row 4').click();
      await staff.fill({ 'Find the member': `zoe ${screen}` });
      await desk.dialog.getByText(zoe.account).click();
      await desk.dialog.getByText('Remember this payer').click();
      await desk.confirm('Assign');
      expect((await anna.session.status()).subscribed).toBe(false);

      await staff.button('Credit 2 payments ($34.99)').dblclick();
      await expect(desk.main).toContainText('2 payments credited');
      await expect(desk.main).toContainText('It bought 2 months.');
      expect(await anna.session.status()).toMatchObject({ subscribed: true, balance: 0 });
      expect(await zoe.session.status()).toMatchObject({ subscribed: true, balance: 502 });

      await staff.button('Choose another statement').click();
      await expect(desk.rows('Remembered payers').filter({ hasText: `Zoë ${screen}` })).toHaveCount(1);
      await choose(statementText([gift, { ...gift, day: '2026-12-30' }]));
      await expect(desk.main).toContainText('1 to credit, 1 credited before');
      await expect(desk.main).toContainText('by a remembered payer');
      await staff.button('Leave out: row 3').click();
      await expect(desk.main).toContainText('1 credited before, 1 skipped');
    },
  );
}

test('the columns of a strange file are named once', LONG, async ({ library, visitor }) => {
  const { account } = await join(library.url, {});
  const { staff, desk, choose } = await atStatements(library, visitor);
  const strange = (day) => `Nap;Közlemény;Egyenleg;Összeg\n${day};${account};100,00;9,99`;
  await choose('%PDF-1.7');
  await expect(desk.main).toContainText('The file is a PDF.');

  await choose(strange('01/02/2026'));
  await expect(staff.heading('Name the columns')).toBeVisible();
  await staff.expectAccessible();
  await desk.page.getByLabel('Összeg').selectOption({ label: 'Amount, in or out' });
  await staff.button('Show the preview').click();
  await expect(desk.main).toContainText('could have the day or the month first');
  await staff.button('Columns and dates').click();
  await desk.page.getByLabel('01/02/2027 is').selectOption({ label: '1 February' });
  await desk.confirm('Show the preview');
  await staff.button('Credit 1 payment ($9.99)').click();
  await expect(desk.main).toContainText('1 payment credited');

  await staff.button('Choose another statement').click();
  await choose(strange('01/03/2026'));
  await expect(desk.main).toContainText('1 to credit');
  await expect(desk.main).toContainText('March 1, 2026');
});
