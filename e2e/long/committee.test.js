// A committee through the SDK, on one library. The tests build on each other.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { after, before, test } from 'node:test';
import { fromBinary } from '@bufbuild/protobuf';
import { memoryStore } from '@rainforest/client';
import {
  Attachments,
  disclose,
  draftDeposit,
  keyHistory,
  makeDeposit,
  openTreasury,
  proveAllowance,
  requestFor,
  Safe,
} from '@rainforest/client/testing';
import { approvalProgress, KINDS, parseEnvelope } from '@rainforest/pq-wasm/threshold';
import { actions } from '@rainforest/protocol/channel';
import { ChangeSchema } from '@rainforest/protocol/messages';
import { appoint, carry, makeKey, recover, resume, settle } from '../support/committee.js';
import { startProxy } from '../support/proxy.js';
import { actorOf, emptyProfile, join, PASSPHRASE, PRICE, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const ALLOWANCE = 5000;
const NEEDS_APPROVAL = { code: 'NEEDS_APPROVAL', message: /committee's approval/ };

let library, proxy, ana, ben, cho, dev, reader;

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  const entries = new Map();
  const founding = { code: library.setupCode, libraryName: 'Canopy', currency: 'USD', price: PRICE };
  const profile = emptyProfile(proxy.url, memoryStore(entries));
  ana = { ...(await profile.found({ ...founding, name: 'Ana', passphrase: PASSPHRASE })), entries };
  [ben, cho, dev] = [
    await appoint(proxy.url, ana, 'Ben'),
    await appoint(proxy.url, ana, 'Cho'),
    await appoint(proxy.url, ana, 'Dev'),
  ];
  reader = await join(proxy.url, {});
});
after(() => {
  proxy.stop();
  return library.stop();
});

const names = (people) => people.map(({ name }) => name);
const bytesOf = (id) => Buffer.from(id, 'hex');
const price = async () => (await reader.session.status()).library.price;
const balance = async () => (await reader.session.status()).balance;
const inner = (member) => actorOf(proxy.url, member.phrase);
const onLedger = async (id) =>
  (await (await inner(ana)).enclave.read(actions.getProposal, { id: bytesOf(id) })).proposal;
const proposePrice = async (amount) =>
  (await ana.session.committee.propose({ kind: 'prices', price: amount })).id;

test('three librarians form a committee, once each has compared the fingerprint', async () => {
  assert.equal(await ana.session.committee.info(), null);
  const accounts = [ana, ben, cho].map(({ account }) => account);
  const change = { kind: 'committee', threshold: 2, accounts, policy: { allowance: ALLOWANCE } };
  await assert.rejects(
    ana.session.committee.propose({ ...change, accounts: [ana.account, reader.account] }),
    /no librarian/,
  );
  const { id, state, awaiting } = await ana.session.committee.propose(change);
  assert.deepEqual([state, names(awaiting)], ['joining', ['Ben', 'Cho']]);
  await assert.rejects(dev.session.committee.approve(id), { code: 'FORBIDDEN' });
  await ben.session.committee.approve(id);
  const { roster, yourTurn } = await cho.session.committee.approve(id);
  assert.equal(yourTurn, 'compare');
  assert.deepEqual(
    roster.names,
    [ana, ben, cho].map(({ account }, at) => `${['Ana', 'Ben', 'Cho'][at]} (${account})`),
  );

  await assert.rejects(ana.session.committee.approve(id), /Compare/);
  await assert.rejects(
    ana.session.committee.approve(id, { fingerprint: '0'.repeat(64) }),
    /not the fingerprint/,
  );
  assert.equal((await settle(id, ana)).state, 'comparing');
  const fingerprint = roster.fingerprint.toUpperCase().replace(/..../g, '$& ');
  for (const { session } of [ana, ben, cho]) await session.committee.approve(id, { fingerprint });
  assert.equal((await settle(id, ana, ben, cho)).state, 'done');

  const info = await cho.session.committee.info();
  assert.deepEqual([info.epoch, info.fingerprint, info.hasShare], [1, roster.fingerprint, true]);
  assert.equal((await dev.session.committee.info()).hasShare, false);
});

test('one librarian alone can do nothing that the policy guards', async () => {
  const { session } = ana;
  await assert.rejects(session.updateSettings({ price: 1 }), NEEDS_APPROVAL);
  await assert.rejects(session.updateSettings({ plans: [{ months: 12, price: 1 }] }), NEEDS_APPROVAL);
  await assert.rejects(
    session.members.setRoles(reader.account, { librarian: true, treasurer: true }),
    NEEDS_APPROVAL,
  );
  await assert.rejects(session.members.grantMonths(reader.account, 24), NEEDS_APPROVAL);
  await assert.rejects(session.retireAlgorithms(['ML-DSA-44']), NEEDS_APPROVAL);
  await assert.rejects(ben.session.closeAccount(), /sit on the committee/);
  assert.equal(await price(), PRICE);
});

test('an approved change is carried out once, and undoes nothing that was changed meanwhile', async () => {
  const id = await proposePrice(1200);
  await ana.session.updateSettings({ name: 'Understory' });
  const asked = await ben.session.committee.proposal(id);
  assert.deepEqual(
    [asked.summary, asked.proposer.name, asked.yourTurn],
    ['Change the price of a month from $9.99 to $12.00.', 'Ana', 'approve'],
  );
  assert.equal((await settle(id, ana)).state, 'approving');
  await ben.session.committee.approve(id);
  assert.equal((await settle(id, ana, ben)).state, 'done');
  assert.deepEqual([await price(), (await reader.session.status()).library.name], [1200, 'Understory']);

  const { enclave } = await inner(ana);
  const [{ signature }] = (await onLedger(id)).signings;
  await assert.rejects(
    enclave.write(actions.finishProposal, { id: bytesOf(id), epoch: 1, signature }),
    /carried out already/,
  );
  const twin = await proposePrice(1200);
  await assert.rejects(
    enclave.write(actions.finishProposal, { id: bytesOf(twin), epoch: 1, signature }),
    /did not sign/,
  );
  assert.equal((await ana.session.committee.withdraw(twin)).state, 'withdrawn');
});

test('a tampered, replayed or early message changes nothing', async () => {
  const [id, other] = [await proposePrice(1), await proposePrice(2)];
  const before = await onLedger(id);
  const s1 = before.signings[0].runs[0].turns[0].commitment;
  const [asAna, asBen] = [(await inner(ana)).enclave, (await inner(ben)).enclave];
  const send = (enclave, round, message, to = id) =>
    enclave.write(actions.sendSigningRound, { run: { id: bytesOf(to), epoch: 1 }, round, message });
  await assert.rejects(send(asAna, 1, s1), /out of turn/);
  await assert.rejects(send(asBen, 1, s1), { code: 'BAD_INPUT' });
  await assert.rejects(send(asBen, 1, s1.with(2, 1)), /not signed for this round/);
  await assert.rejects(send(asBen, 1, s1, other), /not signed for this round/);
  await assert.rejects(send(asAna, 2, randomBytes(32)), /out of turn/);
  await assert.rejects(send((await inner(dev)).enclave, 1, s1), { code: 'FORBIDDEN' });
  await assert.rejects(ben.session.committee.withdraw(id), /Only its proposer/);
  assert.deepEqual(await onLedger(id), before);

  await ana.session.committee.withdraw(other);
  assert.deepEqual(names((await ben.session.committee.decline(id)).awaiting), ['Cho']);
  assert.equal((await cho.session.committee.decline(id)).state, 'declined');
  assert.equal(await price(), 1200);
});

test('a treasurer issues up to her allowance alone, and the rest with the committee', async () => {
  const { treasury } = ana.session;
  const order = { account: reader.account, amount: 3000, reference: 'r-1' };
  await treasury.deposit(order);
  await treasury.gift({ amount: 500, count: 3 });
  assert.deepEqual(await treasury.allowance(), { limit: ALLOWANCE, left: 500 });
  assert.equal((await treasury.deposit(order)).repeated, true);
  await assert.rejects(treasury.deposit({ account: reader.account, amount: 501 }), NEEDS_APPROVAL);
  await assert.rejects(treasury.gift({ amount: 5, count: 101 }), NEEDS_APPROVAL);
  assert.equal((await treasury.gifts()).items.length, 3);

  const actor = await inner(ana);
  const { request, ...issue } = await makeDeposit(
    actor,
    await draftDeposit(actor, { account: reader.account, amount: 9000 }),
    randomBytes(16),
  );
  const claimed = { issues: [{ ...issue, amount: 1 }] };
  const allowance = await proveAllowance(actor, await openTreasury(actor), claimed);
  const understated = actor.enclave.write(actions.issueDeposit, { ...request, allowance });
  await assert.rejects(understated, /does not show that the allowance covers/);

  const deposit = await carry({ kind: 'deposit', account: reader.account, amount: 9000 }, ana, cho);
  assert.deepEqual(
    [deposit.state, deposit.summary],
    ['done', `Deposit $90.00 for Reader (${reader.account}).`],
  );
  const gifts = await carry({ kind: 'gifts', amount: 700, count: 2 }, ana, ben);
  const { motion } = await (await inner(ben)).enclave.read(actions.getProposal, { id: bytesOf(gifts.id) });
  const records = fromBinary(ChangeSchema, motion.change).kind.value.gifts.map(
    (gift) => gift.treasuryRecord.length,
  );
  assert.deepEqual([...records, motion.whole.length], [0, 0, 0]);
  await reader.session.redeem((await treasury.gifts()).items[0].code);
  assert.deepEqual([await balance(), (await treasury.allowance()).left], [12_700, 500]);
  await assert.rejects(
    ben.session.committee.propose({ kind: 'deposit', account: reader.account, amount: 1 }),
    /Only a treasurer/,
  );
});

test('a member does not approve an amount that its commitment belies', async () => {
  const actor = await inner(ana);
  const { committee } = await actor.enclave.read(actions.getCommittee, {});
  const request = await requestFor(
    actor,
    committee,
    { kind: 'deposit', account: reader.account, amount: 900_000 },
    { id: randomBytes(16), secret: randomBytes(32) },
  );
  const id = Buffer.from(request.id);
  request.disclosure = await disclose(actor, { proposalId: id, accounts: committee.accounts }, () => ({
    amount: 9,
    seeds: [randomBytes(32)],
  }));
  await actor.enclave.write(actions.propose, request);
  assert.match((await ben.session.committee.proposal(id.toString('hex'))).summary, /cannot check/);
  await assert.rejects(ben.session.committee.approve(id.toString('hex')), /cannot check/);
  await ana.session.committee.withdraw(id.toString('hex'));
});

test('a signer who does not return blocks nothing', async () => {
  const id = await proposePrice(1300);
  await ben.session.committee.approve(id);
  assert.deepEqual(names((await settle(id, ana)).mayLeaveOut), ['Ben']);
  await ana.session.committee.goOnWithout(id, [ben.account]);
  await assert.rejects(ana.session.committee.goOnWithout(id, [cho.account]), /only once/);
  await cho.session.committee.approve(id);
  assert.equal((await settle(id, ana, cho)).state, 'done');
  assert.equal(await price(), 1300);
});

test('a signer who sends a false response is named, and left out', async () => {
  const id = await proposePrice(1400);
  await ben.session.committee.approve(id);
  await ana.session.committee.advance();
  const actor = await inner(ben);
  const message = await new Attachments(actor).put(randomBytes(3000));
  await actor.enclave.write(actions.sendSigningRound, {
    run: { id: bytesOf(id), epoch: 1 },
    round: 3,
    message,
  });
  await ana.session.committee.advance();
  const seen = await cho.session.committee.proposal(id);
  assert.deepEqual([names(seen.misbehaved), names(seen.awaiting)], [['Ben'], ['Cho']]);
  await cho.session.committee.approve(id);
  assert.equal((await settle(id, ana, cho)).state, 'done');
});

test('a signer who names a message and never sends it can be left out', async () => {
  const id = await proposePrice(1450);
  await ben.session.committee.approve(id);
  await ana.session.committee.advance();
  const run = { id: bytesOf(id), epoch: 1 };
  await (
    await inner(ben)
  ).enclave.write(actions.sendSigningRound, { run, round: 3, message: randomBytes(32) });
  const { problem, mayLeaveOut } = await settle(id, ana);
  assert.match(problem, /lacks the message that Ben/);
  assert.deepEqual(names(mayLeaveOut), ['Ben']);
  await cho.session.committee.goOnWithout(id, [ben.account]);
  await cho.session.committee.approve(id);
  assert.equal((await settle(id, ana, cho)).state, 'done');
});

test('neither a second tab nor a restored copy makes a mask answer twice', async () => {
  const id = await proposePrice(1500);
  const backup = new Map(ana.entries);
  const tabs = [ana, await resume(proxy.url, ana, ana.entries)];
  await ben.session.committee.approve(id);
  await Promise.all(tabs.map(({ session }) => session.committee.advance()));
  const sentBy = async ({ entries }) => {
    const actor = { ...(await inner(ana)), store: memoryStore(entries) };
    const slot = await new Safe(actor, await keyHistory(actor, new Uint8Array())).open({
      of: 'approval',
      id,
      epoch: 1,
    });
    return approvalProgress(slot.held.record).sent.map(parseEnvelope);
  };
  const first = await sentBy(ana);
  assert.deepEqual(
    first.map(({ kind }) => kind),
    [KINDS.S1, KINDS.S2, KINDS.S3],
  );

  // The copy still has the mask. Its run has been answered, so it may only join the next, with a new one.
  const restored = await resume(proxy.url, ana, backup);
  await restored.session.committee.advance();
  assert.equal((await sentBy(restored)).length, 1);
  await restored.session.committee.goOnWithout(id, [ben.account]);
  await cho.session.committee.approve(id);
  await restored.session.committee.advance();
  const second = await sentBy(restored);
  assert.notDeepEqual(second[0].run, first[0].run);
  assert.notDeepEqual(second[1].body.subarray(0, 64), first[1].body.subarray(0, 64));
  assert.equal((await settle(id, restored, cho)).state, 'done');
});

test('a phrase brings a share back, and no mask comes with it', async () => {
  const id = await proposePrice(1550);
  await cho.session.committee.approve(id);
  const revealed = (await onLedger(id)).signings[0].runs[0];
  const [lost, found] = [ana, await recover(proxy.url, ana)];
  assert.equal((await found.session.committee.info()).hasShare, true);
  const waiting = await settle(id, found);
  assert.deepEqual([waiting.yourTurn, waiting.approvedElsewhere, waiting.problem], ['approve', true, null]);
  assert.deepEqual((await onLedger(id)).signings[0].runs, [revealed]);
  assert.deepEqual(
    [...found.entries.keys()].filter((name) => name.includes('approval')),
    [],
  );

  await found.session.committee.approve(id);
  await cho.session.committee.advance();
  // The first device turns up again. The run that its mask was for is over, and the next is not its own.
  const { revision } = await onLedger(id);
  assert.equal((await settle(id, lost)).approvedElsewhere, false);
  assert.equal((await onLedger(id)).revision, revision);
  assert.equal((await settle(id, found, cho)).state, 'done');
  const [first, second] = (await onLedger(id)).signings[0].runs;
  assert.deepEqual(first, revealed);
  assert.equal(second.turns.filter(({ response }) => response.length > 0).length, 2);
  assert.equal(await price(), 1550);
});

test('the committee signs on after every device is cleared or damaged', async () => {
  for (const name of ben.entries.keys())
    if (name.startsWith('committee-seat-')) ben.entries.set(name, 'AAAA');
  const cleared = await recover(proxy.url, cho);
  assert.equal((await carry({ kind: 'prices', price: 1560 }, cleared, ben)).state, 'done');
});

test('a signed file verifies with /verifySig, and neither it nor its name reaches the API', async () => {
  const contents = Buffer.from('The minutes of a meeting that nobody else attended.');
  const { id, file } = await carry({ kind: 'file', name: 'secret-minutes.txt', contents }, cho, ben);
  assert.deepEqual(Buffer.from(await ana.session.committee.file(id)), contents);
  assert.ok(!Buffer.concat(proxy.traffic).includes('minutes'));
  const verdictOn = async (msg) => {
    const [sig, pk] = [file.signature, file.publicKey].map((bytes) => Buffer.from(bytes).toString('base64'));
    const body = JSON.stringify({ sig, pk, msg: msg.toString('base64'), ver: 44 });
    const answer = await fetch(`${library.url}/verifySig`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    return (await answer.json()).valid;
  };
  assert.deepEqual([await verdictOn(contents), await verdictOn(contents.subarray(1))], [true, false]);
});

test('a share outlives a change of keys, and the committee replaces a member', async () => {
  ben = { ...ben, ...(await emptyProfile(proxy.url, memoryStore(ben.entries)).replaceKeys(PASSPHRASE)) };
  cho = { ...cho, session: await signIn(proxy.url, cho) };
  const pending = await proposePrice(1);
  for (const { session } of [cho, await recover(proxy.url, ben)])
    assert.equal((await session.committee.info()).hasShare, true);

  const { id, fingerprint } = await makeKey(ana, [ana, dev, cho], 2);
  // Cho sends her last round, and loses her device before the key exists.
  for (const { session } of [ana, dev, cho, ana, cho]) await session.committee.advance();
  assert.deepEqual((await onLedger(id)).formation.sent, [5, 4, 5]);
  cho = await recover(proxy.url, cho);
  const waiting = await settle(id, ana, dev);
  assert.deepEqual([waiting.state, names(waiting.approvedBy)], ['approving', ['Ana']]);
  await assert.rejects(ben.session.committee.approve(id), /Compare/);
  await ben.session.committee.approve(id, { fingerprint });
  assert.equal((await settle(id, ana, ben)).state, 'done');

  const { epoch, members, policy } = await dev.session.committee.info();
  assert.deepEqual([epoch, names(members), policy.allowance], [2, ['Ana', 'Dev', 'Cho'], ALLOWANCE]);
  assert.match((await ana.session.committee.proposal(pending)).reason, /taken over/);
  await ben.session.committee.advance();
  assert.deepEqual(
    [...ben.entries.keys()].filter((name) => name.startsWith('committee')),
    [],
  );
  assert.equal((await carry({ kind: 'policy', policy: { prices: false } }, dev, cho)).state, 'done');
  await ben.session.updateSettings({ price: 1600 });
  assert.equal(await price(), 1600);
});

test('a thief who is the only treasurer cannot keep her seat or the treasury', async () => {
  const [thief, [unspent]] = [await inner(ana), await ana.session.treasury.gift({ amount: 100 })];
  const { id } = await makeKey(dev, [dev, cho], 2, { barred: [ana.account] });
  while ((await dev.session.committee.advance()).find((other) => other.id === id).state === 'making-key') {
    await cho.session.committee.advance();
  }
  const run = { id: bytesOf(id), epoch: 2 };
  await assert.rejects(thief.enclave.write(actions.restartSigning, { run }), /asks nothing of you/);
  await assert.rejects(ana.session.committee.decline(id), { code: 'CONFLICT' });
  assert.equal((await settle(id, dev, cho)).state, 'done');

  assert.equal((await carry({ kind: 'treasury' }, dev, cho)).state, 'done');
  await assert.rejects(ana.session.treasury.gifts(), /Only a treasurer/);
  const [hers] = (await dev.session.treasury.gifts()).items;
  assert.deepEqual([hers.code, hers.exposed], [unspent, true]);
  await dev.session.treasury.void(hers.id);
  await assert.rejects(reader.session.redeem(unspent), /voided/);
  assert.equal((await dev.session.treasury.deposit({ account: reader.account, amount: 10 })).amount, 10);
});
