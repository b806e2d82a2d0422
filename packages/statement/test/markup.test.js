import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readStatement } from '../src/index.ts';
import { camt, camtDetail, fileOf, ofx } from './support.js';

const entriesOf = async (text) => (await readStatement(fileOf(text))).entries;

test('a batch in camt is parted into its payments, if they add up', async () => {
  const details =
    camtDetail({ amount: '6.5', payer: 'A', text: 'x' }) + camtDetail({ amount: '13', payer: 'B' });
  const parts = await entriesOf(camt({ amount: '19.50', details }));
  assert.deepEqual(
    parts.map(({ row, amount, payer, fault }) => [row, amount, payer, fault]),
    [
      [1, '6.5', 'A', undefined],
      [2, '13.0', 'B', undefined],
    ],
  );
  const [whole, ...rest] = await entriesOf(camt({ amount: '19.00', details }));
  assert.match(whole.fault, /do not add up/);
  assert.deepEqual(rest, []);
  const [unlisted] = await entriesOf(camt({ details: '<Btch><NbOfTxs>2</NbOfTxs></Btch>' }));
  assert.match(unlisted.fault, /does not list them/);
});

test('camt tells what is pending, reversed or unmarked, under any prefix', async () => {
  const text = camt({ status: '<Cd>PDNG</Cd>' }, { mark: 'DBIT', reversal: 'true' }, { mark: '' });
  const [pending, reversal, unmarked] = await entriesOf(text.replace(/<(\/?)(?=[A-Z])/g, '<$1ns2:'));
  assert.match(pending.fault, /PDNG/);
  assert.deepEqual([reversal.isDebit, reversal.isReversal], [true, true]);
  assert.match(unmarked.fault, /credit or a debit/);
});

test('OFX in SGML may have empty values, a decimal comma and a payer’s own marks', async () => {
  const entries = await entriesOf(
    ofx(
      { amount: '1,200', text: 'I <3 books & B&amp;B' },
      { amount: '-1,200.00', payer: 'B', more: '<CURRENCY><CURRATE>1<CURSYM>USD</CURRENCY>' },
      { more: '<ORIGCURRENCY><CURRATE>1<CURSYM>USD</ORIGCURRENCY>' },
    ),
  );
  assert.deepEqual(
    entries.map(({ amount, isDebit, currencies, payer, reference }) => [
      amount,
      isDebit,
      ...currencies,
      payer,
      reference,
    ]),
    [
      ['1.2000', false, 'EUR', '', 'I <3 books & B&B'],
      ['1200.00', true, 'USD', 'B', ''],
      ['6.50', false, 'EUR', '', ''],
    ],
  );
});

test('neither an entry of OFX nor its correction is taken', async () => {
  const [first, second] = await entriesOf(ofx({ id: '1' }, { id: '2', more: '<CORRECTFITID>1' }));
  assert.match(first.fault, /A later entry corrects it/);
  assert.match(second.fault, /corrects an earlier entry/);
});

test('markup that is cut short, too deep or of another kind is refused', async () => {
  await assert.rejects(entriesOf(ofx({}).slice(0, -50)), /breaks off/);
  await assert.rejects(entriesOf(camt({}).slice(0, -50)), /breaks off/);
  await assert.rejects(entriesOf(camt({ details: '<a>'.repeat(1000) })), /nested too deeply/);
  await assert.rejects(entriesOf('<html><body>Please sign in</body></html>'), /other kind of XML/);
});
