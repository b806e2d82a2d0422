// Money, months and keys after the first payment, through the SDK and the command.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { makeEpub } from '@rainforest/ebook/testing';
import { actions } from '@rainforest/protocol/channel';
import { SignatureAlgorithm } from '@rainforest/protocol/enclave-messages';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';
import { bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { hideSuccessOf, startProxy } from '../support/proxy.js';
import { actorOf, emptyProfile, found, join, PASSPHRASE, PRICE, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let library, proxy, founder, book;

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  founder = await found(proxy.url, library.setupCode);
  [book] = await founder.session.books.add([bookFile('book.epub', await makeEpub())]);
});
afterEach(() => (proxy.intercept = undefined));
after(() => {
  proxy.stop();
  return library.stop();
});

const balanceOf = async ({ session }) => (await session.status()).balance;

async function assertReads({ session }) {
  await session.reading.discard(book.id);
  const signature = await (await session.openBook(book.id)).read(0, 2);
  assert.equal(Buffer.from(signature).toString(), 'PK');
}

test('a gift code pays for a month, once, and never reaches the API', async () => {
  const [reader, other] = [await join(proxy.url, {}), await join(proxy.url, {})];
  const [code, voided] = await founder.session.treasury.gift({ amount: 1500, count: 2 });
  assert.equal((await reader.session.redeem(` ${code.toLowerCase().replaceAll('-', ' ')}\n`)).balance, 1500);
  assert.equal((await reader.session.subscribe()).balance, 1500 - PRICE);
  await assert.rejects(other.session.redeem(code), { code: 'CONFLICT', message: /redeemed already/ });

  const { items } = await founder.session.treasury.gifts();
  assert.deepEqual(
    items.map((gift) => [gift.code, gift.amount, gift.state]),
    [
      [voided, 1500, 'unspent'],
      [code, 1500, 'spent'],
    ],
  );
  await founder.session.treasury.void(items[0].id);
  await assert.rejects(other.session.redeem(voided), { code: 'FORBIDDEN', message: /voided/ });
  assert.ok(!Buffer.concat(proxy.traffic).includes(code));
});

test('gift codes whose answer was lost are issued once, and redeemed once', async () => {
  const { treasury } = founder.session;
  hideSuccessOf(proxy, 'issueGifts');
  await assert.rejects(treasury.gift({ amount: 77 }), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  const codes = await treasury.gift({ amount: 77 });
  const issued = (await treasury.gifts()).items.filter(({ amount }) => amount === 77);
  assert.deepEqual(
    issued.map(({ code }) => code),
    codes,
  );

  const reader = await join(proxy.url, {});
  hideSuccessOf(proxy, 'redeemGift');
  await assert.rejects(reader.session.redeem(codes[0]), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  assert.equal((await reader.session.redeem(codes[0])).balance, 77);
});

test('a voided deposit and an accepted refund leave the balance, and show in her receipts', async () => {
  const { treasury } = founder.session;
  const { session, account } = await join(proxy.url, { founder, amount: 3000 });
  await treasury.void((await treasury.deposit({ account, amount: 50_000, reference: 'slip' })).deposit);
  await session.subscribe();
  await treasury.offerRefund(account, 3000);
  await assert.rejects(session.acceptRefund(3000), { code: 'INSUFFICIENT_FUNDS', message: /20\.01/ });
  await treasury.offerRefund(account, 2000);
  await assert.rejects(session.acceptRefund(3000), { code: 'NOT_FOUND' });
  const { balance, refund } = await session.acceptRefund(2000);
  assert.deepEqual([balance, refund], [1, null]);
  assert.deepEqual(
    (await session.receipts()).map(({ kind, amount, voided }) => [kind, amount, voided]),
    [
      ['refund', 2000, false],
      ['payment', PRICE, false],
      ['deposit', 50_000, true],
      ['deposit', 3000, false],
    ],
  );
});

test('a renewal is never above the agreed price, and two devices make it once', async () => {
  const reader = await join(proxy.url, { founder, amount: 9000 });
  await assert.rejects(reader.session.subscribe({ maxPrice: PRICE - 1 }), { code: 'PRICE_CHANGED' });
  const phone = await emptyProfile(proxy.url).recover({ phrase: reader.phrase, passphrase: PASSPHRASE });
  await Promise.all([reader.session, phone].map((session) => session.subscribe({ ifPaidThrough: 0 })));
  assert.equal(await balanceOf(reader), 9000 - PRICE);
});

test('new keys keep her balance, deposits and months, and shut the old phrase out', async () => {
  const store = memoryStore();
  const old = await join(proxy.url, { founder, amount: 1500, store });
  await old.session.subscribe();
  await founder.session.treasury.deposit({ account: old.account, amount: 2000 });
  await emptyProfile(proxy.url, store).replaceKeys(PASSPHRASE);
  const { phrase } = await emptyProfile(proxy.url, store).replaceKeys(PASSPHRASE);

  const recover = (words) => emptyProfile(proxy.url).recover({ phrase: words, passphrase: PASSPHRASE });
  await assert.rejects(old.session.status(), { code: 'REVOKED' });
  await assert.rejects(recover(old.phrase), { code: 'REVOKED' });
  const session = await recover(phrase);
  const { account, balance, paidThrough } = await session.subscribe();
  assert.deepEqual([account, balance, paidThrough], [old.account, 3500 - 2 * PRICE, 2]);
  await assertReads({ session });
});

test('a change of keys whose answer was lost is settled by the next unlock', async () => {
  const store = memoryStore();
  const reader = await join(proxy.url, { founder, amount: 1500, store });
  const profile = emptyProfile(proxy.url, store);
  hideSuccessOf(proxy, 'replaceKeys');
  await assert.rejects(profile.replaceKeys(PASSPHRASE), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  await assert.rejects(reader.session.status(), { code: 'REVOKED' });
  await profile.changePassphrase(PASSPHRASE, 'another canopy');
  await assert.rejects(profile.unlock(PASSPHRASE), { message: /passphrase/ });
  assert.equal(await balanceOf({ session: await profile.unlock('another canopy') }), 1500);
});

test('a treasurer who replaces her keys still opens the treasury', async () => {
  const store = memoryStore();
  const { account } = await join(proxy.url, { store });
  await founder.session.members.setRoles(account, { librarian: false, treasurer: true });
  await founder.session.treasury.deposit({ account, amount: 4242, reference: 'before the change' });
  const { session } = await emptyProfile(proxy.url, store).replaceKeys(PASSPHRASE);
  const [{ amount, reference }] = (await session.treasury.deposits()).items;
  assert.deepEqual([amount, reference], [4242, 'before the change']);
});

test('the command takes an invitation and a gift code as they are typed', async () => {
  const [treasurer, reader] = [person(() => library.url), person(() => library.url)];
  await founder.session.updateSettings({ invitationOnly: true, howToPay: 'Pay at the desk.' });
  await reader.refused(['register', '--name', 'Guest'], 'FORBIDDEN', /by invitation/);
  const { code } = await founder.session.members.invite();
  await reader.run(['register', '--name', 'Guest', '--invitation', code.toLowerCase()]);
  await founder.session.updateSettings({ invitationOnly: false });

  await treasurer.run(['recover'], { input: founder.phrase });
  const [gift] = await treasurer.run(['gift', '25.00']);
  await reader.refused(['redeem', code], 'BAD_INPUT', /mistyped/);
  assert.equal((await reader.run(['redeem', ...gift.split('-')])).balance, 2500);
});

test('the overview counts subscribers and takings in the month that they belong to', async () => {
  const { members } = founder.session;
  const before = await members.overview();
  const [stays, leaves] = [
    await join(proxy.url, { founder, amount: 5000 }),
    await join(proxy.url, { founder, amount: 5000 }),
  ];
  await stays.session.subscribe({ months: 2 });
  await leaves.session.subscribe({ months: 3 });
  await leaves.session.closeAccount();
  await founder.session.rotate({ early: true });
  const { months, members: open } = await members.overview();
  assert.equal(open, before.members + 1);
  assert.equal(months[0].takings, before.months[0].takings + 5 * PRICE);
  assert.equal(months[0].subscribers, before.months[0].subscribers + 2);
  const subscribers = (await members.list()).filter(({ paidThrough }) => paidThrough >= 2);
  assert.deepEqual(months[1], { month: 2, subscribers: subscribers.length, takings: 0, refunds: 0 });
  await assertReads(stays);
  await assert.rejects(leaves.session.status(), { code: 'REVOKED', message: /closed/ });
});

test('an account moves to another signature algorithm, and a library retires one', async () => {
  const reader = await join(proxy.url, { founder, amount: 5000 });
  const otherDevice = await signIn(proxy.url, reader);
  assert.equal((await reader.session.changeAlgorithm('SLH-DSA-SHA2-128f')).algorithm, 'SLH-DSA-SHA2-128f');
  assert.equal((await otherDevice.subscribe()).balance, 5000 - PRICE);
  await assertReads({ session: await signIn(proxy.url, reader) });
  await assert.rejects(reader.session.changeAlgorithm('Falcon-512'), {
    code: 'BAD_INPUT',
    message: /ML-DSA-44/,
  });

  const { enclave, keys } = await actorOf(proxy.url, reader.phrase);
  await keys.signWith(SignatureAlgorithm.ML_DSA_65);
  const withOldKey = enclave.as({ publicKey: keys.publicKey, sign: keys.sign });
  await assert.rejects(withOldKey.read(actions.getStatus, {}), { code: 'REVOKED' });

  const left = await join(proxy.url, { founder, amount: 5000 });
  await assert.rejects(founder.session.retireAlgorithms(['ML-DSA-65']), /Move your own account/);
  await founder.session.changeAlgorithm('ML-DSA-87');
  await founder.session.retireAlgorithms(['ML-DSA-65']);
  await assert.rejects(left.session.subscribe(), { code: 'RETIRED', message: /ML-DSA-65/ });
  await assert.rejects(reader.session.changeAlgorithm('ML-DSA-65'), { code: 'RETIRED' });
  await left.session.changeAlgorithm('ML-DSA-44');
  assert.equal((await left.session.subscribe()).subscribed, true);

  const store = memoryStore();
  await join(proxy.url, { founder, amount: 700, store });
  const { phrase } = await emptyProfile(proxy.url, store).replaceKeys(PASSPHRASE);
  const { algorithm, balance } = await (await signIn(proxy.url, { phrase })).status();
  assert.deepEqual([algorithm, balance], ['ML-DSA-87', 700]);

  await founder.session.retireAlgorithms([]);
  assert.equal((await reader.session.changeAlgorithm('ML-DSA-65')).balance, 5000 - PRICE);
});
