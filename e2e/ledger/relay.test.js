// The API is not trusted. These tests put a dishonest relay in its place, on the real ledger.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { create, toBinary } from '@bufbuild/protobuf';
import { makeEpub } from '@rainforest/ebook/testing';
import { randomBytes } from '@rainforest/protocol/bytes';
import { actions, sealRequest } from '@rainforest/protocol/channel';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';
import { bookFile } from '../support/books.js';
import { connectAsRelay } from '../support/direct-ledger.js';
import { CUT, hideSuccessOf, startProxy } from '../support/proxy.js';
import { actorOf, emptyProfile, found, join, PASSPHRASE, PRICE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let library, proxy, relay, founder, book;

before(async () => {
  library = await startLibrary();
  [proxy, relay] = await Promise.all([startProxy(library.url), connectAsRelay(library)]);
  founder = await found(proxy.url, library.setupCode);
  [book] = await founder.session.books.add([bookFile('book.epub', await makeEpub())]);
});
afterEach(() => (proxy.intercept = undefined));
after(() => {
  relay.close();
  proxy.stop();
  return library.stop();
});

function seal(actor, action, request, { signer = actor.keys, actionId } = {}) {
  return sealRequest(
    { libraryId: actor.library.id, requestKey: actor.library.requestKey },
    {
      function: action.localName,
      arguments: toBinary(action.input, create(action.input, request)),
      actionId,
      expiresAt: actor.enclave.now() + 60,
    },
    [signer],
  );
}

function mutate(actor, name, sealed) {
  const request = Buffer.from(sealed).toString('base64');
  return actor.server.graphql(`mutation ($request: Base64!) { reply: ${name}(request: $request) }`, {
    request,
  });
}

async function assertAccount({ session }, balance, paidThrough) {
  const status = await session.status();
  assert.deepEqual([status.balance, status.paidThrough], [balance, paidThrough]);
}

test('a payment whose commit the relay drops gets no seed', async () => {
  const reader = await join(proxy.url, { founder, amount: 5000 });
  const actor = await actorOf(library.url, reader.phrase);
  const inSameBatch = [];
  proxy.intercept = async ({ name, sealed }) => {
    if (name !== 'pay') return undefined;
    // The reader is in league with the relay, and asks for the seed right behind her payment.
    const ask = await seal(actor, actions.getAccess, {});
    const { dispositions, endorsement } = await relay.enclave.invoke([sealed, ask.sealed]);
    const { outcome } = await ask.open(dispositions[1].kind.value);
    inSameBatch.push([dispositions[0].kind.case, endorsement.length > 0, outcome.value.code]);
    return dispositions[0].kind.value.reply;
  };
  await assert.rejects(reader.session.subscribe(), { code: 'UNAVAILABLE', message: /did not confirm/ });
  assert.deepEqual(inSameBatch[0], ['run', true, 'NOT_SUBSCRIBED']);
  await assert.rejects(actor.pass.refresh(), { code: 'NOT_SUBSCRIBED' });
  await assert.rejects(reader.session.openBook(book.id), { code: 'NOT_SUBSCRIBED' });
  await assertAccount(reader, 5000, 0);

  proxy.intercept = undefined;
  await reader.session.subscribe();
  assert.equal((await actor.pass.refresh()).newest.seed.length, 32);
  await assertAccount(reader, 5000 - PRICE, 1);
});

test('a payment that is sent again because the relay hid its success is charged once', async () => {
  const reader = await join(proxy.url, { founder, amount: 5000 });
  const sent = [];
  proxy.intercept = async ({ name, sealed, forward }) => {
    if (name === 'pay' && sent.push(sealed) === 1) await forward();
    return sent.length === 1 ? CUT : undefined;
  };
  await reader.session.subscribe();
  assert.equal(sent.length, 2);
  assert.ok(
    !sent[0].equals(sent[1]),
    'the retry is sealed afresh, so only its action id tells that it is one',
  );
  await assertAccount(reader, 5000 - PRICE, 1);
});

test('so is one that she asks for again after a restart; the one after it extends', async () => {
  const store = memoryStore();
  const reader = await join(proxy.url, { founder, amount: 5000, store });
  hideSuccessOf(proxy, 'pay');
  await assert.rejects(reader.session.subscribe(), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  const restarted = await emptyProfile(proxy.url, store).unlock(PASSPHRASE);
  assert.equal((await restarted.subscribe()).repeated, true);
  await assertAccount(reader, 5000 - PRICE, 1);
  await restarted.subscribe();
  await assertAccount(reader, 5000 - 2 * PRICE, 2);
});

test('a deposit and a registration whose success is hidden happen once', async () => {
  const profile = emptyProfile(proxy.url);
  const register = () => profile.register({ name: 'Patient', passphrase: PASSPHRASE });
  hideSuccessOf(proxy, 'register');
  await assert.rejects(register, { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  const reader = await register();

  const deposit = () => founder.session.treasury.deposit({ account: reader.account, amount: 700 });
  hideSuccessOf(proxy, 'issueDeposit');
  await assert.rejects(deposit, { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  // Of two like calls, one is the retry.
  const deposits = await Promise.all([deposit(), deposit()]);
  assert.deepEqual(deposits.map(({ repeated }) => repeated).sort(), [false, true]);
  await assertAccount(reader, 1400, 0);
});

test('two devices that pay for the same month at once are charged once', async () => {
  const reader = await join(proxy.url, { founder, amount: 5000 });
  const second = await emptyProfile(proxy.url).recover({ phrase: reader.phrase, passphrase: PASSPHRASE });
  const bothSent = Promise.withResolvers();
  let payments = 0;
  proxy.intercept = async ({ name }) => {
    if (name === 'pay' && ++payments === 2) bothSent.resolve();
    if (name === 'pay') await bothSent.promise;
  };
  const paid = await Promise.all([reader.session.subscribe(), second.subscribe()]);
  assert.deepEqual(paid.map(({ monthsBought }) => monthsBought).sort(), [0, 1]);
  await assertAccount(reader, 5000 - PRICE, 1);
});

test('like deposits side by side all count, and more of them than one request holds can pay', async () => {
  const reader = await join(proxy.url, {});
  await Promise.all(
    Array.from({ length: 21 }, () =>
      founder.session.treasury.deposit({ account: reader.account, amount: 50 }),
    ),
  );
  await reader.session.subscribe();
  await assertAccount(reader, 21 * 50 - PRICE, 1);
});

test('a replayed request is refused', async () => {
  const reader = await join(proxy.url, { founder, amount: 5000 });
  let payment;
  proxy.intercept = ({ name, sealed }) => void (name === 'pay' && (payment = sealed));
  await reader.session.subscribe();
  await assert.rejects(mutate(await actorOf(library.url, reader.phrase), 'pay', payment), {
    code: 'REPLAYED',
  });
  await assertAccount(reader, 5000 - PRICE, 1);
});

test('a crowd that shares a record all commits once, with a copy and a refusal among it', async () => {
  const reader = await join(library.url, {});
  const librarian = await actorOf(library.url, founder.phrase);
  const grant = (months) =>
    seal(librarian, actions.grantMonths, { account: reader.account, months }, { actionId: randomBytes(16) });
  const send = ({ sealed, open }) =>
    mutate(librarian, 'grantMonths', sealed).then(
      async ({ reply }) => (await open(Buffer.from(reply, 'base64'))).outcome.value.code ?? 'done',
      ({ code }) => code,
    );
  const early = await grant(1);
  await send(early);
  const requests = await Promise.all(Array.from({ length: 120 }, (_, i) => grant(i === 30 ? 0 : 1)));
  const expected = Array(120).fill('done').with(30, 'BAD_INPUT').with(100, 'REPLAYED');
  assert.deepEqual(await Promise.all(requests.with(100, early).map(send)), expected);
  await assertAccount(reader, 0, 119);
});

test('a forged request is refused', async () => {
  const reader = await join(proxy.url, {});
  const [forger, librarian] = await Promise.all(
    [reader, founder].map(({ phrase }) => actorOf(library.url, phrase)),
  );
  const promote = (signer) =>
    seal(
      forger,
      actions.setRoles,
      { account: reader.account, librarian: true },
      { signer, actionId: randomBytes(16) },
    );

  const inHerName = await promote({ publicKey: librarian.keys.publicKey, sign: forger.keys.sign });
  const { reply } = await mutate(forger, 'setRoles', inHerName.sealed);
  const { code, message } = (await inHerName.open(Buffer.from(reply, 'base64'))).outcome.value;
  assert.equal(code, 'FORBIDDEN');
  assert.match(message, /signature/);

  const { sealed } = await promote(librarian.keys);
  await assert.rejects(mutate(forger, 'setRoles', sealed.with(-1, sealed.at(-1) ^ 1)), { code: 'BAD_INPUT' });
  assert.deepEqual((await reader.session.status()).roles, ['reader']);
});

test('readers read through an interrupted rotation, which another librarian finishes', async () => {
  const [reader, colleague] = [await join(proxy.url, { founder, amount: 5000 }), await join(proxy.url, {})];
  await founder.session.members.setRoles(colleague.account, { librarian: true, treasurer: true });
  await colleague.session.treasury.deposit({ account: reader.account, amount: 1 });
  await reader.session.subscribe({ months: 2 });
  async function firstBytes({ id }) {
    await reader.session.reading.discard(id);
    return Buffer.from(await (await reader.session.openBook(id)).read(0, 2)).toString();
  }
  assert.equal(await firstBytes(book), 'PK');

  proxy.intercept = ({ name }) => (name === 'writeShelf' ? CUT : undefined);
  await assert.rejects(founder.session.rotate({ early: true }), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  const [newer] = await founder.session.books.add([
    bookFile('newer.epub', await makeEpub({ title: 'Newer' })),
  ]);
  assert.deepEqual([await firstBytes(book), await firstBytes(newer)], ['PK', 'PK']);

  assert.equal((await colleague.session.rotationPlan()).lagging, 1);
  assert.deepEqual(await colleague.session.rotate({ early: true }), {
    month: 2,
    shelves: 1,
    rotated: true,
    resumed: true,
    repeated: false,
  });
  assert.equal(
    (await founder.session.rotate({ early: true })).month,
    2,
    'her retry makes no second rotation',
  );
  assert.deepEqual([await firstBytes(book), await firstBytes(newer)], ['PK', 'PK']);
});

test('a book that meets a rotation on its way is wrapped again under the newest seed', async () => {
  const colleague = await emptyProfile(library.url).recover({
    phrase: founder.phrase,
    passphrase: PASSPHRASE,
  });
  let attempts = 0;
  proxy.intercept = async ({ name }) => {
    if (name === 'addBooks' && ++attempts === 1) await colleague.rotate({ sameMonth: true });
  };
  const bytes = await makeEpub({ title: 'In Between' });
  const [added] = await founder.session.books.add([bookFile('between.epub', bytes)]);
  assert.equal(attempts, 2);
  assert.deepEqual(await (await colleague.openBook(added.id)).read(0, bytes.length), bytes);
});

test('a device whose clock is a day out still works', async (t) => {
  const reader = await join(library.url, { founder, amount: 5000 });
  for (const days of [1, -1]) {
    const now = t.mock.method(
      Date,
      'now',
      () => performance.timeOrigin + performance.now() + days * 86_400_000,
    );
    assert.equal((await reader.session.subscribe()).subscribed, true);
    now.mock.restore();
  }
});

test('a profile refuses a library with another fingerprint', async () => {
  const store = memoryStore();
  const reader = await join(proxy.url, { store });
  const vault = JSON.parse(store.entries.get('vault'));
  store.entries.set(
    'vault',
    JSON.stringify({ ...vault, library: { ...vault.library, fingerprint: 'another' } }),
  );
  await assert.rejects(emptyProfile(proxy.url, store).resume(reader.session.exportSecret()), {
    code: 'WRONG_LIBRARY',
  });
});
