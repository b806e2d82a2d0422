import { expect } from '@playwright/test';
import { join } from '../support/sdk.js';
import { Desk } from './desk.js';
import { LONG, test } from './fixtures.js';

test(
  'a member changes her algorithm, and leaves one that the library retires',
  LONG,
  async ({ library, visitor }) => {
    const member = await join(library.url, { founder: library.founder, amount: 2000 });
    const reader = await visitor('Reader');
    await reader.signIn(member);
    const dialog = reader.page.getByRole('dialog');

    async function changeTo(algorithm) {
      await dialog.getByText(algorithm, { exact: true }).click();
      await reader.button(`Sign with ${algorithm}`).click();
      await expect(reader.page.getByText(`Your account signs with ${algorithm}.`)).toBeVisible();
      expect((await member.session.status()).algorithm).toBe(algorithm);
    }

    await reader.page.goto('/account/security/');
    await reader.button('Change the algorithm').click();
    await dialog.getByText('SLH-DSA-SHA2-128s').click();
    await expect(dialog).toContainText('take seconds for every action');
    await changeTo('ML-DSA-44');
    await reader.go('Subscription');

    const desk = await Desk.of(await visitor('Founder'), library.founder);
    await desk.open('Settings');
    await desk.visitor.button('Retire algorithms').click();
    await desk.dialog.getByRole('checkbox', { name: 'ML-DSA-44: 1 account' }).check();
    try {
      await desk.confirm('Save the list');
      await expect(desk.main).toContainText('Retired: ML-DSA-44.');

      await reader.page.getByRole('button', { name: 'Subscribe for 1 month' }).click();
      await expect(reader.alert.getByRole('link', { name: 'Choose another algorithm' })).toBeVisible();
      await reader.page.goto('/catalogue/');
      await expect(reader.page.getByText('The library has retired ML-DSA-44')).toBeVisible();
      await reader.go('Choose another algorithm');
      await reader.button('Change the algorithm').click();
      await expect(dialog).not.toContainText('ML-DSA-44');
      await changeTo('SLH-DSA-SHA2-128f');
      await reader.subscribe(1);
    } finally {
      await library.founder.session.retireAlgorithms([]);
    }
  },
);
