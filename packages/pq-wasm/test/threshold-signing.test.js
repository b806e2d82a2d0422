import assert from 'node:assert/strict';
import { test } from 'node:test';
import { approvalProgress, closeApproval, parseEnvelope, RUNS_PER_APPROVAL } from '../src/threshold.ts';
import { APPROVAL } from '../src/threshold/records.ts';
import { termsOf } from '../src/threshold/requests.ts';
import { membersOf } from '../src/threshold/sets.ts';
import { commitment } from '../src/threshold/signing-rounds.ts';
import { flipped } from './support/tdue-model.js';
import {
  approvalBy,
  blamed,
  broadcastsOf,
  DEADLINE,
  filled,
  formCommittee,
  holding,
  lineUpsOf,
  NOW,
  primitives,
  refused,
  requestFor,
  runRounds,
  sign,
  signFile,
  threshold,
} from './support/threshold-committee.js';

const committee = formCommittee(2, 3);
const { key, resigned } = committee;
const request = requestFor('raise the price');
const run = runRounds(committee, [0, 1], request);
const { s1, s2, s3, receipt } = run;
const [committed, revealed, responded] = [run.committed[0], run.revealed[0], run.responded[0]];
const [latecomer] = approvalBy(committee, 2, request).send;

const [FLAG_BYTES, Z_BYTES] = [3, 2304];

const hers = (step, now) => holding(committee, 0, step, now);
const withBody = (wires, change) =>
  wires.with(
    1,
    resigned(wires[1], ({ body }) => ({ body: change(body) })),
  );

test('every line-up of 2 of 3 signs a file that liboqs accepts', () => {
  for (const signers of lineUpsOf(2, 3)) signFile(committee, membersOf(signers));
});

test('a signature serves one purpose, so a file cannot pass for an action', () => {
  const purposes = ['file', 'action', 'handover'];
  for (const signed of purposes) {
    const signature = sign(committee, [1, 2], requestFor('mint', { purpose: signed }));
    const accepted = purposes.filter((purpose) =>
      threshold.verify(key.publicKey, requestFor('mint', { purpose }), signature),
    );
    assert.deepEqual(accepted, [signed]);
  }
});

test('a request must be one that she may join', () => {
  for (const changes of [
    { deadline: NOW - 1 },
    { deadline: NOW + 7 * 24 * 3600 + 1 },
    { deadline: NaN },
    ...[-1, 0.5, RUNS_PER_APPROVAL].map((counter) => ({ counter })),
    ...[[0], [3], [33], [1, 2]].map((excluded) => ({ excluded })),
    { purpose: 'toString' },
    { message: 'text' },
  ]) {
    refused('REQUEST', () => approvalBy(committee, 0, { ...request, ...changes }));
  }
});

test('a record serves only the share that made it', () => {
  refused('WRONG_KEY', () => threshold.reveal(holding(committee, 1, committed), s1, receipt));
  refused('WRONG_KEY', () => threshold.reveal(holding(formCommittee(2, 2), 0, committed), s1, receipt));
});

test('a line-up is exactly t members of this run, with her among them', () => {
  const offer = (wires) => () => threshold.reveal(hers(committed), wires, receipt);
  for (const wires of [[s1[0]], [...s1, latecomer], [s1[0], s1[0]], [s1[1], latecomer]])
    refused('ROUND', offer(wires));
  for (const changes of [
    { message: filled(1) },
    { counter: 1 },
    { deadline: DEADLINE + 1 },
    { excluded: [2] },
  ]) {
    refused('ENVELOPE', offer([s1[0], approvalBy(committee, 1, { ...request, ...changes }).send[0]]));
  }
  refused('ENVELOPE', offer([s1[0], resigned(s1[1], () => ({ recipient: 0 }))]));
  refused('RECEIPT', () => threshold.reveal(hers(committed), s1));
  offer(s1.toReversed())();

  const without = approvalBy(committee, 0, { ...request, excluded: [1] });
  const intruder = resigned(without.send[0], () => ({ sender: 1 }));
  refused('ROUND', () => threshold.reveal(hers(without), [without.send[0], intruder], receipt));
});

test('wrong masks name their sender', () => {
  blamed(1, 'commitment', () =>
    threshold.respond(
      hers(revealed),
      withBody(s2, (body) => flipped(body, 0)),
    ),
  );
  blamed(1, 'length', () =>
    threshold.respond(
      hers(revealed),
      withBody(s2, (body) => body.subarray(1)),
    ),
  );

  const other = requestFor('out of range');
  const own = approvalBy(committee, 0, other);
  const body = filled(0xff, 24 * 2944);
  const promise = resigned(own.send[0], ({ run: id }) => ({
    sender: 1,
    body: commitment(primitives, id, 1, body),
  }));
  const lineUp = [own.send[0], promise];
  const next = threshold.reveal(hers(own), lineUp, committee.pin(threshold.signingPin(key, other, lineUp)));
  const kept = resigned(next.send[0], () => ({ sender: 1, body }));
  blamed(1, 'range', () => threshold.respond(hers(next), [next.send[0], kept]));
});

test('responses that give no signature name a cheat, and nobody when they are only withheld', () => {
  const combine = (change) => threshold.combine(key, request, { s1, s2, s3: withBody(s3, change) });
  assert.ok(
    threshold.verify(
      key.publicKey,
      request,
      combine((body) => body),
    ),
  );
  blamed(1, 'response', () =>
    combine((body) => body.map((byte, at) => (at % Z_BYTES === FLAG_BYTES ? byte ^ 1 : byte))),
  );
  blamed(1, 'length', () => combine((body) => flipped(body, 0)));
  blamed(1, 'length', () => combine(() => filled(0, 0)));
  assert.equal(
    combine(() => filled(0, FLAG_BYTES)),
    undefined,
  );
  refused('ENVELOPE', () => threshold.combine(key, request, { s1, s2, s3: s3.with(1, flipped(s3[1], 80)) }));
});

test('a repeated step sends the same envelope, whatever it is shown', () => {
  const { record } = responded;
  assert.deepEqual(threshold.rejoin(hers(responded), request), { record, send: [s1[0]] });
  assert.deepEqual(threshold.reveal(hers(responded), [s1[0], latecomer], receipt), { record, send: [s2[0]] });
  assert.deepEqual(threshold.respond(hers(responded), []), { record, send: [s3[0]] });
  refused('PHASE', () => threshold.respond(hers(committed), s2));
  const progress = { phase: 'responded', deadline: DEADLINE, counter: 0, excluded: [], hasAnswered: true };
  assert.deepEqual(approvalProgress(record), { ...progress, sent: [s1[0], s2[0], s3[0]] });
});

test('a response, a later run, a withdrawal and the deadline each erase the seed', () => {
  const { seed } = APPROVAL.decode(committed.record);
  const holdsSeed = ({ record }) => Buffer.from(record).includes(seed);
  const ended = [
    responded,
    threshold.rejoin(hers(revealed), { counter: 1, excluded: [] }),
    closeApproval(revealed.record),
    threshold.respond(hers(revealed, DEADLINE + 1), s2),
  ];
  assert.deepEqual([revealed, ...ended].map(holdsSeed), [true, false, false, false, false]);
});

test('a closed approval sends nothing, even if the clock goes back', () => {
  for (const closed of [
    closeApproval(revealed.record),
    threshold.respond(hers(revealed, DEADLINE + 1), s2),
  ]) {
    assert.deepEqual(closed.send, []);
    assert.deepEqual(threshold.respond(hers(closed), s2), closed);
    assert.deepEqual(threshold.reveal(hers(closed), s1, receipt), closed);
    assert.deepEqual(threshold.rejoin(hers(closed), { counter: 1, excluded: [] }), closed);
    const { phase, hasAnswered } = approvalProgress(closed.record);
    assert.deepEqual([phase, hasAnswered], ['closed', false]);
  }
  assert.ok(approvalProgress(closeApproval(responded.record).record).hasAnswered);
});

test('a store that is rolled back or emptied gives no second, different response', () => {
  const otherLineUp = [s1[0], latecomer];
  const pinned = committee.pin(threshold.signingPin(key, request, otherLineUp));
  refused('RECEIPT', () => threshold.reveal(hers(committed), otherLineUp, pinned));

  const fromBeforeS2 = threshold.reveal(hers(committed), s1, pinned);
  for (const restored of [fromBeforeS2, revealed]) {
    assert.deepEqual(parseEnvelope(threshold.respond(hers(restored), s2).send[0]), parseEnvelope(s3[0]));
  }

  const afresh = threshold.approve({ share: committee.shares[0], now: NOW }, request);
  refused('ROUND', () => threshold.reveal(hers(afresh), s1, receipt));
  refused('RECEIPT', () => threshold.reveal(hers(afresh), [afresh.send[0], s1[1]], receipt));
});

test('consent carries over to later runs, eight at most', () => {
  const second = { ...request, counter: 1, excluded: [1] };
  const joined = [threshold.rejoin(hers(responded), second), approvalBy(committee, 2, second)];
  assert.deepEqual(runRounds(committee, [0, 2], second, joined).s1, broadcastsOf(joined));
  assert.ok(approvalProgress(joined[0].record).hasAnswered);
  refused('PHASE', () => threshold.rejoin(hers(joined[0]), request));
  refused('PHASE', () => threshold.rejoin(hers(joined[0]), { counter: 1, excluded: [2] }));
  const last = threshold.rejoin(hers(joined[0]), { counter: RUNS_PER_APPROVAL - 1, excluded: [] });
  refused('REQUEST', () => threshold.rejoin(hers(last), { counter: RUNS_PER_APPROVAL, excluded: [] }));
});

test('an audit of what was posted gives the signature, or names whoever posted a false envelope', () => {
  const terms = termsOf(primitives, key, request);
  const posts = [0, 1].map((member) => ({ member, s1: s1[member], s2: s2[member], s3: s3[member] }));
  const audit = (changes) => threshold.auditRun(key, terms, posts.with(1, { ...posts[1], ...changes }));
  assert.deepEqual(audit({}), threshold.combine(key, request, run));
  assert.equal(audit({ s3: undefined }), undefined);
  blamed(1, 'does not belong', () => audit({ s2: s2[0] }));
  blamed(1, 'does not belong', () => audit({ s3: flipped(s3[1], 100) }));
  blamed(1, 'commitment', () => audit({ s2: withBody(s2, (body) => flipped(body, 0))[1] }));
});
