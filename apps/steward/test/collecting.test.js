import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RainforestError } from '@rainforest/protocol/errors';
import { DAY, openOffice } from './support/office.js';

const MINUTE = 60_000;

test('each payment is recorded once, though its events come twice, backwards, and by webhook too', async (t) => {
  const { stripe, ledger, pay, check, deliver, taken } = await openOffice(t);
  stripe.isDisorderly = true;
  await pay('ann', { amount: 2500 });
  await pay('bea', { monthly: true });
  await pay('ann', { amount: 2500 });
  for (const event of [...stripe.account.events, ...stripe.account.events].reverse()) await deliver(event);
  await Promise.all([check(), check()]);
  assert.deepEqual(ledger.deposits, taken());
  assert.equal(ledger.deeds.length, 3);
});

test('a forged or stale event is refused, and a signed one cannot alter an amount or invent a payment', async (t) => {
  const { stripe, ledger, pay, deliver, office } = await openOffice(t);
  const id = await pay('ann', { amount: 999 });
  const [event] = stripe.account.events;
  const refusal = { code: 'BAD_INPUT', message: /did not sign/ };
  await assert.rejects(deliver(event, { secret: 'whsec_another' }), refusal);
  await assert.rejects(deliver(event, { timestamp: Date.now() / 1000 - 301 }), refusal);
  await assert.rejects(office.till.takeDelivery(Buffer.from(JSON.stringify(event)), {}), refusal);
  const altered = (fields) => ({ ...event, data: { object: { ...event.data.object, ...fields } } });
  await deliver(altered({ id: 'cs_invented', payment_intent: 'pi_invented' }));
  await office.round();
  assert.equal(ledger.deposits.size, 0);
  await deliver(altered({ amount_total: 99_900 }));
  await office.round();
  assert.deepEqual([...ledger.deposits], [[id, { account: 'ann', amount: 999 }]]);
});

test('a payment that the bank has yet to confirm counts only once it has', async (t) => {
  const { stripe, ledger, checkout, check } = await openOffice(t);
  const { url } = await checkout('ann', { amount: 999 });
  stripe.account.pay(url, { delayed: true });
  await check();
  assert.equal(ledger.deposits.size, 0);
  stripe.account.settle(url);
  await check();
  assert.equal(ledger.deposits.size, 1);
});

test('an event that finds the ledger down outlives a crash, and is recorded even without Stripe', async (t) => {
  const world = await openOffice(t);
  const { stripe, ledger } = world;
  await world.pay('ann', { amount: 999 });
  ledger.isDown = true;
  await world.deliver(stripe.account.events[0]);
  await world.office.round();
  assert.equal(world.office.report().waiting, 1);
  assert.match(world.office.report().trouble, /unreachable/);
  await world.restart();
  [ledger.isDown, stripe.isDown] = [false, true];
  await world.office.round();
  assert.deepEqual(ledger.deposits, world.taken());
  assert.match(world.office.report().trouble, /Stripe does not answer/);
  stripe.isDown = false;
  await world.office.round();
  assert.equal(world.office.report().trouble, null);
});

test('after an outage that outlasts Stripe’s events, every payment comes in before the month turns', async (t) => {
  const world = await openOffice(t);
  const { stripe, ledger } = world;
  await world.pay('ann', { monthly: true });
  const refund = stripe.account.refund(await world.pay('bea', { amount: 999 }), 500);
  t.mock.timers.tick(100 * DAY);
  await world.restart();
  await world.office.round();
  assert.equal(ledger.deposits.size, 5);
  assert.deepEqual(ledger.deposits, world.taken());
  assert.equal(ledger.deeds.indexOf('rotated'), 5);
  assert.deepEqual([...ledger.incidents.keys()], [refund]);
  assert.equal((await world.ask('ann', { ask: 'subscription' })).amount, 999);
});

test('an event that enters the list days late is found all the same', async (t) => {
  const { stripe, ledger, pay, later, taken } = await openOffice(t);
  await pay('ann', { amount: 999 });
  const late = stripe.account.events.pop();
  await later(3 * DAY);
  await pay('bea', { amount: 999 });
  await later(DAY);
  stripe.account.events.unshift(late);
  await later(20 * DAY);
  assert.deepEqual(ledger.deposits, taken());
});

test('a ledger that went back to a backup gets the payments and refunds since', async (t) => {
  const { stripe, ledger, pay, check, later, taken } = await openOffice(t);
  await pay('ann', { amount: 999 });
  await check();
  const backup = new Map(ledger.deposits);
  stripe.account.refund(await pay('bea', { amount: 1500 }));
  await later(DAY);
  await pay('cat', { amount: 700 });
  await later(DAY);
  Object.assign(ledger, { deposits: backup, incidents: new Map() });
  await later(10 * MINUTE);
  assert.deepEqual(ledger.deposits, taken());
  assert.equal(ledger.incidents.size, 1);
});

test('refunds and disputes reach the desk with their payment, whether single or monthly', async (t) => {
  const { stripe, ledger, pay, check } = await openOffice(t);
  const [single, monthly] = [await pay('ann', { amount: 2500 }), await pay('bea', { monthly: true })];
  const [refund, dispute] = [stripe.account.refund(single, 1000), stripe.account.dispute(monthly)];
  await check();
  assert.deepEqual(Object.fromEntries(ledger.incidents), {
    [refund]: { kind: 'refund', account: 'ann', paymentId: single, amount: 1000, reference: refund },
    [dispute]: { kind: 'dispute', account: 'bea', paymentId: monthly, amount: 999, reference: dispute },
  });
});

test('what the same Stripe account sells for another library is passed over', async (t) => {
  const { stripe, ledger, checkout, check } = await openOffice(t);
  const { url } = await checkout('ann', { amount: 999 });
  stripe.account.checkoutAt(url).metadata.rainforest_library = 'library-2';
  stripe.account.refund(stripe.account.pay(url));
  await check();
  assert.deepEqual([ledger.deposits.size, ledger.incidents.size], [0, 0]);
});

test('a payment waits for the committee, or past a refusal, and holds up no other', async (t) => {
  const { ledger, pay, check, office, taken } = await openOffice(t);
  ledger.outcomes.set('ann', 'proposed').set('bea', new RainforestError('CONFLICT', 'A key is owed.'));
  for (const account of ['ann', 'bea', 'cat']) await pay(account, { amount: 999 });
  assert.deepEqual([await check('ann'), await check('cat')], [{ waiting: 1 }, { waiting: 0 }]);
  assert.deepEqual([office.report().waiting, office.report().trouble], [2, 'A key is owed.']);
  ledger.outcomes.clear();
  await office.round();
  assert.deepEqual(ledger.deposits, taken());
});

test('money that can never be credited is reported once, with its amount', async (t) => {
  const { ledger, pay, check, later, office } = await openOffice(t);
  const [closed, declined] = [await pay('ann', { amount: 999 }), await pay('bea', { amount: 1200 })];
  ledger.closed.add('ann');
  ledger.outcomes.set('bea', 'declined');
  await check();
  const foreign = await pay('cat', { amount: 500 });
  ledger.state.currency = 'EUR';
  await check();
  assert.deepEqual(
    [...ledger.incidents.values()].map(({ kind, amount, reference }) => [kind, amount, reference]),
    [
      ['uncredited', 999, closed],
      ['uncredited', 1200, declined],
      ['uncredited', 0, `${foreign} ($5.00)`],
    ],
  );
  ledger.incidents.clear();
  await later(21 * DAY);
  assert.deepEqual([ledger.incidents.size, ledger.deposits.size, office.report().waiting], [0, 0, 0]);
});

test('an idle hour costs six requests to Stripe', async (t) => {
  const { stripe, pay, check, later } = await openOffice(t);
  await pay('ann', { amount: 999 });
  await check();
  stripe.requests.length = 0;
  for (let minute = 0; minute < 60; minute++) await later(MINUTE);
  assert.deepEqual(stripe.requests, Array(6).fill('GET /v1/events'));
});

test('the month turns while Stripe is down', async (t) => {
  const { stripe, ledger, later } = await openOffice(t);
  stripe.isDown = true;
  await later(31 * DAY);
  assert.equal(ledger.state.month, 2);
});

test('a payment that is refunded while it waits for the committee is never credited', async (t) => {
  const { stripe, ledger, pay, check } = await openOffice(t);
  ledger.outcomes.set('ann', 'proposed');
  const payment = await pay('ann', { amount: 999 });
  await check();
  stripe.account.refund(payment);
  await check();
  ledger.outcomes.clear();
  assert.deepEqual(await check('ann'), { waiting: 0 });
  assert.deepEqual([ledger.deposits.size, ledger.incidents.get(payment).kind], [0, 'uncredited']);
});

test('a reader who has paid and closed Stripe’s page is credited before she is offered cards again', async (t) => {
  const { stripe, ledger, pay, ask, taken } = await openOffice(t);
  await pay('ann', { amount: 999 });
  const asked = stripe.requests.length;
  await ask('bea', { ask: 'available' });
  assert.equal(stripe.requests.length, asked);
  await ask('ann', { ask: 'available' });
  assert.deepEqual(ledger.deposits, taken());
});
