import { expect } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { bookFile } from '../support/books.js';
import { join, PRICE } from '../support/sdk.js';
import { LONG, SCREENS, tagFor, test } from './fixtures.js';
import { PASSPHRASE } from './visitor.js';

const HOW_TO_PAY = 'Bring cash on Mondays.\n<b>Or</b> use the box by the door.';
const DAY_MS = 24 * 3_600_000;

const notice = ({ page }, text) => page.getByRole('status').filter({ hasText: text });

test.beforeEach(({ library }) =>
  library.founder.session.updateSettings({ howToPay: HOW_TO_PAY, plans: [{ months: 3, price: 2500 }] }),
);

test.afterEach(({ library }) =>
  library.founder.session.updateSettings({ howToPay: '', plans: [], price: PRICE, invitationOnly: false }),
);

for (const [width, screen] of Object.entries(SCREENS)) {
  test(
    `an invited reader redeems a gift, buys a plan and is refunded, on a ${width}`,
    tagFor(width),
    async ({ library, visitor }) => {
      const { members, treasury } = library.founder.session;
      await library.founder.session.updateSettings({ invitationOnly: true });
      const { code: invitation } = await members.invite();
      const [gift] = await treasury.gift({ amount: 3000 });
      const reader = await visitor('Invited Reader', screen);
      const { page } = reader;

      await test.step('a guest reads what the library can see', async () => {
        await page.goto('/join/');
        await reader.go('Your privacy');
        await expect(notice(reader, 'The enclave is simulated')).toBeVisible();
        await expect(page.getByRole('region', { name: 'The staff' })).toContainText('What you read');
        await reader.expectAccessible();
      });

      await test.step('the invitation comes from a link, and a mistyped one is named', async () => {
        await page.goto(`/join/#invitation=${invitation}`);
        await expect(reader.field('Invitation code')).toHaveValue(invitation);
        expect(page.url()).not.toContain(invitation);
        await reader.fill({ 'Invitation code': gift, 'Your name': reader.name });
        await reader.choosePassphrase();
        await reader.button('Create my account').click();
        await expect(reader.alert).toContainText('The invitation is mistyped');
        await reader.expectAccessible();
        await reader.fill({ 'Invitation code': invitation.toLowerCase().replaceAll('-', ' ') });
        await reader.button('Create my account').click();
        await reader.savePhrase();
        reader.account = await reader.card.getByText(/^\d{4}-\d{4}$/).textContent();
      });

      await test.step('with no money she has no receipts, and is told how to pay', async () => {
        await expect(notice(reader, 'You need $9.99 more')).toContainText(HOW_TO_PAY);
        await expect(notice(reader, 'You need $9.99 more')).toContainText(reader.account);
        await reader.expectAccessible();
        await reader.go('Receipts');
        await expect(reader.heading('No receipts yet')).toBeVisible();
        await reader.expectAccessible();
      });

      await test.step('an invitation that is opened on her device is kept for a newcomer', async () => {
        await page.goto(`/join/#invitation=${invitation}`);
        await expect(reader.heading('This invitation is for a new member')).toBeVisible();
        await reader.button('Lock it and join').click();
        await expect(reader.field('Invitation code')).toHaveValue(invitation);
      });

      await test.step('a gift link waits while she unlocks, and works once', async () => {
        await page.goto(`/account/#gift=${gift}`);
        await expect(notice(reader, 'A gift is waiting')).toBeVisible();
        await reader.expectAccessible();
        await reader.unlock();
        await expect(reader.field('Code')).toHaveValue(gift);
        expect(page.url()).not.toContain(gift);
        await reader.button('Redeem').click();
        await expect(reader.card).toContainText('$30.00');
        await expect(reader.field('Code')).toHaveValue('');
        await reader.fill({ Code: gift });
        await reader.button('Redeem').click();
        await expect(reader.alert).toContainText('redeemed already');
      });

      await test.step('she pays the price that she saw, or nothing', async () => {
        await page.getByText('$25.00, saves $4.97').click();
        await library.founder.session.updateSettings({ plans: [{ months: 3, price: 2600 }] });
        await reader.button('Subscribe for 3 months').click();
        await expect(page.getByText('The price has changed to $26.00. Nothing was paid.')).toBeVisible();
        await expect(page.getByText('$26.00, saves $3.97')).toBeVisible();
        await reader.button('Subscribe for 3 months').click();
        await expect(reader.card).toContainText('$4.00');
        await expect(page.getByText(/^Subscribed until \w+ \d+, \d{4}$/)).toBeVisible();
      });

      await test.step('she declines one refund and accepts another', async () => {
        await treasury.offerRefund(reader.account, 100);
        await page.goto('/catalogue/');
        await reader.go('Accept or decline it');
        await expect(reader.heading('A refund of $1.00')).toBeVisible();
        await reader.expectAccessible();
        await reader.button('Decline').click();
        await expect(notice(reader, 'You declined the refund')).toBeVisible();
        await treasury.offerRefund(reader.account, 300);
        await page.reload();
        await reader.button('Accept the refund').click();
        await expect(reader.card).toContainText('$1.00');
        await reader.go('Receipts');
        await expect(page.getByRole('region', { name: 'Receipts' }).getByRole('listitem')).toHaveText([
          /^Refund .* −\$3\.00$/,
          /^Subscription, 3 months .* −\$26\.00$/,
          /^Gift code .* \+\$30\.00$/,
        ]);
        await reader.expectAccessible();
      });

      await test.step('a suspended account says so', async () => {
        await members.setSuspended(reader.account, true);
        await page.goto('/account/');
        await expect(notice(reader, 'has suspended your account')).toContainText(reader.account);
        await expect(page.getByRole('button', { name: /Extend by/ })).toHaveCount(0);
        await reader.expectAccessible();
      });
    },
  );
}

/** A device whose clock, in its pages and its worker, shows five days before the month is due. */
async function deviceNearTheEnd(visitor, member, screen) {
  const { dueAt } = (await member.session.status()).library;
  const shift = `{ const now = Date.now; Date.now = () => now() + ${Date.parse(dueAt) - 5 * DAY_MS - Date.now()}; }\n`;
  const device = await visitor('Renewing Reader', { ...screen, serviceWorkers: 'block' });
  await device.page.context().addInitScript(shift);
  await device.page.context().route('**/worker/keyring*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: shift + (await response.text()) });
  });
  await device.signIn(member);
  return device;
}

test('in her last ten days she is warned, and renews in one step', async ({
  library: { url, founder },
  visitor,
}) => {
  const member = await join(url, { founder, amount: PRICE });
  const { paidThrough } = await member.session.subscribe();
  const phone = await deviceNearTheEnd(visitor, member, SCREENS.phone);
  await phone.go('Catalogue');
  const warning = notice(phone, 'Your subscription ends on');
  await expect(warning).toContainText(HOW_TO_PAY);
  await expect(warning).toContainText(member.account);
  await phone.expectAccessible();

  await founder.session.treasury.deposit({ account: member.account, amount: 1000 });
  await phone.button('Check my balance again').click();
  await phone.button('Renew 1 month for $9.99').click();
  await expect(notice(phone, 'Your subscription is renewed')).toContainText('$0.01');
  expect((await member.session.status()).paidThrough).toBe(paidThrough + 1);
});

test(
  'renewing by itself keeps to the agreed price, and charges once for two devices and three tabs',
  LONG,
  async ({ library: { url, founder }, visitor }) => {
    const member = await join(url, { founder, amount: PRICE });
    const { paidThrough } = await member.session.subscribe();
    const pages = [];
    for (const screen of Object.values(SCREENS)) {
      const device = await deviceNearTheEnd(visitor, member, screen);
      await device.page.getByRole('checkbox', { name: 'Renew by itself' }).click();
      await expect(notice(device, 'Renewing costs $9.99')).toBeVisible();
      await device.page.goto('about:blank');
      pages.push(device.page);
    }

    await founder.session.updateSettings({ price: PRICE + 1 });
    await founder.session.treasury.deposit({ account: member.account, amount: 5000 });
    await pages[0].goto('/catalogue/');
    await expect(pages[0].getByText('the price is now $10.00, and you agreed to $9.99')).toBeVisible();
    expect((await member.session.status()).balance).toBe(5000);

    await founder.session.updateSettings({ price: PRICE });
    pages.push(await pages[0].context().newPage());
    await Promise.all(pages.map((page) => page.goto('/account/')));
    for (const page of pages)
      await expect(page.getByRole('region', { name: 'Library card' })).toContainText('$40.01');
    expect(await member.session.status()).toMatchObject({
      balance: 5000 - PRICE,
      paidThrough: paidThrough + 1,
    });
  },
);

test('a book opens once a lapsed subscription has renewed itself, and a suspension is named', async ({
  library: { url, founder },
  visitor,
}) => {
  const phrase = 'The new month began without a pause';
  const epub = await makeEpub({ title: 'Seamless', chapters: [{ title: 'One', text: phrase }] });
  const [book] = await founder.session.books.add([bookFile('seamless.epub', epub)]);
  const member = await join(url, { founder, amount: 5000 });
  await member.session.subscribe();
  const reader = await visitor('Lapsed Reader');
  await reader.signIn(member);
  await reader.page.getByRole('checkbox', { name: 'Renew by itself' }).click();
  await expect(reader.page.getByRole('checkbox', { name: 'Renew by itself' })).toBeChecked();
  await reader.page.reload();
  await expect(reader.page.getByRole('checkbox', { name: 'Renew by itself' })).toBeChecked();
  await reader.page.goto('about:blank');
  expect((await member.session.status()).balance).toBe(5000 - PRICE);

  await founder.session.rotate({ early: true });
  await reader.page.goto(`/read/?id=${book.id}`);
  await expect(reader.page.locator('iframe').last().contentFrame().getByText(phrase)).toBeVisible();
  expect((await member.session.status()).balance).toBe(5000 - 2 * PRICE);

  await founder.session.members.setSuspended(member.account, true);
  await reader.page.reload();
  await expect(notice(reader, 'has suspended your account').first()).toBeVisible();
  await expect(reader.page.locator('iframe')).toHaveCount(0);
});

test('joining, subscribing and reading work by keyboard alone', async ({ library: { founder }, visitor }) => {
  const phrase = 'No pointer was needed to reach this line';
  const epub = await makeEpub({ title: 'Keys Only', chapters: [{ title: 'Tab', text: phrase }] });
  const [book] = await founder.session.books.add([bookFile('keys.epub', epub)]);
  const reader = await visitor('Keyboard Reader');
  const { page } = reader;

  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`The Tab key does not reach ${target}`);
  }
  const press = (target, key = 'Enter') => tabTo(target).then(() => page.keyboard.press(key));
  const type = (label, text) => tabTo(reader.field(label)).then(() => page.keyboard.type(text));

  await page.goto('/join/');
  await type('Your name', reader.name);
  await type('Passphrase', PASSPHRASE);
  await type('Passphrase again', PASSPHRASE);
  await page.keyboard.press('Enter');
  await press(reader.field('I have saved my recovery phrase'), 'Space');
  await press(reader.button('Continue'));
  const account = await reader.card.getByText(/^\d{4}-\d{4}$/).textContent();
  await founder.session.treasury.deposit({ account, amount: 2500 });
  await press(reader.button('Check my balance again'));
  await expect(reader.card).toContainText('$25.00');
  await press(page.getByRole('radio', { name: '1 month' }), 'ArrowDown');
  await press(reader.button('Subscribe for 3 months'));
  await press(page.getByRole('link', { name: 'Find a book' }));
  await press(page.getByRole('link', { name: book.title }));
  await press(page.getByRole('link', { name: 'Read', exact: true }));
  await expect(page.locator('iframe').last().contentFrame().getByText(phrase)).toBeVisible();
});
