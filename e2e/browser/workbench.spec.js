import { expect } from '@playwright/test';
import { LONG, SCREENS, tagFor, test } from './fixtures.js';

/** Presses a step's button, and expects its report: the text, a time, and the size if one is given. */
async function take(visitor, button, text, size) {
  const step = visitor.page.getByRole('listitem').filter({ has: visitor.button(button) });
  await visitor.button(button).click();
  await expect(step).toContainText(text);
  await expect(step.getByText(/^[\d.,]+ ms$/)).toBeVisible();
  if (size) await expect(step).toContainText(`${size} bytes`);
  return step;
}

const choose = (visitor, option) =>
  visitor.page.getByRole('radiogroup').getByText(option, { exact: true }).click();

for (const [screen, options] of Object.entries(SCREENS)) {
  test(
    `with no account, a visitor signs, proves and updates, and tampering is refused, on a ${screen}`,
    tagFor(screen),
    async ({ visitor }) => {
      const guest = await visitor('Guest', options);
      await guest.page.goto('/');
      await guest.go('Workbench');
      await expect(guest.button('Sign')).toBeDisabled();
      await expect(guest.button('Make one for me')).toBeHidden();
      const sent = [];
      guest.page
        .context()
        .on('request', (request) => request.postData()?.length > 1000 && sent.push(request.postData()));

      await guest.page.getByRole('combobox', { name: 'Algorithm' }).selectOption('ML-DSA-87');
      await take(guest, 'Make keys', 'ML-DSA-87 keys');
      await take(guest, 'Sign', 'Signed.', '4,627');
      await expect(await take(guest, 'Verify here', 'The signature holds.')).toContainText(
        'The API sawNothing',
      );

      await choose(guest, 'Proving');
      await take(guest, 'Prove', 'Proved', '15,700');
      await take(guest, 'Verify here', 'The proof holds.');
      await guest.page.getByLabel('Tamper with the proof').check();
      await expect(guest.page.getByText('The proof holds.')).toBeHidden();
      await take(guest, 'Verify here', 'Refused');
      await expect(guest.button('Record on the ledger')).toBeDisabled();
      await guest.expectAccessible();
      await choose(guest, 'LWE');
      await expect(guest.button('Verify here')).toBeDisabled();
      await take(guest, 'Prove', 'Proved', '14,875');
      await guest.fill({ Witness: '{ "secret": [0, 0, 0, 0] }' });
      await guest.button('Prove').click();
      await expect(guest.alert).toContainText('does not satisfy');
      await guest.fill({ Statement: '{ "kind": ' });
      await guest.button('Prove').click();
      await expect(guest.alert).toContainText('The statement is not valid JSON');

      await choose(guest, 'Updating');
      await guest.fill({ 'Message to encrypt': '<b>Tapir</b> at dusk' });
      await take(guest, 'Make keys', 'TDUE keys', '580,612');
      await take(guest, 'Encrypt', 'Encrypted.', '622,116');
      await take(guest, 'Make a token', 'The token can', '1,956,936');
      await take(guest, 'Update here', 'under the new key');
      await take(guest, 'Decrypt', 'The old key does not open it. The new key reads “<b>Tapir</b> at dusk”');
      await guest.expectAccessible();
      expect(sent).toEqual([]);

      await choose(guest, 'Signing');
      await take(guest, 'Verify in the enclave', 'The signature holds.');
      expect(sent).toHaveLength(1);
      await guest.page.getByLabel('Tamper with the signature').check();
      await take(guest, 'Verify here', 'Refused');
      await take(guest, 'Verify in the enclave', 'Refused');
      await guest.expectAccessible();
      expect(await guest.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        options.viewport.width,
      );
    },
  );
}

test('any algorithm signs or encrypts, and is downloaded only when it is used', LONG, async ({ visitor }) => {
  const guest = await visitor('Guest', { viewport: { width: 320, height: 640 } });
  const modules = new Set();
  guest.page.context().on('request', (request) => {
    const name = /\/((?:slh-dsa|falcon|ntru|classic-mceliece)-[\w-]+)\.min-/.exec(request.url())?.[1];
    if (name) modules.add(name);
  });
  await guest.page.goto('/workbench/');
  const choice = (name) => guest.page.getByRole('combobox', { name });

  for (const algorithm of ['SLH-DSA-SHA2-128f', 'Falcon-512']) {
    await choice('Algorithm').selectOption(algorithm);
    await take(guest, 'Make keys', `${algorithm} keys`);
    await take(guest, 'Sign', 'Signed.');
    await take(guest, 'Verify here', 'The signature holds.');
    await expect(guest.button('Verify in the enclave')).toBeDisabled();
  }

  await choose(guest, 'Encrypting');
  await guest.fill({ 'Message to send': '<b>Tapir</b> at dusk' });
  for (const algorithm of ['Classic-McEliece-348864f', 'NTRU-HRSS-701']) {
    await choice('Algorithm').selectOption(algorithm);
    await take(guest, 'Make keys', `${algorithm} keys`);
    await take(guest, 'Encrypt', 'Encrypted.');
    await take(guest, 'Decrypt', 'It reads “<b>Tapir</b> at dusk”');
  }
  for (const [mishap, refusal] of Object.entries({
    flipped: 'the file is damaged',
    cut: 'the file is cut short',
    otherKey: 'this is the wrong key',
  })) {
    await choice('What goes wrong').selectOption(mishap);
    await take(guest, 'Decrypt', refusal);
  }
  await guest.expectAccessible();
  expect(await guest.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect([...modules]).toEqual([
    'slh-dsa-sha2-128f',
    'falcon-512',
    'classic-mceliece-348864f',
    'ntru-hrss-701',
  ]);

  const serviceWorker = await (await guest.page.request.get('/service-worker.js')).text();
  expect(serviceWorker).toContain('ml-dsa-65.min');
  expect(serviceWorker).not.toMatch(/slh-dsa-sha|falcon-512|ntru-|mceliece/);
});

test('a librarian gets an API key by a click, and updates a ciphertext on the ledger', async ({
  visitor,
  library,
}) => {
  const librarian = await visitor('Librarian');
  await librarian.signIn(library.founder);
  await librarian.go('Workbench');
  await librarian.button('Make one for me').click();
  await expect(librarian.field('API key')).toHaveValue(/^rfk1_/);

  await choose(librarian, 'Updating');
  await take(librarian, 'Make keys', 'TDUE keys');
  await take(librarian, 'Encrypt', 'Encrypted.');
  await take(librarian, 'Make a token', 'The token can');
  await take(librarian, 'Store on the ledger', 'Stored with the id');
  await take(librarian, 'Update on the ledger', 'The ledger’s copy is under the new key', '1,956,936');
  await take(librarian, 'Decrypt', 'The old key does not open it. The new key reads “The spare key');
});

test('a key from the desk records true proofs only, until it is revoked', async ({ visitor, library }) => {
  const [librarian, guest] = [await visitor('Librarian'), await visitor('Guest')];
  await librarian.signIn(library.founder);
  await librarian.goToDesk('API keys');
  await librarian.fill({ Name: 'Corner shop' });
  await librarian.button('Make the key').click();
  const key = await librarian.field('API key for Corner shop').inputValue();
  const row = librarian.page.getByRole('row', { name: 'Corner shop' });
  await expect(row).toContainText('Active');
  await librarian.expectAccessible();
  await librarian.button('I have saved it').click();
  await expect(librarian.field('Name')).toHaveValue('');
  expect(await librarian.page.content()).not.toContain(key);

  await guest.page.goto('/workbench/');
  await choose(guest, 'Proving');
  const hash = await (await take(guest, 'Prove', 'Proved')).getByRole('code').textContent();
  await guest.fill({ 'API key': 'my key' });
  await guest.button('Record on the ledger').click();
  await expect(guest.alert).toContainText('no API key');
  await guest.fill({ 'API key': ` ${key} ` });
  await take(guest, 'Record on the ledger', 'the result is recorded');
  await take(guest, 'Look it up', `a valid result for the statement ${hash}`);
  await guest.page.getByLabel('Tamper with the proof').check();
  await take(guest, 'Record on the ledger', 'Refused');
  await take(guest, 'Look it up', 'The ledger has no result');

  await row.getByRole('button', { name: 'Revoke' }).click();
  await librarian.expectAccessible();
  await librarian.button('Revoke the key').click();
  await expect(row).toContainText('Revoked');
  await guest.button('Record on the ledger').click();
  await expect(guest.alert).toContainText('revoked');
});
