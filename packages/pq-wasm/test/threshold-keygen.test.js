import assert from 'node:assert/strict';
import { test } from 'node:test';
import { handoverMessage, keyProgress, parseEnvelope, receiptMessage } from '../src/threshold.ts';
import { concat } from '../src/threshold/bytes.ts';
import { imageHash } from '../src/threshold/keygen-rounds.ts';
import { CEREMONY, ENROLMENT } from '../src/threshold/records.ts';
import { checkReceipt, witnessesHash } from '../src/threshold/receipts.ts';
import { flipped, patched, range, seeded } from './support/tdue-model.js';
import {
  blamed,
  DEADLINE,
  enrolled,
  filled,
  formCommittee,
  LIBRARY,
  primitives,
  receiptOver,
  refused,
  requestFor,
  sealsTo,
  sign,
  threshold,
} from './support/threshold-committee.js';

const committee = formCommittee(2, 3);
const { draft, roster, invitation, enrolments, after, seals, transcript, receipt, resigned, key } = committee;
const { k1, k2, k3, k4 } = transcript;

const lie = (wires, sender, at = 0) =>
  wires.with(
    sender,
    resigned(wires[sender], ({ body }) => ({ body: flipped(body, at) })),
  );
const withMember = (number, changes) => ({
  ...draft,
  members: draft.members.with(number, { ...draft.members[number], ...changes }),
});

test('a roster has a supported size, and distinct, valid names and keys', () => {
  const [first] = draft.members;
  const [witness] = draft.witnesses.keys;
  for (const bad of [
    ...[1, 4].map((t) => ({ ...draft, t })),
    { ...draft, members: range(7, () => first) },
    { ...draft, epoch: 0 },
    { ...draft, library: filled(0, 31) },
    ...[first.name, '', 'a\nb', 'a\u202eb', '\ud800', 'é'.repeat(128)].map((name) => withMember(1, { name })),
    withMember(1, { identityKey: first.identityKey }),
    withMember(1, { kemKey: first.kemKey }),
    withMember(1, { kemKey: patched(first.kemKey, 1150, 0xff, 0xff) }),
    withMember(1, { kemKey: first.kemKey.subarray(1) }),
    { ...draft, witnesses: { quorum: 0, keys: [] } },
    { ...draft, witnesses: { quorum: 2, keys: [witness] } },
    { ...draft, witnesses: { quorum: 2, keys: [witness, witness] } },
    { ...draft, witnesses: { quorum: 1, keys: [witness, flipped(witness, 0)] } },
  ]) {
    refused('ROSTER', () => threshold.makeRoster(bad));
  }
  assert.equal(threshold.makeRoster(withMember(1, { name: 'Ágnes 李' })).members[1].name, 'Ágnes 李');
});

test('a member starts only with the roster that she compared, in her library, with her own entry', () => {
  const start = (changed, compared) => () => {
    const { bytes, fingerprint } = threshold.makeRoster(changed);
    const confirmed = { ...invitation.confirmed, fingerprint: compared ?? fingerprint };
    threshold.startKey(enrolments[0], { ...invitation, roster: bytes, confirmed });
  };
  const { member: stranger } = threshold.enrol('stranger');
  refused('ROSTER', start(withMember(2, { kemKey: stranger.kemKey }), roster.fingerprint));
  for (const field of ['name', 'identityKey', 'kemKey'])
    refused('ROSTER', start(withMember(0, { [field]: stranger[field] })));
  refused('ROSTER', start({ ...draft, library: filled(9) }));
  refused('ROSTER', start({ ...draft, witnesses: { quorum: 1, keys: [filled(9, 1952)] } }));
  start(withMember(2, stranger))();
});

test('a seal is bound to its run, sender, recipient and subset', () => {
  const large = formCommittee(2, 4);
  const [first, second, third] = sealsTo(3, large.seals);
  const take =
    (...wires) =>
    () =>
      threshold.revealCoin(large.after[0][3].record, large.transcript.k1, wires);
  refused('VERSION', take(flipped(first, 0), second, third));
  refused('FORMAT', take(flipped(first, 69), second, third));
  for (const at of [1, 2, 3, 4, 5, 37, 73, first.length - 1])
    refused('ENVELOPE', take(flipped(first, at), second, third));
  refused('ENVELOPE', take(patched(first, 4, second[4]), patched(second, 4, first[4]), third));
  refused('ENVELOPE', take(sealsTo(1, large.seals)[0], second, third));
  refused('ROUND', take(second, third));
  refused('ROUND', take(second, second, third));
  blamed(
    0,
    'seal',
    take(
      large.resigned(first, () => ({ subset: 0b0111 })),
      second,
      third,
    ),
  );
  blamed(
    2,
    'seal',
    take(
      large.resigned(first, () => ({ sender: 2 })),
      second,
      third,
    ),
  );
  blamed(
    0,
    'seal',
    take(
      large.resigned(first, ({ body }) => ({ body: body.subarray(1) })),
      second,
      third,
    ),
  );
  take(third, first, second)();
});

test('a wrong coin, image or length names its sender', () => {
  blamed(0, 'coin', () => threshold.commitImages(after[1][1].record, lie(k2, 0)));
  blamed(1, 'image', () => threshold.finishKey(after[3][2].record, lie(k4, 1)));
  blamed(0, 'image', () => threshold.replayKey(roster, 0, { ...transcript, k4: lie(k4, 0, 2944) }));
  const long = k4.with(
    2,
    resigned(k4[2], () => ({ body: filled(0, 1) })),
  );
  blamed(2, 'length', () => threshold.finishKey(after[3][0].record, long));
});

test('an image that is out of range names its leader, though all its holders agree on it', () => {
  const image = filled(0xff, 2944);
  const hash = imageHash(primitives, parseEnvelope(k3[0]).run, 0b110, image);
  const agreed = k3.map((wire, sender) =>
    sender ? resigned(wire, ({ body }) => ({ body: patched(body, 32, ...hash) })) : wire,
  );
  const { view } = threshold.keyPin(roster, 0, { k1, k2, k3: agreed });
  const opened = k4.map((wire, sender) =>
    resigned(wire, ({ body }) => ({ view, body: sender === 1 ? image : body })),
  );
  blamed(1, 'range', () => threshold.replayKey(roster, 0, { k1, k2, k3: agreed, k4: opened }));
});

test('holders who were sent different seeds stop, even one who was rolled back', () => {
  const misleading = lie(sealsTo(2, seals), 0, 1100);
  const misled = threshold.commitImages(threshold.revealCoin(after[0][2].record, k1, misleading).record, k2);
  refused('DISAGREEMENT', () =>
    threshold.revealImages(after[2][1].record, k3.with(2, misled.send[0]), receipt),
  );
  // Her earlier K3 is validly signed and pinned, but her shares no longer match it.
  refused('ROUND', () => threshold.revealImages(misled.record, k3, receipt));
});

test('members who are shown different rounds stop at the next', () => {
  const diverted = threshold.revealCoin(after[0][1].record, lie(k1, 0), sealsTo(1, seals));
  refused('ENVELOPE', () => threshold.commitImages(after[1][2].record, k2.with(1, diverted.send[0])));
  refused('ENVELOPE', () => threshold.replayKey(roster, 1, transcript));
});

test('images are revealed only with a receipt for this view, in this library', () => {
  const pin = threshold.keyPin(roster, 0, transcript);
  const other = primitives.mlDsa65.keysFromSeed(filled(7));
  const forged = [primitives.mlDsa65.sign(receiptMessage(LIBRARY, pin), other.secretKey)];
  for (const bad of [
    undefined,
    { ...receipt, signatures: [] },
    { ...receipt, signatures: forged },
    { witnesses: { quorum: 1, keys: [other.publicKey] }, signatures: forged },
    receiptOver(receiptMessage(LIBRARY, { ...pin, view: pin.run })),
    receiptOver(receiptMessage(LIBRARY, { ...pin, run: pin.view })),
    receiptOver(receiptMessage(filled(9), pin)),
  ]) {
    refused('RECEIPT', () => threshold.revealImages(after[2][0].record, k3, bad));
  }
});

test('a receipt needs a quorum of different witnesses', () => {
  const pin = { run: filled(1), view: filled(2) };
  const pairs = range(3, (index) => primitives.mlDsa65.keysFromSeed(filled(index)));
  const witnesses = { quorum: 2, keys: pairs.map(({ publicKey }) => publicKey) };
  const [a, , c] = pairs.map(({ secretKey }) =>
    primitives.mlDsa65.sign(receiptMessage(LIBRARY, pin), secretKey),
  );
  const trusted = { library: LIBRARY, witnessesHash: witnessesHash(primitives, witnesses) };
  checkReceipt(primitives, trusted, pin, { witnesses, signatures: [a, undefined, c] });
  refused('RECEIPT', () => checkReceipt(primitives, trusted, pin, { witnesses, signatures: [a, a, a, c] }));
});

test('a repeated step sends the same envelope, and an early one is refused', () => {
  const { record } = after[3][0];
  assert.deepEqual(threshold.revealCoin(record, [], []), { record, send: [k2[0]] });
  assert.deepEqual(threshold.commitImages(record, []), { record, send: [k3[0]] });
  assert.deepEqual(threshold.revealImages(record, []), { record, send: [k4[0]] });
  const sent = [...after[0][0].send.slice(1), k1[0], k2[0], k3[0], k4[0]];
  assert.deepEqual(keyProgress(record), { run: parseEnvelope(k1[0]).run, member: 0, round: 4, sent });
  refused('PHASE', () => threshold.commitImages(after[0][0].record, k2));
  refused('PHASE', () => threshold.finishKey(after[2][0].record, k4));
});

test('a record drops each secret once it has served, and may be wiped after a step', () => {
  const holds = (record, secret) => Buffer.from(record).includes(secret);
  const { kemSecret } = ENROLMENT.decode(enrolments[2]);
  const [seed] = CEREMONY.decode(after[1][2].record).secrets;
  assert.deepEqual(
    after.map((steps) => holds(steps[2].record, kemSecret)),
    [true, false, false, false],
  );
  assert.deepEqual(
    after.map((steps) => holds(steps[2].record, seed)),
    [false, true, false, false],
  );
  const record = after[3][2].record.slice();
  const finished = threshold.finishKey(record, k4);
  record.fill(0);
  assert.deepEqual(finished.key, key);
});

test("a key's id covers every image, so nobody can be audited against others", () => {
  assert.deepEqual(threshold.readKey(key.bytes, key.id), key);
  const [head, first, second] = [
    key.bytes.subarray(0, -5888),
    key.bytes.subarray(-5888, -2944),
    key.bytes.subarray(-2944),
  ];
  const swapped = concat([head, second, first]);
  assert.deepEqual(threshold.readKey(swapped, primitives.hash('key', swapped)).publicKey, key.publicKey);
  refused('WRONG_KEY', () => threshold.readKey(swapped, key.id));
});

test('both keys sign a handover, which must lead to the next epoch of the same library', () => {
  const next = formCommittee(3, 4, 2);
  const handover = requestFor(handoverMessage(key, next.key, DEADLINE), { purpose: 'handover' });
  assert.ok(threshold.verify(key.publicKey, handover, sign(committee, [0, 1], handover)));
  assert.ok(threshold.verify(next.key.publicKey, handover, sign(next, [0, 1, 3], handover)));
  assert.deepEqual(handoverMessage(undefined, key, DEADLINE).subarray(37, 69), filled(0));
  const elsewhere = { ...next.key, roster: { ...next.key.roster, library: filled(9) } };
  const later = { ...next.key, roster: enrolled(2, 2, 3).roster };
  for (const [from, to] of [
    [next.key, key],
    [key, key],
    [undefined, next.key],
    [key, elsewhere],
    [key, later],
  ]) {
    refused('ROSTER', () => handoverMessage(from, to, DEADLINE));
  }
});

test('damaged envelopes, keys and records are refused, and blame nobody', () => {
  const random = new Uint32Array(seeded('threshold damage', 4 * 400).buffer);
  const isRefusal = (error) => error.name === 'CoreError' && error.code !== 'MISBEHAVIOUR';
  for (const word of random) {
    const damaged = (bytes) => {
      const at = (word >>> 8) % (word & 1 ? 80 : bytes.length);
      return word & 2 ? bytes.subarray(0, at) : patched(bytes, at, bytes[at] ^ (1 << ((word >>> 2) & 7)));
    };
    assert.throws(() => threshold.finishKey(after[3][0].record, k4.with(1, damaged(k4[1]))), isRefusal);
    assert.throws(() => threshold.readKey(damaged(key.bytes), key.id), isRefusal);
    assert.throws(
      () => keyProgress(after[3][0].record.subarray(0, word % after[3][0].record.length)),
      isRefusal,
    );
  }
  refused('VERSION', () => keyProgress(patched(after[0][0].record, 0, 2)));
  refused('FORMAT', () => keyProgress(enrolments[0]));
});
