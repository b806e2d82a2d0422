import { expect } from '@playwright/test';
import { emptyProfile, join } from '../support/sdk.js';
import { SCREENS, tagFor, test } from './fixtures.js';
import { PASSPHRASE } from './visitor.js';

const recoverBySdk = (url, phrase) => emptyProfile(url).recover({ phrase, passphrase: PASSPHRASE });

async function replaceKeys(device) {
  await device.fill({ Passphrase: PASSPHRASE });
  await device.button('Replace my keys').click();
}

for (const [width, screen] of Object.entries(SCREENS)) {
  test(
    `two people share a ${width}, each with her own passphrase`,
    tagFor(width),
    async ({ library: { url, founder }, visitor }) => {
      const ada = await join(url, { name: 'Ada', founder, amount: 700 });
      const device = await visitor('Bea', screen);
      const { page } = device;
      const dialog = page.getByRole('dialog');
      await page.addInitScript(() => {
        const persist = navigator.storage.persist.bind(navigator.storage);
        navigator.storage.persist = () => ((globalThis.askedToPersist = true), persist());
      });

      await test.step('a second person joins beside the first', async () => {
        await device.signIn(ada);
        expect(await page.evaluate(() => globalThis.askedToPersist)).toBe(true);
        await device.go('Devices');
        await expect(device.button('Switch person')).toBeVisible();
        await device.expectAccessible();
        await device.button('Switch person').click();
        await device.go('join the library');
        await device.fill({ 'Your name': 'Bea' });
        await device.choosePassphrase('only Bea knows this');
        await device.button('Create my account').click();
        await device.shownPhrase();
        await device.expectAccessible();
        await device.savePhrase();
        await expect(device.card).toContainText(/Bea.*\$0\.00/);
      });

      await test.step('the chooser opens each account with its own passphrase only', async () => {
        await device.button('Lock').click();
        await expect(page.getByRole('radio', { name: 'Bea' })).toBeChecked();
        await page.getByRole('radiogroup').getByText('Ada').click();
        await expect(page.locator('[autocomplete=username]')).toHaveValue('Ada');
        await device.unlock('only Bea knows this');
        await expect(device.alert).toContainText('The passphrase is wrong');
        await device.expectAccessible();
        await device.unlock();
        await expect(device.card).toContainText(/Ada.*\$7\.00/);
      });

      await test.step('an open account is not called closed', async () => {
        await page.goto('/account/closed/');
        await expect(page).toHaveURL(/\/account\/$/);
        await expect(device.card).toContainText('Ada');
      });

      await test.step('she changes her passphrase', async () => {
        await device.go('Security');
        const fresh = { 'New passphrase': 'a newer one', 'New passphrase again': 'a newer one' };
        await device.fill({ 'Current passphrase': 'not this one', ...fresh });
        await device.button('Change my passphrase').click();
        await expect(device.alert).toContainText('The passphrase is wrong');
        await device.expectAccessible();
        await device.fill({ 'Current passphrase': PASSPHRASE });
        await device.button('Change my passphrase').click();
        await expect(page.getByText('Your passphrase is changed')).toBeVisible();
      });

      await test.step('the new one shows her phrase, and only the card is printed', async () => {
        await device.button('Show or print it').click();
        await device.fill({ Passphrase: PASSPHRASE });
        await device.button('Show the words').click();
        await expect(dialog.getByRole('alert')).toContainText('The passphrase is wrong');
        await device.fill({ Passphrase: 'a newer one' });
        await device.button('Show the words').click();
        expect(await device.shownPhrase()).toBe(ada.phrase);
        await device.expectAccessible();
        await page.emulateMedia({ media: 'print' });
        const printed = page.locator('body > :visible');
        await expect(printed).toHaveCount(1);
        await expect(printed).toContainText(ada.account);
        await expect(printed).toContainText(`${url}/recover/`);
        await expect(printed.locator('li')).toHaveText(ada.phrase.split(' '));
        await page.emulateMedia({ media: null });
        await device.button('Close').click();
      });

      await test.step('she closes her account, which leaves the other', async () => {
        await device.button('Close my account').click();
        await expect(dialog).toContainText('You lose your balance of $7.00');
        await device.expectAccessible();
        await device.fill({ Passphrase: 'a newer one' });
        await device.button('Close it for good').click();
        await expect(device.heading('Your account is closed')).toBeVisible();
        await device.expectAccessible();
        await expect(ada.session.status()).rejects.toMatchObject({ code: 'REVOKED' });
        await device.go('Unlock');
        await expect(page.getByText('Unlock the account of Bea')).toBeVisible();
        await expect(page.getByRole('radio')).toHaveCount(0);
      });

      await test.step('the last person is removed', async () => {
        await device.button('Remove from this device').click();
        await device.expectAccessible();
        await device.button('Remove it').click();
        await expect(device.heading('This is for members')).toBeVisible();
      });
    },
  );
}

test('a librarian who lost a device replaces her keys and rotates, and her phone finds its way back', async ({
  library: { url, founder },
  visitor,
}) => {
  const member = await join(url, { name: 'Second Librarian', founder, amount: 700 });
  await founder.session.members.setRoles(member.account, { librarian: true, treasurer: true });
  const before = await founder.session.rotationPlan();
  const [laptop, phone] = [await visitor('Laptop'), await visitor('Phone', SCREENS.phone)];
  for (const device of [laptop, phone]) await device.signIn(member);

  await laptop.go('Devices', 'I lost a device');
  await expect(laptop.button('Replace my keys')).toBeVisible();
  await laptop.expectAccessible();
  await replaceKeys(laptop);
  await expect(laptop.heading('Save your new recovery phrase')).toBeVisible();
  await laptop.savePhrase();
  await expect(laptop.heading('The lost device is shut out')).toBeVisible();
  await laptop.expectAccessible();
  expect(await founder.session.rotationPlan()).toMatchObject({
    month: before.month,
    generation: before.generation + 1,
    lagging: 0,
  });

  await phone.page.goto('/catalogue/');
  await phone.go('See what to do');
  await expect(phone.page.getByText('keys have been replaced')).toBeVisible();
  await expect(phone.heading('This device is signed out')).toBeVisible();
  await phone.expectAccessible();
  await phone.button('Sign in with a phrase').click();
  await phone.recover(member.phrase);
  await expect(phone.alert).toContainText('Sign in with its new recovery phrase');
  await phone.recover(laptop.phrase);
  await expect(phone.card).toContainText('$7.00');
  await founder.session.members.setRoles(member.account, { librarian: false, treasurer: false });
});

test('a change of keys that the ledger took, but the tab never heard of, still shows the new phrase', async ({
  library: { url, founder },
  visitor,
}) => {
  const member = await join(url, { founder, amount: 700 });
  const phone = await visitor('Phone', { ...SCREENS.phone, serviceWorkers: 'block' });
  const { page } = phone;
  await phone.signIn(member);
  await phone.go('Devices', 'I lost a device');
  const taken = new Promise((resolve) => {
    page
      .context()
      .route('**/graphql', (route) =>
        route.request().postData().includes('replaceKeys') ? resolve(route.fetch()) : route.fallback(),
      );
  });
  await replaceKeys(phone);
  await taken;
  await expect(() => expect(member.session.status()).rejects.toMatchObject({ code: 'REVOKED' })).toPass();

  await page.goto('/account/');
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await phone.go('Finish replacing my keys');
  await expect(page.getByText('An earlier attempt was interrupted')).toBeVisible();
  await phone.expectAccessible();
  await replaceKeys(phone);
  const phrase = await phone.shownPhrase();
  await page.reload();
  await phone.savePhrase();
  expect(phone.phrase).toBe(phrase);
  await expect(phone.heading('The lost device is shut out')).toBeVisible();
  expect(await (await recoverBySdk(url, phrase)).status()).toMatchObject({
    account: member.account,
    balance: 700,
  });
});
