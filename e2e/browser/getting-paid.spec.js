// Follows docs/using/getting-paid.md and invitations.md, with their own example files. Stripe is a stand-in.
import { expect } from '@playwright/test';
import { examplesIn } from '../support/manual.js';
import { emptyProfile, PASSPHRASE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';
import { startStripe } from '../support/stripe.js';
import { Desk } from './desk.js';
import { LONG, test as base } from './fixtures.js';
import { inspect } from './inspect.js';
import { PASSPHRASE as CHOSEN_PASSPHRASE } from './visitor.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  stripe: async ({}, use) => {
    const stripe = await startStripe();
    await use(stripe);
    stripe.close();
  },
  library: async ({ stripe }, use) => {
    const library = await startLibrary({ env: stripe.env, steward: true });
    await use(library);
    await library.stop();
  },
});

const csvFile = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
const mainOf = ({ page }) => page.getByRole('main');

async function foundInEuros({ url, setupCode }, visitor) {
  const library = { code: setupCode, libraryName: 'Fernhill Library', currency: 'EUR', price: 500 };
  const founder = await emptyProfile(url).found({ ...library, name: 'Founder', passphrase: PASSPHRASE });
  return { founder, desk: await Desk.of(await visitor('Founder'), founder) };
}

test(
  'a treasurer gets to a first paid month, by bank and by card',
  LONG,
  async ({ library, stripe, visitor }) => {
    test.setTimeout(900_000);
    const { founder, desk } = await foundInEuros(library, visitor);
    const treasurer = desk.visitor;
    const [first, second] = [await visitor('First Reader'), await visitor('Second Reader')];
    const monthsOf = async ({ account }) => (await founder.session.members.find(account)).paidThrough;

    await test.step('she gives her details, and a mistyped IBAN is refused', async () => {
      await desk.open('Settings');
      await treasurer.fill({
        'Account holder': 'Fernhill Library e.V.',
        IBAN: 'DE89 3704 0044 0532 0130 01',
        'Seller’s name': 'Fernhill Library e.V.',
        'Seller’s address': '1 Fern Street\nFernhill',
        'Tax number': 'DE123456789',
        'Tax rate': '7',
      });
      await treasurer.button('Save the settings').click();
      await expect(treasurer.alert).toContainText('IBAN');
      await treasurer.fill({ IBAN: 'de89 3704 0044 0532 0130 00' });
      await treasurer.button('Save the settings').click();
      await expect(desk.main).toContainText('The settings are saved');
      await inspect(treasurer, '/settings');
    });

    await test.step('a transfer buys two months', async () => {
      await first.join();
      const transfer = first.page.getByRole('region', { name: 'By bank transfer' });
      await expect(transfer).toContainText(
        new RegExp(`DE89 3704 0044 0532 0130 00.*€5\\.00.*${first.account}`),
      );
      await expect(transfer.getByRole('img', { name: 'The transfer as a QR code' })).toBeVisible();

      const [statement] = examplesIn('docs/using/getting-paid.md', 'csv');
      await desk.open('Statements');
      await treasurer.choose(
        'Choose a file',
        csvFile('statement.csv', statement.replace('1234-5678', first.account)),
      );
      await desk.page.getByRole('button', { name: 'Credit 1 payment' }).click();
      await expect(desk.main).toContainText('1 payment credited');
      await first.button('Check my balance again').click();
      await expect(first.page.getByText(/^Subscribed until/)).toBeVisible();
      await expect(first.card).toContainText('€2.00');
      expect(await monthsOf(first)).toBe(2);
    });

    await test.step('she connects Stripe, which refuses a wrong key', async () => {
      await desk.open('Steward');
      await expect(desk.main).toContainText('Stripe is not connected');
      await inspect(treasurer, '/steward');
      await desk.open('Cards');
      await treasurer.fill({ 'Secret key': `${stripe.key}0` });
      await treasurer.button('Connect Stripe').click();
      await expect(treasurer.alert).toContainText('key');
      await inspect(treasurer, '/connecting');
      await treasurer.fill({ 'Secret key': stripe.key });
      await treasurer.button('Connect Stripe').click();
      await expect(desk.main).toContainText('Stripe is connected');
    });

    await test.step('a card buys a month, and turning back buys none', async () => {
      await second.join();
      await expect(second.button('Pay monthly by card')).toBeVisible();
      await inspect(second, '/ways-to-pay');
      await second.button('Pay €5.00 by card').click();
      await second.button('Back').click();
      await expect(mainOf(second)).toContainText('You left Stripe’s page without paying');
      expect(await monthsOf(second)).toBe(0);
      await second.button('Pay €5.00 by card').click();
      await second.button('Pay').click();
      await expect(mainOf(second)).toContainText(/Thank you.*Subscribed until/);
      expect(await monthsOf(second)).toBe(1);
    });

    await test.step('a monthly payment is started and cancelled', async () => {
      const states = () => stripe.account.all('subscriptions').map(({ status }) => status);
      await second.button('Pay monthly by card').click();
      await second.button('Pay').click();
      await expect(second.heading('You pay monthly by card')).toBeVisible();
      await inspect(second, '/monthly');
      await second.button('Cancel the monthly payment').click();
      await second.button('Cancel it').click();
      await expect(mainOf(second)).toContainText('The monthly payment is cancelled');
      expect(states()).toEqual(['canceled']);
    });

    await test.step('the books agree', async () => {
      await first.go('Receipts');
      await inspect(first, '/receipts');
      await first.button(`Receipt ${first.account}-1`).click();
      await expect(first.page.getByRole('dialog')).toContainText(/DE123456789.*€9\.35.*7%.*€0\.65.*€10\.00/s);
      await inspect(first, '/receipt');
      await desk.open('Deposits');
      await expect(desk.rows('Deposits')).toContainText([
        /Second Reader.*By card/,
        /First Reader.*Bought 2 months/,
      ]);
      await inspect(treasurer, '/deposits');
      await desk.open('Reports');
      await expect(desk.main).toContainText(/Paid in€17\.00.*€15\.00.*Owed to members€2\.00/);
      expect(await desk.exported()).toContain(`${first.account}-1`);
      await inspect(treasurer, '/reports');
    });

    await test.step('a refund at Stripe reaches the desk, where she voids the payment', async () => {
      stripe.account.refund(stripe.account.payments[0].id);
      await founder.session.cards.check();
      await desk.page.goto('/desk/');
      await treasurer.go('See the refunds and disputes');
      await expect(desk.rows('Refunds and disputes')).toContainText([/Second Reader.*Refund.*€5\.00/]);
      await inspect(treasurer, '/cards');
      await treasurer.button('Deal with it').click();
      await desk.dialog.getByRole('checkbox', { name: 'Void the whole payment' }).check();
      await desk.confirm('Mark as dealt with');
      await expect(desk.rows('Refunds and disputes')).toContainText(['Dealt with']);
      expect(await monthsOf(second)).toBe(0);
    });

    await test.step('cash buys months at the desk', async () => {
      await treasurer.reviewDeposit(second.account, '16', 'Buy months');
      await expect(desk.dialog).toContainText(/3 months for €15\.00.*€1\.00/);
      await desk.confirm('Record the deposit');
      await expect(desk.main).toContainText('€16.00 bought 3 months for Second Reader, and left €1.00');
    });

    await test.step('closing an account ends its monthly payment', async () => {
      await first.page.goto('/account/');
      await first.button('Pay monthly by card').click();
      await first.button('Pay').click();
      await expect(first.heading('You pay monthly by card')).toBeVisible();
      await first.go('Security');
      await first.button('Close my account').click();
      await expect(first.page.getByRole('dialog')).toContainText(
        'Your monthly card payment is cancelled with it',
      );
      await first.fill({ Passphrase: CHOSEN_PASSPHRASE });
      await first.button('Close it for good').click();
      await expect(first.heading('Your account is closed')).toBeVisible();
      expect(stripe.account.all('subscriptions').map(({ status }) => status)).toEqual([
        'canceled',
        'canceled',
      ]);
    });

    await test.step('the steward is dismissed, and appointed again', async () => {
      await desk.open('Steward');
      await treasurer.button('Dismiss the steward').click();
      await desk.confirm('Dismiss it');
      await expect(desk.main).toContainText('None is appointed');
      await treasurer.button('Appoint the steward').click({ timeout: 120_000 });
      await expect(treasurer.button('Dismiss the steward')).toBeVisible();
      await desk.open('Log');
      await expect(desk.main).toContainText(
        /appointed a steward.*dismissed the steward.*The steward recorded/,
      );
    });
  },
);

test('members are brought in with their numbers and months', LONG, async ({ library, visitor }) => {
  test.setTimeout(600_000);
  const { desk } = await foundInEuros(library, visitor);
  const librarian = desk.visitor;
  const paidUntil = new Date(Date.now() + 75 * 86_400_000).toISOString().slice(0, 10);
  const [example] = examplesIn('docs/using/invitations.md', 'csv');
  const members = csvFile(
    'members.csv',
    `${example.replace('2027-06-30', paidUntil)}Third Reader,1003,soon\n`,
  );
  const invitation = (name) => desk.rows('Invitations').filter({ hasText: name });

  await desk.open('Invitations');
  await librarian.choose('Choose a CSV file', members);
  await expect(desk.main).toContainText('2 to invite, 1 refused');
  await inspect(librarian, '/import');
  await librarian.button('Make 2 invitations').click();
  await expect(desk.dialog).toContainText(/First Reader.*3 months/);
  await inspect(librarian, '/cards');
  await desk.page.emulateMedia({ media: 'print' });
  const printed = desk.page.locator('article:visible code');
  await expect(printed).toHaveCount(2);
  const codes = await printed.allTextContents();
  await desk.page.emulateMedia({ media: 'screen' });
  await librarian.button('Close').click();
  await librarian.choose('Choose a CSV file', members);
  await expect(desk.main).toContainText('0 to invite, 2 known already');

  await invitation('Second Reader').getByRole('button', { name: 'Withdraw' }).click();
  await desk.confirm('Withdraw it');
  const reader = await visitor('First Reader');
  await reader.page.goto(`/join/#invitation=${codes[1]}`);
  await expect(mainOf(reader)).toContainText('withdrawn');
  await reader.fill({ 'Invitation code': codes[0] });
  await expect(mainOf(reader)).toContainText('Your invitation comes with 3 months');
  await expect(reader.field('Your name')).toHaveValue('First Reader');
  await inspect(reader, '/join');
  await reader.choosePassphrase();
  await reader.button('Create my account').click();
  await reader.savePhrase();
  await expect(reader.page.getByText(/^Subscribed until/)).toBeVisible();
  await expect(reader.card).toContainText('1001');

  await desk.page.reload();
  await expect(invitation('First Reader')).toContainText('Used');
  await inspect(librarian, '/invitations');
  await desk.openMember('1001');
  await librarian.button('Set the member number').click();
  await librarian.fill({ 'Member number': 'A-17' });
  await desk.confirm('Save the number');
  await reader.page.reload();
  await expect(reader.card).toContainText('A-17');
});
