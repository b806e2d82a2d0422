import { expect } from '@playwright/test';
import { join } from '../support/sdk.js';
import { CUTTABLE, Desk } from './desk.js';
import { LONG, test } from './fixtures.js';

test('a treasurer records, voids, refunds and gives money, each once', LONG, async ({ library, visitor }) => {
  const reader = await join(library.url, { name: '=Zoë Cashmore' });
  const balance = async () => (await reader.session.status()).balance;
  const staff = await visitor('Founder', {
    ...CUTTABLE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const desk = await Desk.of(staff, library.founder);

  await test.step('two clicks at once make one deposit', async () => {
    await staff.reviewDeposit(reader.account, '20');
    await expect(desk.dialog).toContainText(/=Zoë Cashmore.*\$20\.00/);
    await staff.expectAccessible();
    await staff.button('Record the deposit').evaluate((button) => [button.click(), button.click()]);
    await expect(desk.main).toContainText('Deposit recorded');
    expect(await balance()).toBe(2000);
  });

  await test.step('a deposit whose answer was lost is told of after a reload', async () => {
    await staff.reviewDeposit(reader.account, '3');
    const cut = await desk.cutAfter('issueDeposit');
    await staff.button('Record the deposit').click();
    await expect(desk.dialog.getByRole('alert')).toContainText('It is safe to try again');
    await cut.mend();
    await desk.page.reload();
    await expect(desk.main).toContainText(/the deposit of \$3\.00 .* It went through/);
    await staff.button('Dismiss').click();
    await staff.reviewDeposit(reader.account, '3');
    await expect(desk.dialog).toContainText('Is this a second payment?');
    await staff.button('Go back').click();
    expect(await balance()).toBe(2300);
  });

  await test.step('a mistaken deposit is voided on the member’s page', async () => {
    await desk.openMember(reader.account);
    await staff.fill({ Amount: '500', 'Reference (optional)': '00417' });
    await desk.main.getByText('Balance only').click();
    await staff.button('Review the deposit').click();
    await staff.button('Record the deposit').click();
    await expect(desk.main).toContainText('$500.00 was added');
    const mistake = desk.rows('Deposits').filter({ hasText: '00417' });
    await mistake.getByRole('button', { name: 'Void' }).click();
    await desk.confirm('Void the deposit');
    await expect(mistake).toContainText('Voided');
    expect(await balance()).toBe(2300);
  });

  await test.step('a refund is withdrawn, and another accepted', async () => {
    async function offer(amount) {
      await staff.button('Offer a refund').click();
      await staff.fill({ 'Amount to refund': amount });
      await desk.confirm('Make the offer');
    }
    await offer('7');
    await staff.button('Withdraw the refund').click();
    await desk.confirm('Withdraw the offer');
    expect((await reader.session.status()).refund).toBeNull();
    await offer('4');
    expect((await reader.session.acceptRefund(400)).balance).toBe(1900);
    await desk.page.reload();
    await expect(desk.rows('History')).toContainText(['Accepted a refund of $4.00']);
  });

  await test.step('exports keep text as text', async () => {
    await desk.open('Deposits');
    await expect(desk.rows('Deposits').first()).toContainText('00417');
    await staff.expectAccessible();
    expect(await desk.exported()).toContain(`,${reader.account},'=Zoë Cashmore,500.00,USD,'00417,void,`);
    await desk.open('Members');
    await expect(staff.heading('Members')).toBeVisible();
    expect(await desk.exported()).toContain(`\r\n${reader.account},'=Zoë Cashmore,reader,open,no,0,`);
  });

  await test.step('gift codes print alone; one is redeemed and one voided', async () => {
    await desk.open('Gift codes');
    await staff.fill({ 'Worth of each': '6' });
    await desk.page.getByRole('textbox', { name: 'Codes' }).fill('2');
    await staff.button('Review the codes').click();
    await staff.button('Make 2 codes').click();
    await staff.button('Copy').click();
    await expect(staff.button('Copied')).toBeVisible();
    await staff.expectAccessible();
    const links = await desk.page.evaluate(() => navigator.clipboard.readText());
    const codes = links.split('\n').map((link) => link.replace(`${library.url}/account/#gift=`, ''));

    await desk.page.emulateMedia({ media: 'print' });
    await expect(desk.page.locator('article:visible code')).toHaveText(codes);
    await expect(desk.page.locator('button:visible, nav:visible')).toHaveCount(0);
    await desk.page.emulateMedia({ media: 'screen' });
    await staff.button('Close').click();

    const [redeemed, voided] = codes.map((code) =>
      desk.rows('Gift codes').filter({ hasText: code.slice(0, 9) }),
    );
    expect((await reader.session.redeem(codes[0])).balance).toBe(2500);
    await redeemed.getByRole('button', { name: 'Void' }).click();
    await staff.button('Void the gift code').click();
    await expect(desk.dialog).toContainText('has been redeemed');
    await staff.button('Go back').click();
    await expect(redeemed).toContainText('Redeemed');
    await voided.getByRole('button', { name: 'Void' }).click();
    await desk.confirm('Void the gift code');
    await expect(reader.session.redeem(codes[1])).rejects.toThrow(/void/);
    await staff.expectAccessible();
  });
});

test(
  'a librarian finds a member, and changes her months, standing and roles',
  LONG,
  async ({ library, visitor }) => {
    const [old, fresh] = await Promise.all(
      ['Søren Müller-Oak', 'Søren Again'].map((name) => join(library.url, { name })),
    );
    const staff = await visitor('Founder');
    const desk = await Desk.of(staff, library.founder);

    await test.step('search ignores case and accents, and Back returns to it', async () => {
      await desk.open('Members');
      await staff.fill({ 'Name or number': 'MULLER soren' });
      await expect(desk.rows('Members')).toContainText([old.account]);
      await expect(desk.rows('Members')).toHaveCount(1);
      await staff.expectAccessible();
      await staff.go('Søren Müller-Oak');
      await expect(staff.heading('Søren Müller-Oak')).toBeVisible();
      await staff.expectAccessible();
      await desk.page.goBack();
      await expect(staff.field('Name or number')).toHaveValue('MULLER soren');
    });

    await test.step('a free month is granted, and moves to a new account', async () => {
      await desk.openMember(old.account);
      await staff.button('Grant free months').click();
      await desk.confirm('Grant 1 month');
      expect((await old.session.status()).subscribed).toBe(true);
      await staff.button('Move months').click();
      await staff.fill({ 'Account number': fresh.account });
      await staff.button('Find the new account').click();
      await expect(desk.dialog).toContainText('Søren Again');
      await desk.confirm('Move the months');
      expect((await old.session.status()).subscribed).toBe(false);
      expect((await fresh.session.status()).subscribed).toBe(true);
    });

    await test.step('a suspension is made and lifted', async () => {
      await desk.openMember(fresh.account);
      await staff.button('Suspend').click();
      await desk.confirm('Suspend the account');
      expect((await fresh.session.status()).suspended).toBe(true);
      await staff.button('Reinstate').click();
      await desk.confirm('Lift the suspension');
      expect((await fresh.session.status()).suspended).toBe(false);
    });

    await test.step('each role sees only what it may use', async () => {
      const colleague = await visitor('Søren Again');
      const other = await Desk.of(colleague, fresh);
      await expect(colleague.heading('The desk is for staff')).toBeVisible();
      async function appoint(roles) {
        await staff.button('Change roles').click();
        for (const name of ['Librarian', 'Treasurer']) {
          await desk.dialog
            .getByRole('checkbox', { name: new RegExp(`^${name}`) })
            .setChecked(roles.includes(name));
        }
        await desk.confirm('Save the roles');
      }
      await appoint(['Treasurer']);
      await other.page.goto('/desk/settings/');
      await expect(other.page).toHaveURL('/desk/');
      await expect(other.nav.getByRole('link')).toHaveText([
        'Dashboard',
        'Members',
        'Money',
        'Committee',
        'Log',
      ]);
      await other.openMember(old.account);
      await expect(other.main.getByRole('button')).toHaveText(['Offer a refund', 'Review the deposit']);
      await appoint(['Librarian']);
      await other.page.reload();
      await expect(other.nav.getByRole('link')).toHaveText([
        'Dashboard',
        'Books',
        'Members',
        'Committee',
        'Settings',
        'Log',
      ]);
      await expect(other.main.getByRole('button')).toHaveText([
        'Grant free months',
        'Set the member number',
        'Change roles',
        'Suspend',
      ]);
      await appoint([]);
    });

    await test.step('the log tells it in plain words', async () => {
      await desk.open('Log');
      await expect(desk.main.getByRole('listitem')).toContainText([
        'Founder took Søren Again off the staff.',
        'Founder made Søren Again a librarian.',
        'Founder made Søren Again a treasurer.',
        'Founder reinstated Søren Again.',
        'Founder suspended Søren Again.',
        `Founder moved 1 month from account ${old.account} to Søren Again.`,
        'Founder granted Søren Müller-Oak 1 free month.',
      ]);
      await staff.expectAccessible();
    });
  },
);
