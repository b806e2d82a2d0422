import assert from 'node:assert/strict';
import { test } from 'node:test';
import { subscriptionEnd } from '@rainforest/client/keyless';
import { planRenewals } from '../src/renewals.ts';
import { DAY, FACTS } from './support/office.js';

test('she pays now only for what the first renewal would come too late for', () => {
  for (const [today, paidThrough, nextMonth, dueNow, from] of [
    ['01-20', 0, 1, 999, '02-12'],
    // The last ten days are free for a newcomer.
    ['02-10', 0, 2, 999, '03-12'],
    ['01-20', 1, 2, 0, '02-12'],
    ['02-11', 1, 2, 999, '03-12'],
    ['02-20', 1, 2, 999, '03-12'],
    ['01-20', 6, 7, 0, '07-12'],
  ]) {
    const plan = planRenewals(FACTS, { paidThrough, nextMonth }, Date.parse(`2027-${today}`));
    assert.deepEqual(plan, { dueNow, from: new Date(`2027-${from}T12:00Z`) });
  }
  const farAhead = { paidThrough: 25, nextMonth: 26 };
  assert.throws(() => planRenewals(FACTS, farAhead, Date.parse('2027-01-20')), /two years ahead/);
});

test('whatever day a library was founded on, each renewal comes 3 to 9 days before its due date', () => {
  for (let founded = Date.parse('2027-01-01T23:30Z'); founded < Date.parse('2028-04-01'); founded += DAY) {
    const foundedAt = new Date(founded).toISOString();
    const dueAt = subscriptionEnd({ foundedAt, dueAt: foundedAt, month: 0 }, 1).toISOString();
    const facts = { ...FACTS, foundedAt, dueAt };
    const { from: renewal } = planRenewals(facts, { paidThrough: 0, nextMonth: 1 }, founded);
    for (let month = 1; month <= 14; month++, renewal.setUTCMonth(renewal.getUTCMonth() + 1)) {
      const lead = (subscriptionEnd(facts, month) - renewal) / DAY;
      assert.ok(lead >= 3 && lead <= 9, `${foundedAt}, month ${month}: ${lead} days`);
    }
  }
});
