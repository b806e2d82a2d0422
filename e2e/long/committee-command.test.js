// A committee of three of four, through the command alone.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { person } from '../support/command.js';
import { scratchPath } from '../support/scratch.js';
import { startLibrary } from '../support/server.js';

test('librarians form a committee, change a price and sign a file', async (t) => {
  const library = await startLibrary();
  t.after(() => library.stop());
  const members = Array.from({ length: 4 }, () => person(() => library.url));
  const [ana, ben, cho, dev] = members;
  const accounts = [
    (await ana.run(['setup', '--code', library.setupCode, '--name', 'Canopy', '--price', '9.99'])).account,
  ];
  for (const [index, member] of members.slice(1).entries()) {
    accounts.push((await member.run(['register', '--name', `Librarian ${index}`])).account);
    await ana.run(['roles', accounts.at(-1), '--roles', 'Librarian']);
  }
  /** They all stay until the proposal ends. */
  async function settled(id, present) {
    const [inbox] = await Promise.all(present.map((member) => member.run(['committee', 'inbox', '--wait'])));
    return inbox.find((proposal) => proposal.id === id).state;
  }

  await ana.refused(['committee', 'propose', 'price', '12'], 'NOT_FOUND', /no committee/);
  const { id } = await ana.run(['committee', 'form', ...accounts, '--threshold', '3', '--allowance', '50']);
  for (const member of [ben, cho, dev]) await member.run(['committee', 'approve', id.slice(0, 8)]);
  const { stdout } = await ben.call(['committee', 'inbox']);
  const [, fingerprint] = /Fingerprint: (.*)/.exec(stdout);
  for (const member of members) await member.run(['committee', 'approve', id, '--fingerprint', fingerprint]);
  assert.equal(await settled(id, members), 'done');
  assert.equal((await dev.run(['committee', 'status'])).policy.allowance, 5000);

  await ana.run(['deposit', accounts[1], '50']);
  await ana.refused(['gift', '0.01'], 'NEEDS_APPROVAL', /allowance/);
  const price = await ana.run(['committee', 'propose', 'price', '12']);
  assert.equal((await ben.run(['committee', 'decline', price.id])).state, 'approving');
  for (const member of [cho, dev]) await member.run(['committee', 'approve', price.id]);
  assert.equal(await settled(price.id, [ana, cho, dev]), 'done');
  assert.equal((await ben.run(['status'])).library.price, 1200);

  const [file, copy, signature, key] = ['file', 'copy', 'signature', 'key'].map((name) => scratchPath(name));
  writeFileSync(file, randomBytes(9 * 2 ** 20));
  const signing = await ben.run(['committee', 'sign', file]);
  await ana.refused(['committee', 'signature', signing.id], 'NOT_FOUND', /signed no file/);
  await ana.run(['committee', 'file', signing.id, '--out', copy]);
  assert.ok(readFileSync(copy).equals(readFileSync(file)));
  for (const member of [ana, cho]) await member.run(['committee', 'approve', signing.id]);
  assert.equal(await settled(signing.id, [ana, ben, cho]), 'done');
  await dev.run(['committee', 'signature', signing.id, '--out', signature, '--public-key', key]);
  assert.equal((await dev.run(['verify', file, '--key', key, '--signature', signature])).valid, true);
});
