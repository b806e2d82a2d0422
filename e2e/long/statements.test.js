// Bank statements on a ledger, through the command and the SDK.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { camt, fileOf, publicStatement, withoutPublicStatements } from '@rainforest/statement/testing';
import { errorOf, person } from '../support/command.js';
import { appoint, carry, form } from '../support/committee.js';
import { CUT, startProxy } from '../support/proxy.js';
import { scratchPath } from '../support/scratch.js';
import { join, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';
import { csvStatement, statementText } from '../support/statements.js';

const PRICE = 650;
let library, founder;
const treasurer = person(() => library.url);

before(async () => {
  library = await startLibrary();
  const setup = [
    'setup',
    '--code',
    library.setupCode,
    '--name',
    'Canopy',
    '--price',
    '6.50',
    '--currency',
    'EUR',
  ];
  const { account, phrase } = await treasurer.run(setup);
  founder = { account, session: await signIn(library.url, { phrase }) };
});
after(() => library.stop());

function saved(contents) {
  const path = scratchPath('statement');
  writeFileSync(path, contents);
  return path;
}
const reader = (name = 'Reader') => join(library.url, { name });
const credit = (contents, ...options) => treasurer.run(['statement', saved(contents), ...options]);
const outcomesOf = (rows) => rows.map(({ outcome }) => outcome).join(' ');
const fee = ({ account }, more) => ({ text: `Fee ${account}`, amount: '6.50', ...more });

/** Her paid months and her balance. */
async function holdings({ session }) {
  const { paidThrough, balance } = await session.status();
  return [paidThrough, balance];
}

test('a statement buys months once, however often and in whatever form it comes', async () => {
  const [anna, zoe] = [await reader(), await reader()];
  const rows = [fee(anna), fee(anna), fee(zoe, { amount: '20.00' })];
  assert.equal(outcomesOf(await credit(statementText(rows), '--dry-run')), 'credited credited credited');
  assert.deepEqual(await holdings(anna), [0, 0]);

  const first = await credit(statementText(rows));
  assert.deepEqual(
    first.map(({ row, amount, account, outcome, months }) => [row, amount, account, outcome, months]),
    [
      [2, PRICE, anna.account, 'credited', 1],
      [3, PRICE, anna.account, 'credited', 1],
      [4, 2000, zoe.account, 'credited', 3],
    ],
  );
  const overlapping = [fee(anna, { day: '2026-12-20' }), ...rows.toReversed()];
  assert.equal(outcomesOf(await credit(statementText(overlapping))), 'credited repeated repeated repeated');
  assert.equal(outcomesOf(await credit(camt({ text: zoe.account, amount: '20.00', id: 'a' }))), 'repeated');
  assert.deepEqual(await holdings(anna), [3, 0]);
  assert.deepEqual(await holdings(zoe), [3, 50]);
});

test('where payments buy no months, a statement’s money all goes to the balance', async (t) => {
  await founder.session.updateSettings({ paymentsBuyMonths: false });
  t.after(() => founder.session.updateSettings({ paymentsBuyMonths: true }));
  const anna = await reader();
  await credit(statementText([fee(anna, { amount: '20.00', day: '2026-10-05' })]));
  assert.deepEqual(await holdings(anna), [0, 2000]);
});

test('the German statement gives what its source says', { skip: withoutPublicStatements }, async () => {
  const [anna, zoe] = [await reader(), await reader()];
  const [start, end] = anna.account.split('-');
  const text = publicStatement('german-bank.csv')
    .toString('latin1')
    .replace(/2281(-?)8090/g, (_, dash) => start + dash + end)
    .replace('5329 7512', zoe.account.replace('-', ' '));
  const rows = await credit(Buffer.from(text, 'latin1'));
  assert.equal(outcomesOf(rows), 'credited skipped credited credited credited unmatched');
  assert.deepEqual(await holdings(anna), [3, 0]);
  assert.deepEqual(await holdings(zoe), [24, 120_000 - 24 * PRICE]);
});

test('a bad row is shown with its cause, and credits nothing', async () => {
  const [anna, gone] = [await reader(), await reader()];
  await gone.session.closeAccount();
  const mistyped = anna.account.replace(/\d$/, (digit) => String((Number(digit) + 1) % 10));
  const cases = [
    [fee(anna, { currency: 'USD' }), 'skipped', /in USD/],
    [fee(anna, { amount: '-6.50' }), 'skipped', /debit/],
    [fee({ account: mistyped }), 'unmatched', /check digit/],
    [fee(gone), 'unmatched', /is closed/],
    [fee(anna, { amount: '1.200' }), 'skipped', /ambiguous/],
    [fee(anna, { day: '01/02/2026' }), 'skipped', /day or the month first/],
    [{ text: '\u001B[2J=cmd()' }, 'unmatched', /names no account/],
  ];
  const text = statementText(cases.map(([row]) => row));
  const rows = await credit(text);
  const { stdout } = await treasurer.call(['statement', saved(text)]);
  for (const [place, [, outcome, cause]] of cases.entries()) {
    assert.equal(rows[place].outcome, outcome);
    assert.match(rows[place].cause, cause);
    assert.match(stdout, cause);
  }
  assert.ok(!stdout.includes('\u001B'));
  assert.deepEqual(await holdings(anna), [0, 0]);
  await treasurer.refused(['statement', saved('%PDF-1.7')], 'BAD_INPUT', /a PDF/);
  await assert.rejects(anna.session.statements.preview(fileOf(text)), { code: 'FORBIDDEN' });
});

test('named columns, an assigned payer and a member number serve on another device', async () => {
  const [anna, zoe] = [await reader(), await reader()];
  await founder.session.members.setMemberNumber(zoe.account, 'M-0077');
  const strange = (day) => `Nap;Küldő;Közlemény;Összeg\n${day};Gran;love;6,50\n${day};Z;m-77;6,50`;
  await treasurer.refused(['statement', saved(strange('2026-11-02'))], 'BAD_INPUT', /--columns.*4 “Összeg”/);
  const columns = ['--columns', 'date=1,payer=2,reference=3,amount=4'];
  await credit(strange('2026-11-02'), ...columns, '--assign', `2=${anna.account}`, '--remember');

  const { statements } = founder.session;
  const { rows } = await statements.credit(fileOf(strange('2026-12-02')));
  assert.deepEqual(
    rows.map(({ account, matchedBy }) => [account, matchedBy]),
    [
      [anna.account, 'payer'],
      [zoe.account, 'member number'],
    ],
  );
  assert.deepEqual(await holdings(anna), [2, 0]);
  assert.deepEqual(await statements.payers(), [{ account: anna.account, name: 'Reader', payers: 1 }]);
  await statements.forgetPayers(anna.account);
  assert.equal(outcomesOf(await credit(strange('2026-12-30'), '--dry-run')), 'unmatched credited');
});

test('two treasurers at once, and a run that is cut off, credit each payment once', async (t) => {
  const [anna, zoe] = [await reader(), await reader()];
  const cents = (member) => Array.from({ length: 40 }, () => fee(member, { amount: '0.01' }));
  const both = await Promise.all([credit(statementText(cents(anna))), credit(statementText(cents(anna)))]);
  assert.equal(both.flat().filter(({ outcome }) => outcome === 'credited').length, 40);
  assert.deepEqual(await holdings(anna), [0, 40]);

  const proxy = await startProxy(library.url);
  t.after(() => proxy.stop());
  let written = 0;
  proxy.intercept = async ({ name, forward }) => {
    if (name.startsWith('issueDeposit') && written++ === 0) await forward();
    return written > 0 ? CUT : undefined;
  };
  const cut = await treasurer.call(['statement', saved(statementText(cents(zoe))), '--json'], {
    env: { RAINFOREST_URL: proxy.url },
  });
  assert.equal(errorOf(cut).code, 'UNAVAILABLE');
  assert.match(outcomesOf(await credit(statementText(cents(zoe)))), /repeated/);
  assert.deepEqual(await holdings(zoe), [0, 40]);
});

test('a payment whose deposit was voided does not come back', async () => {
  const anna = await reader();
  const { statements, treasury } = founder.session;
  await statements.credit(csvStatement([fee(anna)]));
  await treasury.void((await treasury.deposits()).items[0].id);
  const [again] = (await statements.credit(csvStatement([fee(anna)]))).rows;
  assert.equal(again.outcome, 'repeated');
  assert.match(again.warning, /voided/);
  assert.equal(outcomesOf(await credit(camt({ text: anna.account }))), 'repeated');
  assert.equal((await anna.session.status()).subscribed, false);
});

test('under a committee, a payment past the allowance is left for a proposal', async () => {
  const [anna, colleague] = [await reader(), await appoint(library.url, founder, 'Colleague')];
  await form([founder, colleague], 2, { allowance: 1000 });
  const text = statementText([fee(anna), fee(anna, { day: '2026-12-03' })]);
  const { stdout } = await treasurer.refused(
    ['statement', saved(text)],
    'NEEDS_APPROVAL',
    /refused 1 payment/,
  );
  const rows = JSON.parse(stdout);
  assert.equal(outcomesOf(rows), 'credited skipped');
  const { account, amount, depositReference: reference } = rows[1];
  const change = { kind: 'deposit', account, amount, reference, buyMonths: true };
  assert.equal((await carry(change, founder, colleague)).state, 'done');
  assert.equal(outcomesOf(await credit(text)), 'repeated repeated');
  assert.deepEqual(await holdings(anna), [2, 0]);
});
