import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CURRENCIES, denominationOf, storedDenomination } from '@rainforest/protocol/currencies';
import { formatAmount, parseAmount, plainAmount } from '../src/billing/money.ts';
import { priceOf, subscriptionEnd } from '../src/billing/months.ts';

test('an amount is read as people write it', () => {
  const cases = {
    USD: {
      9.99: 999,
      '9,99': 999,
      9.9: 990,
      10: 1000,
      '10.': 1000,
      '.5': 50,
      0: 0,
      ' $9.99 ': 999,
      '9.99 usd': 999,
      '1,234.56': 123456,
      '1,234,567': 123456700,
      '0.990': 99,
      '９.９９': 999,
      19.99: 1999,
      21474836.47: 2 ** 31 - 1,
    },
    EUR: { '1.234,56 €': 123456, '1\u202F234,5': 123450, '€ 5': 500 },
    CHF: { '1’234.50': 123450 },
    INR: { '₹1,23,456.00': 12345600 },
    JPY: { '¥1,000': 1000, 500: 500 },
    KWD: { 1.234: 1234 },
  };
  for (const [currency, amounts] of Object.entries(cases)) {
    for (const [text, amount] of Object.entries(amounts))
      assert.equal(parseAmount(text, currency), amount, text);
  }
});

test('an amount that is unclear is refused with the cause', () => {
  const cases = { '1,000': /ambiguous/, 1.234: /ambiguous/, 9.9999: /more decimals/, 21474836.48: /at most/ };
  for (const text of ['', '.', 'ten', '-5', '1e3', '€5', '1.2.3', '1,2,3', '1.234.56', '0x10', '5 5']) {
    cases[text] = /not an amount/;
  }
  for (const [text, message] of Object.entries(cases))
    assert.throws(() => parseAmount(text, 'USD'), { message }, text);
  assert.throws(() => parseAmount('1.5', 'JPY'), /more decimals/);
  assert.throws(() => parseAmount('1', 'dollars'), /ISO 4217/);
});

test('what is formatted reads back', () => {
  for (const [currency, locale] of [
    ['USD', 'en-US'],
    ['EUR', 'de'],
    ['EUR', 'fr'],
    ['JPY', 'ja'],
  ]) {
    for (let amount = 0; amount < 2 ** 31; amount = amount * 7 + 3) {
      assert.equal(parseAmount(formatAmount(amount, currency, locale), currency), amount);
    }
  }
});

test('decimals are those of ISO 4217, whatever this device would say', () => {
  // An older library stores none, so a new table must not change them unnoticed.
  const having = (digits) => CURRENCIES.filter((code) => denominationOf(code).decimals === digits).join(' ');
  assert.equal(having(0), 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF');
  assert.equal(having(3), 'BHD IQD JOD KWD LYD OMR TND');
  assert.equal([having(1), having(4)].join(), ',CLF UYW');
  assert.equal(parseAmount('2000', denominationOf('HUF')), 200_000);
  assert.match(formatAmount(1500, denominationOf('IQD'), 'en'), /IQD\s1\.500$/);
  assert.equal(parseAmount('2000', { currency: 'HUF', decimals: 0 }), 2000);
  assert.throws(() => parseAmount('2000', 'HUF'), /library’s facts/);
  assert.throws(() => denominationOf('ABC'), /ISO 4217/);
});

test('a library that stores no decimals is asked wherever this device differs from the standard', () => {
  for (const currency of Intl.supportedValuesOf('currency')) {
    const here = new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions();
    assert.ok(
      [null, here.maximumFractionDigits].includes(storedDenomination({ currency }).decimals),
      currency,
    );
  }
  assert.deepEqual(
    ['USD', 'JPY', 'HRK', 'RSD'].map((currency) => storedDenomination({ currency }).decimals),
    [2, 0, 2, null],
  );
  const unsettled = storedDenomination({ currency: 'HUF' });
  assert.match(formatAmount(2000, unsettled, 'en'), /^HUF\s2,000 or HUF\s20\.00$/);
  assert.throws(() => parseAmount('2000', unsettled), /rainforest decimals/);
  assert.throws(() => plainAmount(2000, unsettled), /rainforest decimals/);
});

test('a plan never costs more than its months', () => {
  const plans = [
    { months: 3, price: 4000 },
    { months: 12, price: 9000 },
  ];
  assert.deepEqual(
    [2, 3, 12].map((months) => priceOf({ price: 1000, plans }, months)),
    [2000, 3000, 9000],
  );
});

test('a subscription ends on the founding day, or the last day of a shorter month', () => {
  const facts = { month: 1, foundedAt: '2027-01-31T12:00:00Z', dueAt: '2027-02-28T12:00:00Z' };
  assert.deepEqual(
    [1, 2, 3, 13].map((month) => subscriptionEnd(facts, month).toISOString().slice(0, 13)),
    ['2027-02-28T12', '2027-03-31T12', '2027-04-30T12', '2028-02-29T12'],
  );
});
