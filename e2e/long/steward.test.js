// The steward as a program, on a real ledger. The tests build on each other.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { person } from '../support/command.js';
import { appoint, carry, form, settle } from '../support/committee.js';
import { reservePorts } from '../support/ports.js';
import { scratchPath } from '../support/scratch.js';
import { found, join, PRICE, signIn } from '../support/sdk.js';
import { findSecrets, placesOf } from '../support/search.js';
import { COMMAND, launch, launchLibrary, startLibrary } from '../support/server.js';
import { startStripe } from '../support/stripe.js';
import { until } from '../support/until.js';

const returnTo = 'https://library.example/account/';
let stripe, library, founder, staff, reader;

before(async () => {
  stripe = await startStripe();
  library = await startLibrary({ env: stripe.env, steward: true });
  founder = await found(library.url, library.setupCode);
  staff = founder.session;
  reader = await join(library.url, {});
});
after(() => (stripe.close(), library.stop()));

async function pay({ session }, amount) {
  const id = stripe.account.pay((await session.cards.checkout({ amount, returnTo })).url);
  return { id, ...(await session.cards.check()) };
}
async function standingOf({ session }) {
  const { paidThrough, balance } = await session.status();
  return [paidThrough, balance];
}

test('a new library has a steward in a process of its own, and only a treasurer gives it a key', async () => {
  assert.ok(await staff.steward.info());
  assert.notEqual(library.pids().steward, library.pids().api);
  assert.equal(await reader.session.cards.available(), null);
  await assert.rejects(reader.session.cards.connect({ key: stripe.key }), { code: 'FORBIDDEN' });
  await staff.cards.connect({ key: stripe.key, webhookSecret: stripe.webhookSecret });
  assert.deepEqual(await reader.session.cards.available(), { testMode: false, monthly: true });
  assert.deepEqual(findSecrets({ key: stripe.key }, placesOf(library, Buffer.alloc(0))), [
    'key in steward/cards.json',
  ]);
});

test('a card payment buys months, and a forged or stale event is refused', async () => {
  await pay(reader, 2 * PRICE + 50);
  assert.deepEqual(await standingOf(reader), [2, 50]);
  const event = stripe.account.events.at(-1);
  assert.equal(await stripe.deliver(library.webhook, event, { secret: 'whsec_other' }), 400);
  assert.equal(await stripe.deliver(library.webhook, event, { timestamp: 1_700_000_000 }), 400);
  assert.equal(await stripe.deliver(library.webhook, event), 200);
  assert.deepEqual(await standingOf(reader), [2, 50]);
});

test('a refund and a dispute reach the desk, and change nothing until a treasurer voids the payment', async () => {
  const { id } = await pay(reader, PRICE);
  stripe.account.refund(id, 300);
  stripe.account.dispute(id);
  await staff.cards.check();
  const incidents = await staff.treasury.incidents();
  const told = incidents.map(({ kind, amount, account }) => [kind, amount, account]).sort();
  assert.deepEqual(told, [
    ['dispute', PRICE, reader.account],
    ['refund', 300, reader.account],
  ]);
  assert.deepEqual(await standingOf(reader), [3, 50]);
  await staff.treasury.void(incidents[0].deposit);
  await staff.cards.check();
  assert.deepEqual(await standingOf(reader), [2, 50]);
});

test('a restored backup has its steward, which records what was paid since', async () => {
  const operator = person(() => library.url);
  const [file, data] = [scratchPath('library.backup'), scratchPath('restored')];
  await operator.run(['backup', '--data', library.data, '--out', file]);
  await pay(reader, PRICE);
  await library.stop();
  await operator.run(['restore', file, '--data', data]);
  library = await launchLibrary({ data, port: library.port, env: stripe.env, steward: true }).ready;
  await until(async () => (await standingOf(reader))[0] === 3);
});

test('a dismissed steward records nothing, and what was paid meanwhile counts once it is appointed again', async () => {
  const keys = () => readFileSync(joinPath(library.data, 'steward/keys.json'), 'utf8');
  const [first, firstKeys] = [await staff.steward.info(), keys()];
  const { url } = await reader.session.cards.checkout({ amount: PRICE, returnTo });
  await staff.steward.dismiss();
  stripe.account.pay(url);
  await stripe.deliver(library.webhook, stripe.account.events.at(-1));
  await assert.rejects(reader.session.cards.check(), { code: 'NOT_FOUND' });
  assert.deepEqual(await standingOf(reader), [3, 50]);

  await staff.steward.appoint();
  assert.notEqual((await staff.steward.info()).fingerprint, first.fingerprint);
  assert.notEqual(keys(), firstKeys);
  await reader.session.cards.check();
  assert.deepEqual(await standingOf(reader), [4, 50]);
});

let committee;

test('under a committee, a payment past the steward’s allowance waits as a proposal', async () => {
  const founding = { ...founder, session: await signIn(library.url, founder) };
  committee = [founding, await appoint(library.url, founder, 'Second')];
  await form(committee, 2, { stewardAllowance: PRICE + 500 });
  assert.equal((await pay(reader, PRICE)).waiting, 0);
  assert.equal((await pay(reader, PRICE)).waiting, 1);
  await reader.session.cards.check();
  assert.deepEqual(await standingOf(reader), [5, 50]);

  const open = (await staff.committee.proposals()).filter(({ isOpen }) => isOpen);
  assert.equal(open.length, 1);
  assert.match(open[0].summary, /9\.99/);
  for (const { session } of committee) await session.committee.approve(open[0].id);
  assert.equal((await settle(open[0].id, ...committee)).state, 'done');
  assert.equal((await reader.session.cards.check()).waiting, 0);
  assert.deepEqual(await standingOf(reader), [6, 50]);
});

test('a steward that runs apart from the server takes over, with the committee’s approval', async (t) => {
  const port = await reservePorts();
  const apart = launch(
    [COMMAND, 'steward', '--url', library.url, '--data', scratchPath('steward'), '--port', port],
    stripe.env,
  );
  apart.ready.catch(() => {});
  t.after(() => apart.stop());
  const [, fingerprint] = await apart.said(/Its fingerprint: (.+)\n/);
  await library.stop();
  const args = ['--steward-at', `http://127.0.0.1:${port}`];
  library = await launchLibrary({ data: library.data, port: library.port, args, steward: true }).ready;
  assert.equal(library.pids().steward, undefined);

  await assert.rejects(staff.steward.appoint(), { code: 'NEEDS_APPROVAL' });
  assert.equal((await carry({ kind: 'steward' }, ...committee)).state, 'done');
  assert.equal((await staff.steward.info()).fingerprint, fingerprint);
  await staff.changeOwedKeys();
  await staff.cards.connect({ key: stripe.key });
  await pay(reader, PRICE);
  assert.deepEqual(await standingOf(reader), [7, 50]);
});
