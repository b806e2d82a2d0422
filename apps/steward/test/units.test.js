import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CURRENCIES, denominationOf } from '@rainforest/protocol/currencies';
import { amountIn, moneyOf } from '../src/money.ts';
import { fromStripe, toStripe } from '../src/stripe/units.ts';

const sent = (amount, library) => toStripe(moneyOf(amount, library)).unit_amount;

test('amounts go to Stripe in its units, and come back the same', () => {
  for (const [library, ours, theirs] of [
    [denominationOf('USD'), 1000, 1000],
    [denominationOf('JPY'), 500, 500],
    [denominationOf('ISK'), 5, 500],
    [denominationOf('MGA'), 500_000, 5000],
    [denominationOf('KWD'), 5120, 5120],
    [denominationOf('HUF'), 1045, 1045],
    [denominationOf('TWD'), 80_045, 80_045],
    [{ currency: 'HUF', decimals: 0 }, 3000, 300_000],
  ]) {
    assert.equal(sent(ours, library), theirs, library.currency);
    assert.equal(amountIn(library, fromStripe(theirs, library.currency.toLowerCase())), ours);
  }
});

test('whole units of every currency but UGX survive the round trip', () => {
  for (const library of CURRENCIES.filter((code) => code !== 'UGX').map(denominationOf)) {
    const amount = 37 * 10 ** library.decimals;
    assert.equal(amountIn(library, fromStripe(sent(amount, library), library.currency)), amount);
  }
});

test('what Stripe cannot charge exactly is refused, and never rounded', () => {
  assert.throws(() => sent(5124, denominationOf('KWD')), /multiples of KWD\s0\.010/);
  assert.throws(() => sent(150, denominationOf('MGA')), /multiples of MGA\s1\./);
  assert.throws(() => sent(5000, denominationOf('UGX')), /two different units/);
  assert.throws(() => sent(3000, { currency: 'HUF', decimals: null }), /has yet to say/);
});
