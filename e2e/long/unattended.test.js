// A press of 200 members lives through 14 months, in which its staff do nothing but credit a statement.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addBook, assertReads } from '../support/books.js';
import { DAY, HOUR, MINUTE, movableClock } from '../support/clock.js';
import { PressModel } from '../support/press-model.js';
import { found, join, PRICE } from '../support/sdk.js';
import { launchLibrary, startLibrary } from '../support/server.js';
import { csvStatement } from '../support/statements.js';
import { startStripe } from '../support/stripe.js';
import { until } from '../support/until.js';

const MEMBERS = 200;
const MONTHS = 14;
const PLANS = [{ months: 12, price: 9900 }];
const HABITS = ['monthly card', 'card now and then', 'standing order', 'bank now and then', 'small sums'];
const AMOUNTS = [PRICE, 1000, 2500, 3 * PRICE, 9900, 11_000, 30_000, 500];
const returnTo = 'https://library.example/account/';

let state = 16;
const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;

test('a library that nobody touches takes its money and turns its months', async (t) => {
  const clock = await movableClock();
  const stripe = await startStripe({ now: clock.now });
  const serving = { ...clock.server, env: { ...clock.env, ...stripe.env }, steward: true };
  let library = await startLibrary(serving);
  t.after(() => (stripe.close(), library.stop()));
  const { session: staff } = await found(library.url, library.setupCode);
  const book = await addBook(staff, 'Lantern Moss');
  await staff.updateSettings({ plans: PLANS });
  await staff.cards.connect({ key: stripe.key, webhookSecret: stripe.webhookSecret });
  stripe.isDisorderly = true;

  const model = new PressModel({ price: PRICE, plans: PLANS });
  model.join(staff.account);
  const members = [];
  for (let place = 0; place < MEMBERS; place++) {
    members.push({ ...(await join(library.url, { name: `Reader ${place}` })), habit: HABITS[place % 5] });
    model.join(members[place].account);
  }
  const whose = (habit) => members.filter((member) => member.habit === habit);
  const facts = () => until(async () => (await staff.status()).library);
  const { foundedAt } = await facts();
  let dueAt = Date.parse((await facts()).dueAt);
  const timeLeft = () => dueAt - clock.now();

  let charged = 0;
  function modelCards() {
    stripe.account.renew();
    for (const { account, amount } of stripe.account.payments.slice(charged))
      model.receive(account, amount, timeLeft());
    charged = stripe.account.payments.length;
  }

  /** Moves the clock, and waits until the steward has asked Stripe by itself and recorded all that it heard. */
  async function passTo(time, meanwhile) {
    await clock.moveTo(time);
    modelCards();
    await meanwhile?.();
    await until(async () => {
      const { waiting, trouble, stripe: connection } = await staff.cards.report();
      return waiting === 0 && !trouble && Date.parse(connection.askedAt) >= time;
    });
  }

  async function awaitNextMonth() {
    model.turnMonth();
    await until(async () => (await facts()).month >= model.month && !(await staff.cards.report()).trouble);
    dueAt = Date.parse((await facts()).dueAt);
  }

  async function payByCard(member, order) {
    stripe.account.pay((await member.session.cards.checkout({ ...order, returnTo })).url);
  }

  let delivered = 0;
  /** Each twice, and in no order. */
  async function deliverWebhooks() {
    const events = stripe.account.events.slice(delivered).flatMap((event) => [event, event]);
    delivered = stripe.account.events.length;
    while (events.length > 0)
      assert.equal(await stripe.deliver(library.webhook, events.splice(below(events.length), 1)[0]), 200);
  }

  let kills = 0;
  /** Just after it has recorded the first of many payments. */
  async function killSteward(latest) {
    await until(async () => (await staff.treasury.deposits()).items[0].id !== latest);
    process.kill(library.pids().steward, 'SIGKILL');
    kills++;
  }

  let lastRows = [];
  /** Each statement repeats the one before. */
  async function creditStatement() {
    const day = new Date(clock.now()).toISOString().slice(0, 10);
    const transfers = [
      ...whose('standing order').map((member) => [member, PRICE]),
      ...whose('bank now and then').flatMap((member) => (below(4) ? [] : [[member, AMOUNTS[below(8)]]])),
      ...whose('small sums').flatMap((member) => (below(3) ? [] : [[member, 600]])),
    ];
    const rows = transfers.map(([{ account }, amount]) => {
      return { day, text: `Library ${account}`, amount: (amount / 100).toFixed(2) };
    });
    const report = await staff.statements.credit(csvStatement([...lastRows, ...rows]));
    const expected = [...lastRows.map(() => 'repeated'), ...rows.map(() => 'credited')];
    assert.deepEqual(
      report.rows.map(({ outcome }) => outcome),
      expected,
    );
    for (const [{ account }, amount] of transfers) model.receive(account, amount, timeLeft());
    lastRows = rows;
  }

  async function assertMatchesModel() {
    const statuses = new Map([[staff.account, { balance: 0, paidThrough: 0 }]]);
    for (const { account, session } of members) {
      const { balance, paidThrough, month } = await session.status();
      assert.equal(month, model.month);
      statuses.set(account, { balance, paidThrough });
    }
    assert.deepEqual(statuses, model.members);
    assert.deepEqual((await staff.members.overview()).months, model.months);
    const { paidIn, owed } = await staff.treasury.totals();
    assert.deepEqual({ paidIn, owed }, { paidIn: model.paidIn, owed: model.owed });
  }

  async function switchOffForTwoMonths() {
    await library.stop();
    await clock.advance(62 * DAY);
    modelCards();
    library = await launchLibrary({ ...serving, data: library.data, port: library.port }).ready;
    await awaitNextMonth();
    await passTo(clock.now() + HOUR);
    assert.equal((await facts()).month, model.month, 'the outage ends one month, and no more');
    delivered = stripe.account.events.length;
  }

  for (const member of whose('monthly card')) await payByCard(member, { monthly: true });
  await passTo(clock.now() + 11 * MINUTE);

  const end = new Date(foundedAt).setUTCMonth(new Date(foundedAt).getUTCMonth() + MONTHS);
  while (clock.now() < end) {
    for (const member of whose('card now and then'))
      if (below(5) === 0) await payByCard(member, { amount: AMOUNTS[below(8)] });
    await passTo(clock.now() + DAY, model.month % 2 === 0 ? deliverWebhooks : undefined);
    await creditStatement();
    for (const { account, session } of whose('small sums').slice(0, 8)) {
      if (model.members.get(account).balance < PRICE) continue;
      await session.subscribe();
      model.subscribe(account, 1, timeLeft());
    }
    if (model.month === 6) {
      await switchOffForTwoMonths();
    } else {
      const [{ id: latest }] = (await staff.treasury.deposits()).items;
      await passTo(dueAt - HOUR, model.month % 4 === 1 ? () => killSteward(latest) : undefined);
      await clock.moveTo(dueAt + MINUTE);
      await awaitNextMonth();
    }
    if (model.month % 4 === 3) await assertMatchesModel();
  }

  await assertMatchesModel();
  assert.deepEqual(await staff.treasury.incidents(), []);
  for (const { account } of whose('monthly card'))
    assert.ok(model.members.get(account).paidThrough >= model.month, 'nobody who pays monthly has lapsed');
  await until(() => assertReads(whose('monthly card')[0].session, book).then(() => true));
  const lapsed = members.find(({ account }) => model.members.get(account).paidThrough < model.month);
  await assert.rejects(lapsed.session.openBook(book.id), { code: 'NOT_SUBSCRIBED' });
  t.diagnostic(
    `${model.month - 1} rotations, ${charged} card payments, ${kills} kills, ${model.paidIn} paid in`,
  );
});
