import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { DAY, openOffice, RETURN_TO } from './support/office.js';

const running = (stripe) => stripe.account.all('subscriptions').filter(({ status }) => status !== 'canceled');

test('a monthly payment renews before each due date, until she cancels it', async (t) => {
  const { stripe, checkout, ask, check, later } = await openOffice(t);
  const { url, ...terms } = await checkout('ann', { monthly: true });
  assert.deepEqual(terms, { dueNow: 999, firstRenewalAt: '2027-02-12T12:00:00.000Z' });
  assert.equal(stripe.account.checkoutAt(url).success_url, `${RETURN_TO}?card=paid`);
  stripe.account.pay(url);
  await check();
  assert.equal(await ask('bea', { ask: 'subscription' }), null);
  await ask('bea', { ask: 'cancelSubscription' });
  await later(30 * DAY);
  stripe.account.declined.add('ann');
  await later(30 * DAY);
  const overdue = { amount: 999, nextChargeAt: '2027-04-12T12:00:00.000Z', overdue: true };
  assert.deepEqual(await ask('ann', { ask: 'subscription' }), overdue);
  stripe.account.declined.clear();
  for (let click = 0; click < 2; click++) await ask('ann', { ask: 'cancelSubscription' });
  await later(90 * DAY);
  assert.equal(await ask('ann', { ask: 'subscription' }), null);
  assert.equal(stripe.account.payments.length, 2);
});

test('two tabs cannot start two monthly payments', async (t) => {
  const { stripe, checkout } = await openOffice(t);
  const others = await checkout('bea', { monthly: true });
  const [first, second] = await Promise.all([1, 2].map(() => checkout('ann', { monthly: true })));
  assert.throws(() => stripe.account.pay(first.url), /has ended/);
  for (const { url } of [second, others]) stripe.account.pay(url);
  await assert.rejects(checkout('ann', { monthly: true }), { code: 'CONFLICT' });
});

test('a closed account’s monthly payment is cancelled before it is charged again', async (t) => {
  const { stripe, ledger, pay, later } = await openOffice(t);
  for (const account of ['ann', 'bea']) await pay(account, { monthly: true });
  ledger.closed.add('ann');
  await later(DAY);
  assert.deepEqual(
    running(stripe).map(({ metadata }) => metadata.rainforest_account),
    ['bea'],
  );
});

test('a bad order is refused with its cause', async (t) => {
  const { ledger, checkout } = await openOffice(t);
  ledger.state.paymentsBuyMonths = false;
  for (const [order, message] of [
    [{ amount: 0 }, /more than nothing/],
    [{ amount: 9.99 }, /whole number/],
    [{ amount: '999' }, /amount/],
    [{ amount: 10 }, /Stripe refused: .* smallest charge/],
    [{ amount: 999, monthly: true }, /either/],
    [{}, /either/],
    [{ amount: 999, returnTo: 'javascript:void 0' }, /returnTo: it must start with http/],
    [{ monthly: true }, /only single payments/],
  ])
    await assert.rejects(checkout('ann', order), { code: 'BAD_INPUT', message });
});

test('only a treasurer handles the key, and only staff see the report', async (t) => {
  const { stripe, ask } = await openOffice(t);
  const forbidden = { code: 'FORBIDDEN' };
  for (const roles of [['reader'], ['librarian']]) {
    await assert.rejects(ask('ann', { ask: 'connect', keys: { key: stripe.key } }, roles), forbidden);
    await assert.rejects(ask('ann', { ask: 'disconnect', cancelSubscriptions: true }, roles), forbidden);
  }
  await assert.rejects(ask('ann', { ask: 'report' }), forbidden);
  const report = await ask('ann', { ask: 'report' }, ['librarian']);
  assert.equal(report.stripe.keyEnding, stripe.key.slice(-4));
  assert.ok(!JSON.stringify(report).includes(stripe.key.slice(-8)));
});

test('a wrong key is named as such without being quoted, and the old one stays', async (t) => {
  const { stripe, asTreasurer, ask, check } = await openOffice(t);
  for (const [keys, cause] of [
    [{ key: 'pk_live_secret' }, /publishable/],
    [{ key: 'secret' }, /starts with sk_live_/],
    [{ key: 'sk_live_secret' }, /does not accept/],
    [{ key: stripe.testKey }, /test key/],
    [{ key: stripe.key, testMode: true }, /live key/],
    [{ key: stripe.key, webhookSecret: 'hush' }, /whsec_/],
  ]) {
    const { message } = await asTreasurer({ ask: 'connect', keys }).then(assert.fail, (error) => error);
    assert.match(message, cause);
    assert.ok(!message.includes(keys.key));
  }
  assert.deepEqual(await ask('ann', { ask: 'available' }), { testMode: false, monthly: true });
  await asTreasurer({ ask: 'connect', keys: { key: ` ${stripe.testKey}\n`, testMode: true } });
  await check();
  assert.equal((await ask('ann', { ask: 'available' })).testMode, true);
});

test('disconnecting leaves nobody being charged, loses no payment, and erases the key', async (t) => {
  const { stripe, ledger, file, pay, ask, asTreasurer, office, taken } = await openOffice(t);
  await pay('ann', { monthly: true });
  assert.equal(statSync(file).mode & 0o077, 0);
  await assert.rejects(asTreasurer({ ask: 'disconnect', cancelSubscriptions: false }), { code: 'CONFLICT' });
  await asTreasurer({ ask: 'disconnect', cancelSubscriptions: true });
  await office.round();
  assert.deepEqual([running(stripe), ledger.deposits], [[], taken()]);
  assert.equal(await ask('ann', { ask: 'available' }), null);
  assert.ok(!readFileSync(file, 'utf8').includes(stripe.key));
});

test('a key that Stripe has withdrawn is reported, and can be replaced or forgotten', async (t) => {
  const { stripe, pay, ask, asTreasurer, later, check, office } = await openOffice(t);
  await pay('ann', { monthly: true });
  await check();
  stripe.key += 'new';
  await later(DAY);
  assert.match(office.report().trouble, /does not accept/);
  await asTreasurer({ ask: 'connect', keys: { key: stripe.key } });
  await check();
  assert.equal((await ask('ann', { ask: 'subscription' })).amount, 999);
  stripe.key += 'er';
  await asTreasurer({ ask: 'disconnect', cancelSubscriptions: false });
  assert.deepEqual(office.report(), { stripe: null, waiting: 0, trouble: null });
});
