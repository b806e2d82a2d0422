// A librarian and treasurer who has only the command.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { errorOf, person } from '../support/command.js';
import { scratchPath } from '../support/scratch.js';
import { join } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const IBAN = 'DE89370400440532013000';
let library;
const [staff, member] = [person(() => library.url), person(() => library.url)];

before(async () => {
  library = await startLibrary();
  await staff.run([
    'setup',
    '--code',
    library.setupCode,
    '--name',
    'Canopy Books',
    '--price',
    '10',
    '--currency',
    'EUR',
  ]);
});
after(() => library.stop());

test('`settings` changes what is named, and leaves the rest', async () => {
  await staff.run([
    'settings',
    '--plan',
    '12=100,00',
    '--plan',
    '6=55',
    '--bank-holder',
    'Canopy',
    '--iban',
    'de89 3704 0044 0532 0130 00',
    '--seller',
    'Canopy Ltd',
    '--tax-rate',
    '7,5 %',
  ]);
  await staff.run([
    'settings',
    '--plan',
    '6=none',
    '--bic',
    'COBADEFF',
    '--tax-number',
    'DE1',
    '--payments-buy-months',
    'No',
  ]);
  const { plans, bank, seller, taxRate, paymentsBuyMonths, price } = await member.run(['settings']);
  assert.deepEqual(
    { plans, bank, seller, taxRate, paymentsBuyMonths, price },
    {
      plans: [{ months: 12, price: 10_000 }],
      bank: { holder: 'Canopy', iban: IBAN, bic: 'COBADEFF', text: '' },
      seller: { name: 'Canopy Ltd', address: '', taxNumber: 'DE1' },
      taxRate: 750,
      paymentsBuyMonths: false,
      price: 1000,
    },
  );
  await staff.refused(['settings', '--iban', IBAN.replace('89', '88')], 'BAD_INPUT', /mistyped/);
  for (const wrong of [
    ['--tax-rate', '101'],
    ['--plan', '12'],
    ['--hide-download', 'maybe'],
  ])
    assert.equal((await staff.call(['settings', ...wrong])).status, 2, wrong.join(' '));
});

test('a list of members becomes invitations, once, and a bad row stops no other', async () => {
  const [csv, links] = [scratchPath('members.csv'), scratchPath('links.csv')];
  const soon = new Date(Date.now() + 40 * 86_400_000).toISOString().slice(0, 10);
  writeFileSync(
    csv,
    `Name;Member number;Paid until\nZoë Fernández;M-1;${soon}\n=Formula;M-2;\nUndated;M-3;whenever\n`,
  );
  const outcomes = async (...options) => {
    const result = await staff.call(['invitation', 'import', csv, '--json', ...options]);
    assert.match(errorOf(result).message, /^1 of 3 rows failed\. Row 4/);
    return JSON.parse(result.stdout).map(({ outcome }) => outcome);
  };
  assert.deepEqual(await outcomes('--dry-run', '--out', links), ['invited', 'invited', 'refused']);
  assert.deepEqual([existsSync(links), await staff.run(['invitation', 'list'])], [false, []]);
  assert.deepEqual(await outcomes(), ['invited', 'invited', 'refused']);
  assert.deepEqual(await outcomes('--out', links), ['repeated', 'repeated', 'refused']);
  assert.equal(statSync(links).mode & 0o077, 0);
  await staff.refused(['invitation', 'import', csv, '--out', links], 'CONFLICT', /exists already/);

  const code = /Zoë.*#invitation=([\w-]+)/.exec(readFileSync(links, 'utf8'))[1];
  const { account } = await member.run(['register', '--name', 'Zoë Fernández', '--invitation', code]);
  assert.equal((await member.run(['status'])).paidThrough, 2);
  assert.match((await member.call(['status'])).stdout, new RegExp(`IBAN ${IBAN}[^]*Reference +${account}`));
  await staff.run(['member-number', account, 'K 7']);
  assert.deepEqual(
    (await staff.run(['members', '--search', 'K 7'])).map((each) => each.account),
    [account],
  );

  const { id } = await staff.run(['invitation', 'create', '--name', 'Guest', '--months', '1']);
  await staff.run(['invitation', 'withdraw', id]);
  assert.deepEqual((await staff.run(['invitation', 'list'])).map(({ state }) => state).sort(), [
    'open',
    'used',
    'withdrawn',
  ]);
});

test('deposits buy months, are voided and refunded, and the books agree', async () => {
  const { account, session } = await join(library.url, { name: 'Payer' });
  const wrong = await staff.run(['deposit', account, '30', '--buy-months']);
  await staff.run(['void', wrong.deposit]);
  const { stdout } = await staff.call(['deposit', account, '105', '--buy-months', '--reference', 'r-1']);
  assert.match(stdout, /105\.00 for account .*100\.00 bought 12 months/);
  assert.equal((await staff.run(['grant', account, '--months', '2'])).paidThrough, 14);
  assert.deepEqual(
    (await staff.run(['deposits', '--all'])).map(({ amount, months, state }) => [amount, months, state]),
    [
      [10_500, 12, 'unspent'],
      [3000, 3, 'void'],
    ],
  );

  assert.equal((await staff.call(['refund', account])).status, 2);
  await staff.run(['refund', account, '4']);
  assert.equal((await staff.run(['refund', account, '--withdraw'])).refund, null);
  await staff.run(['refund', account, '2']);
  await session.acceptRefund(200);
  assert.deepEqual(
    (await staff.run(['refunds'])).map(({ amount }) => amount),
    [200],
  );
  const { paidIn, spent, refunded, owed } = await staff.run(['totals']);
  assert.deepEqual(
    { paidIn, spent, refunded, owed },
    { paidIn: 10_500, spent: 10_000, refunded: 200, owed: 300 },
  );
  assert.deepEqual(await staff.run(['incidents']), []);

  const report = scratchPath('report.csv');
  await staff.run(['report', new Date().toISOString().slice(0, 7), '--out', report]);
  assert.match(readFileSync(report, 'utf8'), /105\.00.*r-1|r-1.*105\.00/);
  await staff.refused(['report', 'January', '--out', report], 'BAD_INPUT', /2027-01/);
  await member.refused(['totals'], 'FORBIDDEN', /treasurer/);
  assert.deepEqual(
    (await member.run(['receipts'])).map(({ kind, months }) => [kind, months]),
    [['grant', 2]],
  );
});
