// A write commits, or is held up on its way, and its answer never comes. The tests move one clock, so they run in turn.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { stepId } from '@rainforest/client/testing';
import { fields, randomBytes } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { derive } from '@rainforest/protocol/symmetric';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';
import { addBook } from '../support/books.js';
import { MINUTE, movableClock } from '../support/clock.js';
import { errorOf, person } from '../support/command.js';
import { startGateway } from '../support/gateway.js';
import { CUT, hideSuccessOf, startProxy } from '../support/proxy.js';
import { actorOf, emptyProfile, found, join, PASSPHRASE, PRICE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let clock, library, founder, vault;
const proxies = [];
const hex = (bytes) => Buffer.from(bytes).toString('hex');

before(async () => {
  clock = await movableClock();
  library = await startLibrary(clock.server);
  founder = await found(library.url, library.setupCode);
  vault = memoryStore();
  await emptyProfile(library.url, vault).recover({ phrase: founder.phrase, passphrase: PASSPHRASE });
});
after(() => {
  for (const proxy of proxies) proxy.stop();
  return library.stop();
});

async function line() {
  proxies.push(await startProxy(library.url));
  return proxies.at(-1);
}

/** A device on a line of its own, and by default the founder's. */
async function device({ session } = founder, original = vault) {
  const [proxy, store] = [await line(), memoryStore()];
  for (const [name, text] of original.entries) await store.put(name, text);
  const entries = () => store.keys('action-');
  return {
    proxy,
    store,
    entries,
    session: await emptyProfile(proxy.url, store).resume(session.exportSecret()),
  };
}

async function readerOnDevice(amount) {
  const store = memoryStore();
  const reader = await join(library.url, { founder, amount, store });
  return { ...reader, ...(await device(reader, store)) };
}

async function loseAnswer({ proxy }, action, call) {
  hideSuccessOf(proxy, action);
  await assert.rejects(call, { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
}

/** Keeps a request from the library, and returns a function that lets it arrive after all. */
async function holdUp({ proxy }, action, call) {
  let arrive;
  proxy.intercept = ({ name, forward }) => (name === action ? ((arrive ??= forward), CUT) : undefined);
  await assert.rejects(call, { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  return arrive;
}

function refusedAfter(call, ending, what) {
  return assert.rejects(call, ({ code, message, earlier }) => {
    assert.deepEqual([code, earlier?.map((write) => write.ending)], ['EARLIER_ATTEMPT', [ending]], message);
    assert.match(message, what);
    return true;
  });
}

const monthsOf = async ({ account }) => (await founder.session.members.find(account)).paidThrough;

/** Each write that would count twice, with how often it has counted, on a device of its own. */
async function everyWrite(label, worth) {
  const { members, treasury, apiKeys } = founder.session;
  const [payer, other] = [await readerOnDevice(9000), await join(library.url, {})];
  const { account } = other;
  const logged = (event) => async () =>
    (await members.log()).items.filter((entry) => entry.event === event).length;
  const staff = async (action, what, call, count) => ({ ...(await device()), action, what, call, count });
  return Promise.all([
    staff(
      'issueDeposit',
      /deposit of \$7\.00/,
      (s, o) => s.treasury.deposit({ account, amount: 700, ...o }),
      async () => (await other.session.status()).balance / 700,
    ),
    staff(
      'issueGifts',
      /1 gift code/,
      (s, o) => s.treasury.gift({ amount: worth, ...o }),
      async () => (await treasury.gifts()).items.filter(({ amount }) => amount === worth).length,
    ),
    staff(
      'grantMonths',
      /grant of 1 month/,
      (s, o) => s.members.grantMonths(account, 1, o),
      () => monthsOf(other),
    ),
    staff(
      'createApiKey',
      /API key/,
      (s, o) => s.apiKeys.create(label, o),
      async () => (await apiKeys.list()).filter(({ name }) => name === label).length,
    ),
    staff(
      'offerRefund',
      /refund of \$1\.00/,
      (s, o) => s.treasury.offerRefund(account, 100, o),
      logged('refundOffered'),
    ),
    staff('invite', /invitation/, (s, o) => s.members.invite(o), logged('invited')),
    {
      ...payer,
      action: 'pay',
      what: /payment for 1 month/,
      call: (s, o) => s.subscribe(o),
      count: async () => (9000 - (await payer.session.status()).balance) / PRICE,
    },
  ]);
}

const each = (writes, act) => Promise.all(writes.map(act));

test('an equal call is a retry within the hour, is refused once after it, and is then new', async () => {
  const writes = await everyWrite('lapsing', 2001);
  const lose = (write) => loseAnswer(write, write.action, () => write.call(write.session));
  const assertCounts = (times) =>
    each(writes, async ({ action, count }) => assert.equal(await count(), times, action));
  await each(writes, lose);
  await clock.advance(55 * MINUTE);
  await each(writes, async ({ action, call, session }) =>
    assert.equal((await call(session)).repeated, true, action),
  );
  await assertCounts(1);

  await each(writes, lose);
  await clock.advance(61 * MINUTE);
  await each(writes, ({ call, session, what }) => refusedAfter(call(session), 'done', what));
  await assertCounts(2);
  await each(writes, async ({ action, call, session }) =>
    assert.equal((await call(session)).repeated, false, action),
  );
  await assertCounts(3);
  await each(writes, async ({ entries }) => assert.deepEqual(await entries(), []));
});

test('an idempotency key counts once, from any device and at any time, and for its own arguments only', async () => {
  const writes = await everyWrite('keyed', 2002);
  const keyOf = ({ action }) => ({ idempotencyKey: `order ${action}` });
  const first = await each(writes, (write) => write.call(write.session, keyOf(write)));
  const counts = await each(writes, ({ count }) => count());
  await clock.advance(600 * MINUTE);
  await each(writes, async (write, at) => {
    const { session } = write.phrase ? await device(write, write.store) : await device();
    const again = await write.call(session, keyOf(write));
    assert.deepEqual(
      [first[at].repeated, again.repeated, await write.count()],
      [false, true, counts[at]],
      write.action,
    );
    for (const secret of [0, 'key', 'code', 'deposit']) assert.equal(again[secret], first[at][secret]);
  });
  const { treasury } = founder.session;
  const reused = { code: 'BAD_INPUT', message: /idempotency key was used/ };
  await assert.rejects(treasury.gift({ amount: 2003, idempotencyKey: 'order issueGifts' }), reused);
  await assert.rejects(treasury.gift({ amount: 2002, idempotencyKey: 'order invite' }), reused);
  await assert.rejects(treasury.gift({ amount: 2002, idempotencyKey: ' ' }), { message: /1 to 255 bytes/ });
});

test('payments side by side count once for each key', async () => {
  const reader = await readerOnDevice(2 * PRICE);
  await Promise.all(
    ['a', 'b', 'a', 'b'].map((idempotencyKey) => reader.session.subscribe({ idempotencyKey })),
  );
  assert.deepEqual([(await reader.session.status()).balance, await monthsOf(reader)], [0, 2]);
});

test('a retry and a key are still known after she has replaced her keys', async () => {
  const reader = await readerOnDevice(9000);
  const keyed = { months: 2, idempotencyKey: 'before' };
  await reader.session.subscribe(keyed);
  await loseAnswer(reader, 'pay', () => reader.session.subscribe());
  const { session } = await emptyProfile(library.url, reader.store).replaceKeys(PASSPHRASE);
  assert.deepEqual(
    [(await session.subscribe()).repeated, (await session.subscribe(keyed)).repeated],
    [true, true],
  );
  assert.equal(await monthsOf(reader), 3);
});

test('a refusal ends the entry, and a retry that is refused shuts out the first request', async () => {
  const reader = await readerOnDevice(9000);
  const desk = await device();
  await assert.rejects(desk.session.members.moveMonths(reader.account, founder.account), {
    code: 'BAD_INPUT',
  });
  assert.deepEqual(await desk.entries(), []);

  const arrive = await holdUp(reader, 'pay', () => reader.session.subscribe());
  await assert.rejects(reader.session.subscribe({ maxPrice: 1 }), { code: 'PRICE_CHANGED' });
  await arrive();
  assert.deepEqual([await reader.entries(), await monthsOf(reader)], [[], 0]);
});

test('a retried move says so, and leaves the months that were bought since', async () => {
  const [from, to, desk] = [await readerOnDevice(9000), await join(library.url, {}), await device()];
  await from.session.subscribe({ months: 2 });
  const notices = [];
  const move = () =>
    desk.session.members.moveMonths(from.account, to.account, { onRepeat: (notice) => notices.push(notice) });
  await loseAnswer(desk, 'moveMonths', move);
  await from.session.subscribe();
  assert.deepEqual([await move(), await monthsOf(from), await monthsOf(to)], [2, 1, 2]);
  assert.match(notices.join(), /^This repeats the move of months/);
});

test('what she is told of a lost answer is final, and an equal act is then new', async () => {
  const [reader, desk] = [await join(library.url, {}), await device()];
  const { session, proxy } = desk;
  const grant = (months) => () => session.members.grantMonths(reader.account, months);
  await loseAnswer(desk, 'grantMonths', grant(1));
  await clock.advance(MINUTE);
  const arrive = await holdUp(desk, 'grantMonths', grant(10));
  await clock.advance(MINUTE);
  let batches = 0;
  proxy.intercept = ({ name }) => (name === 'issueGifts' && batches++ > 0 ? CUT : undefined);
  await assert.rejects(session.treasury.gift({ amount: 1, count: 101 }), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;

  const lost = await session.lostAnswers();
  assert.deepEqual(
    lost.map(({ ending }) => ending),
    ['done', 'notDone', 'partly'],
  );
  await arrive();
  assert.equal(await monthsOf(reader), 1);
  assert.deepEqual(await grant(1)(), { repeated: false });
  assert.equal(await monthsOf(reader), 2);
  assert.deepEqual(await session.lostAnswers(), lost);
  for (const { id } of lost) await session.dismissLostAnswer(id);
  assert.deepEqual(await desk.entries(), []);
  await assert.rejects(session.dismissLostAnswer('vault'), { code: 'BAD_INPUT' });
});

test('a write that another tab still waits for is not given up', async () => {
  const [reader, desk] = [await join(library.url, {}), await device()];
  let lost;
  desk.proxy.intercept = async ({ name }) => {
    if (name === 'grantMonths') lost = await desk.session.lostAnswers();
  };
  await desk.session.members.grantMonths(reader.account);
  assert.deepEqual([lost, await monthsOf(reader)], [[], 1]);
});

test('an undated entry stands in for nothing: it is told of if it was committed, and otherwise dropped', async () => {
  const [reader, desk, actor] = [
    await join(library.url, {}),
    await device(),
    await actorOf(library.url, founder.phrase),
  ];
  const { account } = reader;
  await desk.store.put(`action-${hex(randomBytes(16))}`, 'a damaged entry');
  async function leaveEntry(months, actionIdOf) {
    const id = randomBytes(16);
    const label = fields(
      'rainforest-journal-v1',
      JSON.stringify(['grantMonths', account.replace('-', ''), months]),
    );
    await desk.store.put(`action-${hex(derive(actor.keys.secret('journal'), label, 16))}-${hex(id)}`, '1');
    if (actionIdOf) await actor.enclave.write(actions.grantMonths, { account, months }, actionIdOf(id));
  }
  await leaveEntry(1, (id) => id);
  await leaveEntry(2);
  await leaveEntry(3, (id) => stepId(id, 0));
  await leaveEntry(4);
  await refusedAfter(desk.session.members.grantMonths(account, 1), 'done', /grant of 1 month/);
  await desk.session.members.grantMonths(account, 1);
  await desk.session.members.grantMonths(account, 2);
  const [{ what, at, ending }, ...others] = await desk.session.lostAnswers();
  assert.deepEqual([what, at, ending, others], ['an earlier grant of free months', null, 'done', []]);
  await desk.session.members.grantMonths(account, 3);
  assert.equal(await monthsOf(reader), 1 + 3 + 1 + 2 + 3);
});

test('the command says that a call is a retry, and names the earlier write when it comes too late', async () => {
  const proxy = await line();
  const clerk = person(() => proxy.url);
  await clerk.run(['recover'], { input: founder.phrase });
  async function lose(action, args) {
    hideSuccessOf(proxy, action);
    await clerk.refused(args, 'UNAVAILABLE', /./);
    proxy.intercept = undefined;
  }
  const referenced = ['deposit', founder.account, '5', '--reference', 'never lapses'];
  await lose('issueDeposit', referenced);
  await lose('issueGifts', ['gift', '31']);
  await lose('issueGifts', ['gift', '32']);
  const retry = await clerk.call(['gift', '31', '--json']);
  const { code } = (await founder.session.treasury.gifts()).items.find(({ amount }) => amount === 3100);
  assert.deepEqual([JSON.parse(retry.stdout), JSON.parse(retry.stderr).repeated], [[code], true]);

  await clock.advance(61 * MINUTE);
  const late = await clerk.refused(
    ['gift', '32'],
    'EARLIER_ATTEMPT',
    /1 gift code of \$32\.00, sent on .* It went through/,
  );
  assert.equal(errorOf(late).earlier[0].ending, 'done');
  assert.equal((await clerk.run(referenced)).repeated, true);
  const { key } = await founder.session.apiKeys.create('shop', { idempotencyKey: 'shop key' });
  const keyed = await clerk.call(['api-key', 'create', '--name', 'shop', '--idempotency-key', 'shop key']);
  assert.equal(keyed.stdout, `${key}\n`);
  assert.match(keyed.stderr, /^This repeats the API key “shop”/);
});

test('the gateway takes the call of a program that hung up for a retry, and says so', async (t) => {
  const proxy = await line();
  const gateway = await startGateway(proxy.url, founder.phrase);
  t.after(gateway.stop);
  const gift = (amount) => `mutation { codes: gift(amount: ${amount}) }`;
  const impatient = new AbortController();
  const answered = Promise.withResolvers();
  proxy.intercept = async ({ name, forward }) => {
    if (name !== 'issueGifts' || impatient.signal.aborted) return;
    await forward();
    impatient.abort();
    await answered.promise;
  };
  await assert.rejects(gateway.post(JSON.stringify({ query: gift(4100) }), undefined, impatient.signal));
  const { data, extensions } = await gateway.ask(gift(4100)).finally(answered.resolve);
  const made = (await founder.session.treasury.gifts()).items.filter(({ amount }) => amount === 4100);
  assert.deepEqual([data.codes, extensions.repeated[0].field], [made.map(({ code }) => code), 'codes']);

  hideSuccessOf(proxy, 'issueGifts');
  assert.equal((await gateway.ask(gift(4200))).errors[0].extensions.code, 'UNAVAILABLE');
  proxy.intercept = undefined;
  await clock.advance(61 * MINUTE);
  const { code, earlier } = (await gateway.ask(gift(4200))).errors[0].extensions;
  assert.deepEqual([code, earlier[0].ending], ['EARLIER_ATTEMPT', 'done']);

  await founder.session.treasury.deposit({ account: founder.account, amount: 5000 });
  const pay = async () =>
    (await gateway.ask('mutation { subscribe(idempotencyKey: "k") { monthsBought repeated } }')).data
      .subscribe;
  assert.deepEqual(
    [await pay(), await pay()],
    [
      { monthsBought: 1, repeated: false },
      { monthsBought: 0, repeated: true },
    ],
  );
});

test('the gateway keeps each field of a request until its answer has been sent', async (t) => {
  const proxy = await line();
  const gateway = await startGateway(proxy.url, founder.phrase);
  t.after(gateway.stop);
  const gifts = (a, b) => `mutation { a: gift(amount: ${a}) b: gift(amount: ${b}) }`;
  const made = async (worth) =>
    (await founder.session.treasury.gifts()).items
      .filter(({ amount }) => amount === worth)
      .map(({ code }) => code);
  async function hangUpDuringSecond(query, writesBefore) {
    const impatient = new AbortController();
    proxy.intercept = async ({ name, forward }) => {
      if (name !== 'issueGifts' || writesBefore-- !== 0) return;
      await forward();
      impatient.abort();
    };
    await assert.rejects(gateway.post(JSON.stringify({ query }), undefined, impatient.signal));
  }
  await hangUpDuringSecond(gifts(5100, 5200), 1);
  const resent = await gateway.ask(gifts(5100, 5200));
  assert.deepEqual({ a: await made(5100), b: await made(5200) }, resent.data);

  assert.equal((await gateway.ask(gifts(5300, 0))).data, null);
  const corrected = await gateway.ask(gifts(5300, 5400));
  assert.deepEqual(await made(5300), corrected.data.a);

  for (let sent = 0; sent < 2; sent++)
    assert.equal((await gateway.ask(gifts(5500, 5500))).extensions, undefined);
  assert.equal((await made(5500)).length, 4);
});

test('a refusal that did not reach the caller is given again', async () => {
  const [reader, desk] = [await join(library.url, {}), await device()];
  const grant = (options) => desk.session.members.grantMonths(reader.account, 1, options);
  await loseAnswer(desk, 'grantMonths', grant);
  await clock.advance(61 * MINUTE);
  await refusedAfter(grant({ delivered: Promise.resolve(false) }), 'done', /grant of 1 month/);
  await refusedAfter(grant(), 'done', /grant of 1 month/);
  assert.equal(await monthsOf(reader), 1);
});

test('a deposit whose reference was taken is never said to have gone through', async () => {
  const [{ account }, desk] = [await join(library.url, {}), await device()];
  await founder.session.treasury.deposit({ account, amount: 100, reference: 'taken' });
  const notices = [];
  const onRepeat = (notice) => notices.push(notice);
  const deposit = () => desk.session.treasury.deposit({ account, amount: 200, reference: 'taken', onRepeat });
  await loseAnswer(desk, 'issueDeposit', deposit);
  assert.equal((await deposit()).differs, true);
  assert.match(
    notices.join(),
    /^This repeats the deposit of \$2\.00 .* already recorded, so nothing was added\.$/,
  );
  await loseAnswer(desk, 'issueDeposit', deposit);
  assert.deepEqual(
    (await desk.session.lostAnswers()).map(({ ending }) => ending),
    ['referenceTaken'],
  );
});

test('a new month ends the time for a retry, except for the rotation that began it', async () => {
  const [reader, desk] = [await join(library.url, {}), await device()];
  const deposit = () => desk.session.treasury.deposit({ account: reader.account, amount: 300 });
  const rotate = () => desk.session.rotate({ early: true });
  const arrive = await holdUp(desk, 'issueDeposit', deposit);
  await loseAnswer(desk, 'startRotation', rotate);
  const { month, repeated } = await rotate();
  assert.deepEqual([month, repeated], [2, true]);
  await refusedAfter(deposit, 'notDone', /did not go through/);
  await arrive();
  assert.equal((await reader.session.status()).balance, 0);
});

test('a rotation that only finished an interrupted one ends no month when it is retried', async () => {
  await addBook(founder.session, 'On a shelf');
  for (const idempotencyKey of [undefined, 'finishing']) {
    const [colleague, desk] = [await device(), await device()];
    await loseAnswer(colleague, 'startRotation', () => colleague.session.rotate({ early: true }));
    const { month, lagging } = await founder.session.rotationPlan();
    assert.equal(lagging, 1);
    const rotate = () => desk.session.rotate({ early: true, idempotencyKey });
    // A shelf with arrivals is written anew, and after that it is updated.
    await loseAnswer(desk, idempotencyKey ? 'updateShelves' : 'writeShelf', rotate);
    const retried = await rotate();
    assert.deepEqual([retried.month, retried.repeated], [month, true]);
  }
});
