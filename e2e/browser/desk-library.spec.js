import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect } from '@playwright/test';
import { bookFile, writeBook } from '../support/books.js';
import { emptyProfile, found, PASSPHRASE } from '../support/sdk.js';
import { CUTTABLE, Desk } from './desk.js';
import { LONG, test as sharedTest, testWithNewLibrary as test } from './fixtures.js';

const DAY_MS = 86_400_000;

/** Playwright's clock does not reach a worker, which would then disagree with the page on when to lock. */
async function setClockAhead(page, milliseconds) {
  const script = `Date.now = () => Math.floor(performance.timeOrigin + performance.now()) + ${milliseconds};`;
  await page.addInitScript(script);
  await page.context().route('**/worker/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}

test('a new library is set up, rotated and followed from the desk', LONG, async ({ library, visitor }) => {
  const founder = await found(library.url, library.setupCode);
  const staff = await visitor('Founder', CUTTABLE);
  let desk = await Desk.of(staff, founder);
  let reader;

  await test.step('the dashboard gives first steps, and the only librarian must stay', async () => {
    await expect(desk.main.getByRole('img', { name: 'To do' })).toHaveCount(4);
    await expect(desk.main).toContainText('You are the only librarian');
    await staff.expectAccessible();
    await desk.openMember(founder.account);
    await staff.button('Change roles').click();
    await desk.dialog.getByRole('checkbox', { name: /^Librarian/ }).uncheck();
    await staff.button('Save the roles').click();
    await expect(desk.dialog.getByRole('alert')).toContainText('The last librarian cannot be removed');
    await staff.button('Go back').click();
  });

  await test.step('settings are saved, and a mistake loses nothing', async () => {
    await desk.open('Settings');
    await staff.field('Currency').selectOption('JPY');
    await staff.button('Add a plan').click();
    await staff.fill({
      'Library name': 'Fernhill',
      'Price of the plan': '5,000',
      'How to pay': 'At the desk.\nMondays.',
    });
    await desk.page.getByRole('checkbox', { name: 'By invitation only' }).check();
    await staff.button('Save the settings').click();
    await expect(desk.main).toContainText('has more decimals than JPY does');
    await staff.expectAccessible();
    await staff.fill({ 'Price of a month': '500' });
    await staff.button('Save the settings').click();
    await expect(desk.main).toContainText('The settings are saved');
    expect((await founder.session.status()).library).toMatchObject({
      name: 'Fernhill',
      currency: 'JPY',
      price: 500,
      plans: [{ months: 12, price: 5000 }],
      howToPay: 'At the desk.\nMondays.',
      invitationOnly: true,
    });
  });

  await test.step('an invitation admits one person', async () => {
    await desk.open('Invitations');
    await staff.button('Invite someone').click();
    await staff.button('Make the invitation').click();
    const invitation = await desk.dialog.locator('code').textContent();
    await staff.expectAccessible();
    await staff.button('Close').click();

    const register = () =>
      emptyProfile(library.url).register({ name: 'Guest', passphrase: PASSPHRASE, invitation });
    reader = await register();
    await expect(register()).rejects.toThrow(/has been used/);
  });

  await test.step('money fixes the currency', async () => {
    await founder.session.books.add([
      bookFile('ferns.epub', readFileSync(await writeBook({ title: 'Ferns' }))),
    ]);
    await founder.session.treasury.deposit({ account: reader.account, amount: 2000 });
    await reader.session.subscribe();
    await desk.open('Settings');
    await expect(desk.main).toContainText('It is fixed, since money has been recorded');
    await expect(staff.field('Currency')).not.toBeEditable();
  });

  await test.step('an early rotation says who loses what, and resumes after its tab has gone', async () => {
    const days = Math.ceil((Date.parse((await founder.session.rotationPlan()).dueAt) - Date.now()) / DAY_MS);
    await desk.open('Rotation');
    await staff.button('Start month 2 early').click();
    await expect(desk.dialog).toContainText(`1 reader has not renewed, and will lose ${days} days of it`);
    await staff.expectAccessible();
    const cut = await desk.cutAfter('startRotation');
    await staff.button('Rotate early').click();
    await cut.committed;
    await expect(desk.dialog.getByRole('progressbar')).toBeVisible();
    // Playwright stops cutting requests a moment before a closing tab's worker ends.
    await desk.page.workers()[0].evaluate(() => close());
    await desk.page.close();
    await cut.mend();
    expect(await founder.session.rotationPlan()).toMatchObject({ month: 2, lagging: 1 });
    staff.page = await desk.page.context().newPage();
    desk = new Desk(staff);
    await desk.page.goto('/desk/');
    await expect(desk.main).toContainText('The interrupted rotation is finished');
    expect(await founder.session.rotationPlan()).toMatchObject({ month: 2, lagging: 0 });
  });

  await test.step('the next rotation is a new one, and new keys alone keep the month', async () => {
    await desk.open('Rotation');
    await staff.button('Start month 3 early').click();
    await staff.button('Rotate early').click();
    await expect(desk.main).toContainText('Month 3 is running');
    await staff.expectAccessible();
    const { generation } = await founder.session.rotationPlan();
    await staff.button('Change the keys').click();
    await desk.confirm('Rotate');
    expect(await founder.session.rotationPlan()).toMatchObject({ month: 3, generation: generation + 1 });
  });

  await test.step('the charts show each month, and a late rotation is pointed out', async () => {
    await founder.session.members.setRoles(reader.account, { librarian: true, treasurer: false });
    const { dueAt } = await founder.session.rotationPlan();
    await setClockAhead(desk.page, Math.round(Date.parse(dueAt) - Date.now() + 3.5 * DAY_MS));
    await desk.page.goto('/desk/');
    await staff.unlock();
    const bars = (name) => desk.main.getByRole('figure', { name }).getByRole('listitem');
    await expect(bars('Subscribers')).toHaveText(['Month 1 1', 'Month 2 0', 'Month 3 0']);
    await expect(bars('Takings')).toHaveText(['Month 1 ¥500', 'Month 2 ¥0', 'Month 3 ¥0']);
    await expect(desk.main).toContainText('The rotation is 3 days overdue');
    await expect(desk.main).not.toContainText(/only librarian|First steps/);
    await staff.expectAccessible();
  });
});

sharedTest('the dashboard warns of a backup that is a week old, or failing', async ({ library, visitor }) => {
  const librarian = await visitor('Librarian');
  await librarian.signIn(library.founder);
  const marker = joinPath(library.data, 'store', 'last-backup');
  const warning = librarian.page.getByText(/The last backup is from/);
  for (const [days, count] of [
    [8, 1],
    [6, 0],
  ]) {
    writeFileSync(marker, new Date(Date.now() - days * DAY_MS).toISOString());
    const asked = librarian.page.waitForResponse(
      (response) => response.request().postData()?.includes('lastBackupAt') ?? false,
    );
    await Promise.all([asked, librarian.page.goto('/desk/')]);
    await expect(librarian.page.getByText('Next rotation')).toBeVisible();
    await expect(warning).toHaveCount(count);
    await librarian.expectAccessible();
  }

  const state = joinPath(library.data, 'store', 'backup-state', 'org1');
  mkdirSync(joinPath(state, '..'), { recursive: true });
  writeFileSync(state, '1 FULL');
  await librarian.page.goto('/desk/');
  await expect(librarian.page.getByText('The backup has stopped: its disk is full')).toBeVisible();
  rmSync(state);
});
