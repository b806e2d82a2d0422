// Whoever is shut out keeps no key to what comes later, and what came before stays readable and taken.
import assert from 'node:assert/strict';
import { join as joinPath } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { Library, memoryStore, Profile } from '@rainforest/client';
import { folderStore } from '@rainforest/client/node';
import { fetchShelf, openRecord, readTreasuryKeys } from '@rainforest/client/testing';
import { actions } from '@rainforest/protocol/channel';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { carry } from '../support/committee.js';
import { CUT, startProxy } from '../support/proxy.js';
import { unpackSample } from '../support/released.js';
import { actorOf, emptyProfile, found, join, PASSPHRASE, signIn, subscriber } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let library, proxy, founder, payer, early;

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  founder = await found(proxy.url, library.setupCode);
  early = await addBook(founder.session, 'Early');
  payer = await subscriber({ url: proxy.url, founder });
});
afterEach(() => (proxy.intercept = undefined));
after(() => Promise.all([proxy.stop(), library.stop()]));

async function appoint(roles, store) {
  const member = await join(proxy.url, { store });
  await founder.session.members.setRoles(member.account, { librarian: false, treasurer: false, ...roles });
  return member;
}

const generation = async () => (await founder.session.rotationPlan()).generation;
const keysOf = async ({ phrase }) => (await readTreasuryKeys(await actorOf(library.url, phrase))).keys;
const cut = (action) => (proxy.intercept = ({ name }) => (name === action ? CUT : undefined));

/** Records a deposit, and says whether the keys open its record. */
async function opensNextDeposit(keys, treasurer = founder) {
  await treasurer.session.treasury.deposit({ account: payer.account, amount: 1 });
  const { enclave } = await actorOf(library.url, treasurer.phrase);
  const [{ id, treasuryRecord }] = (await enclave.read(actions.listDeposits, {})).deposits;
  return (await openRecord(keys, id, treasuryRecord)) !== undefined;
}

test('a suspension changes the keys within the month, and other readers read on', async () => {
  const reader = await subscriber({ url: proxy.url, founder });
  for (const { session } of [reader, payer]) await assertReads(session, early);
  const before = await founder.session.rotationPlan();
  await founder.session.members.setSuspended(reader.account, true);
  assert.deepEqual(await founder.session.rotationPlan(), { ...before, generation: before.generation + 1 });
  const later = await addBook(founder.session, 'Later');
  for (const book of [early, later]) {
    await assert.rejects(assertReads(reader.session, book), { code: 'SUSPENDED' });
    await assertReads(payer.session, book);
  }
  await founder.session.members.setSuspended(reader.account, true);
  assert.equal(await generation(), before.generation + 1, 'a second click changes nothing');
});

test('after a closed tab her ticket is dead, and the next librarian to add a book changes the keys first', async () => {
  const [reader, colleague] = [
    await subscriber({ url: proxy.url, founder }),
    await appoint({ librarian: true }),
  ];
  const { pass, server } = await actorOf(library.url, reader.phrase);
  const [access, before] = [await pass.refresh(), await generation()];
  await assertReads(reader.session, early);
  cut('getAccess');
  await assert.rejects(founder.session.members.setSuspended(reader.account, true), {
    code: 'UNAVAILABLE',
    message: /^The account is suspended, but the keys are not changed yet/,
  });
  proxy.intercept = undefined;
  await assert.rejects(fetchShelf(server, access, 0), { code: 'NOT_SUBSCRIBED' });
  await assert.rejects(assertReads(reader.session, early), { code: 'SUSPENDED' });
  await assertReads(payer.session, early);
  assert.equal(await generation(), before);

  const books = await Promise.all(
    [founder, colleague].map(({ session }, i) => addBook(session, `Next ${i}`)),
  );
  assert.ok((await generation()) > before);
  for (const book of books) await assertReads(payer.session, book);
});

test('a removed treasurer opens no later record, and the rest keep every amount, code and reference', async () => {
  const [leaves, stays] = [await appoint({ treasurer: true }), await appoint({ treasurer: true })];
  const order = { account: payer.account, amount: 500, reference: 'R-100' };
  const first = await leaves.session.treasury.deposit(order);
  const [code] = await leaves.session.treasury.gift({ amount: 300 });
  const hers = await keysOf(leaves);
  assert.equal(await opensNextDeposit(hers), true);

  await founder.session.members.setRoles(leaves.account, { librarian: false, treasurer: false });
  assert.equal((await keysOf(stays)).length, hers.length + 1, 'the same act changed the key');
  assert.equal(await opensNextDeposit(hers, stays), false);
  const { treasury } = (await appoint({ treasurer: true })).session;
  const [laterCode] = await treasury.gift({ amount: 7 });
  assert.deepEqual(
    (await treasury.gifts()).items.map(({ code, amount, exposed }) => [code, amount, exposed]),
    [
      [laterCode, 7, false],
      [code, 300, true],
    ],
  );
  assert.ok((await treasury.deposits()).items.every(({ readable }) => readable));
  assert.deepEqual(await treasury.deposit({ ...order, reference: 'ｒ – 100' }), { ...first, repeated: true });
  await payer.session.redeem(code);
});

test('the next treasurer changes the key that a librarian, a closing or a theft has left owed', async () => {
  const librarian = await appoint({ librarian: true });
  const ways = [
    ({ account }) => librarian.session.members.setRoles(account, { librarian: false, treasurer: false }),
    ({ session }) => session.closeAccount(),
    (_, store) => emptyProfile(proxy.url, store).replaceKeys(PASSPHRASE),
  ];
  for (const shutOut of ways) {
    const store = memoryStore();
    const treasurer = await appoint({ treasurer: true }, store);
    const hers = await keysOf(treasurer);
    await shutOut(treasurer, store);
    assert.equal(await opensNextDeposit(hers), false);
  }

  const [treasurer, before] = [await appoint({ treasurer: true }), await generation()];
  const hers = await keysOf(treasurer);
  proxy.intercept = async ({ name }) => {
    if (name !== 'issueDeposit') return;
    proxy.intercept = undefined;
    await ways[0](treasurer);
  };
  assert.equal(await opensNextDeposit(hers), false, 'a deposit in flight goes under the next key');

  await founder.session.members.setRoles(librarian.account, { librarian: false, treasurer: false });
  assert.equal(await generation(), before + 1, 'a removed librarian loses the month seed');
});

test('a reference that another deposit has is reported as not recorded', async () => {
  const first = await founder.session.treasury.deposit({
    account: payer.account,
    amount: 200,
    reference: 'Café 7',
  });
  const { balance } = await payer.session.status();
  const elsewhere = { account: founder.account, amount: 200, reference: 'CAFE\u03017' };
  assert.deepEqual(await founder.session.treasury.deposit(elsewhere), {
    ...first,
    repeated: true,
    differs: true,
  });
  const desk = person(() => library.url);
  await desk.run(['recover'], { input: founder.phrase });
  const { stdout, stderr } = await desk.call(['deposit', payer.account, '9', '--reference', 'café 7']);
  assert.match(stderr, /NOT recorded/);
  assert.match(stdout, /\$2\.00 .* Nothing was added/);
  assert.equal((await payer.session.status()).balance, balance);
});

test('a refund that was accepted stays in view after the account closes', async () => {
  const { members, treasury } = founder.session;
  const { account, session } = await join(proxy.url, { founder, amount: 800 });
  await treasury.offerRefund(account, 800);
  await session.acceptRefund(800);
  await session.closeAccount();
  const [{ kind, amount, at }] = await members.receipts(account);
  assert.deepEqual([kind, amount], ['refund', 800]);
  assert.deepEqual(await treasury.refunds(), [{ account, name: '', amount: 800, acceptedAt: at }]);
});

test('a released library keeps its references, amounts and codes through the upgrade and a takeover', async (t) => {
  const { sample, facts } = unpackSample('format-2.tar.br');
  const released = await startLibrary({ data: joinPath(sample, 'data') });
  t.after(() => released.stop());
  const unlock = async (name) => {
    const session = await new Profile(new Library(released.url), folderStore(joinPath(sample, name))).unlock(
      PASSPHRASE,
    );
    return { session, account: session.account };
  };
  const [{ account }, ana, ben] = await Promise.all(['profile', ...facts.committee].map(unlock));
  const former = await signIn(released.url, { phrase: facts.phrases.founder });
  const [first, second] = ['First', 'second'].map((reference) => ({ account, amount: 5000, reference }));
  assert.equal((await former.treasury.deposit(first)).repeated, true);
  assert.equal((await former.treasury.deposit(second)).repeated, false);

  assert.equal((await carry({ kind: 'treasury' }, ana, ben)).state, 'done');
  const { treasury } = ana.session;
  for (const order of [first, second]) assert.equal((await treasury.deposit(order)).repeated, true);
  assert.deepEqual(
    (await treasury.deposits()).items.map(({ amount }) => amount),
    [5000, 700, 5000],
  );
  const [{ code, amount, exposed }] = (await treasury.gifts()).items;
  assert.deepEqual([code, amount, exposed], [facts.giftCode, 300, true]);

  const { generation } = await ana.session.rotationPlan();
  const removal = { kind: 'roles', account: former.account, librarian: false, treasurer: false };
  assert.equal((await carry(removal, ana, ben)).state, 'done');
  assert.equal((await ana.session.rotationPlan()).generation, generation + 1);
});
