// A whole committee in one process, with a ledger that is a map of pins and one witness.
import assert from 'node:assert/strict';
import shipped from '../../dist/threshold.js';
import { loadThreshold, parseEnvelope, receiptMessage, RUNS_PER_APPROVAL } from '../../src/threshold.ts';
import { signEnvelope } from '../../src/threshold/envelopes.ts';
import { loadPrimitives } from '../../src/threshold/primitives.ts';
import { ENROLMENT } from '../../src/threshold/records.ts';
import { membersOf } from '../../src/threshold/sets.ts';
import { flipped, hex, range } from './tdue-model.js';

export const threshold = await loadThreshold();
export const primitives = await loadPrimitives(shipped);

export const [NOW, DEADLINE] = [1000, 2000];
export const LIBRARY = Uint8Array.from(range(32));
export const filled = (value, size = 32) => new Uint8Array(size).fill(value);

/** Makes a step reproducible. */
export const ENTROPY = filled(0);

export const COMMITTEES = range(5, (i) => i + 2).flatMap((n) => range(n - 1, (i) => [i + 2, n]));

export const lineUpsOf = (t, n) => range(2 ** n).filter((set) => membersOf(set).length === t);

const witness = primitives.mlDsa65.keysFromSeed(filled(0));
const WITNESSES = { quorum: 1, keys: [witness.publicKey] };

export const receiptOver = (message) => ({
  witnesses: WITNESSES,
  signatures: [primitives.mlDsa65.sign(message, witness.secretKey)],
});

/** The receipt is for the first view that was offered for the run. */
function newLedger() {
  const pins = new Map();
  return (pin) => {
    if (!pins.has(hex(pin.run))) pins.set(hex(pin.run), pin);
    return receiptOver(receiptMessage(LIBRARY, pins.get(hex(pin.run))));
  };
}

const enrolments = new Map();

function enrolment(number, first) {
  const id = `${number} ${first}`;
  if (!enrolments.has(id)) enrolments.set(id, threshold.enrol(`librarian ${number}`, filled(first + number)));
  return enrolments.get(id);
}

export function enrolled(t, n, epoch = 1) {
  const people = range(n, (number) => enrolment(number, 16 * (epoch - 1)));
  const draft = {
    library: LIBRARY,
    witnesses: WITNESSES,
    epoch,
    t,
    members: people.map(({ member }) => member),
  };
  const roster = threshold.makeRoster(draft);
  const confirmed = { fingerprint: roster.fingerprint, library: LIBRARY, witnesses: WITNESSES };
  const invitation = { roster: roster.bytes, counter: 0, confirmed };
  const records = people.map(({ record }) => record);

  /** The envelope with some fields changed, and signed again by its sender. */
  function resigned(wire, change) {
    const envelope = { ...parseEnvelope(wire), ...change(parseEnvelope(wire)) };
    return signEnvelope(primitives, envelope, ENROLMENT.decode(records[envelope.sender]).identitySecret);
  }
  return { draft, roster, invitation, enrolments: records, resigned, pin: newLedger() };
}

export const broadcastsOf = (steps) => steps.map(({ send }) => send[0]);
export const sealsTo = (member, seals) => seals.filter((wire) => parseEnvelope(wire).recipient === member);

/** `after[i]` holds each member's step that sent round K(i + 1). */
export function formCommittee(t, n, epoch = 1) {
  const group = enrolled(t, n, epoch);
  const after = [group.enrolments.map((record) => threshold.startKey(record, group.invitation, ENTROPY))];
  const next = (step) => {
    after.push(after.at(-1).map(({ record }, member) => step(record, member)));
    return broadcastsOf(after.at(-1));
  };
  const [k1, seals] = [broadcastsOf(after[0]), after[0].flatMap(({ send }) => send.slice(1))];
  const k2 = next((record, member) => threshold.revealCoin(record, k1, sealsTo(member, seals)));
  const k3 = next((record) => threshold.commitImages(record, k2));
  const receipt = group.pin(threshold.keyPin(group.roster, 0, { k1, k2, k3 }));
  const k4 = next((record) => threshold.revealImages(record, k3, receipt));
  const results = after[3].map(({ record }) => threshold.finishKey(record, k4));
  assert.equal(new Set(results.map(({ key }) => hex(key.id))).size, 1);
  const shares = results.map(({ share }) => share);
  return { ...group, after, seals, receipt, transcript: { k1, k2, k3, k4 }, key: results[0].key, shares };
}

export const requestFor = (message, changes = {}) => ({
  purpose: 'action',
  message: typeof message === 'string' ? new TextEncoder().encode(message) : message,
  deadline: DEADLINE,
  counter: 0,
  excluded: [],
  ...changes,
});

export const holding = (committee, member, { record }, now = NOW) => ({
  share: committee.shares[member],
  record,
  now,
});

export const approvalBy = (committee, member, request, entropy = ENTROPY) =>
  threshold.approve({ share: committee.shares[member], now: NOW }, request, entropy);

export function runRounds(
  committee,
  signers,
  request,
  committed = signers.map((member) => approvalBy(committee, member, request)),
) {
  const each = (steps, step) =>
    signers.map((member, place) => step(holding(committee, member, steps[place])));
  const s1 = broadcastsOf(committed);
  const receipt = committee.pin(threshold.signingPin(committee.key, request, s1));
  const revealed = each(committed, (held) => threshold.reveal(held, s1, receipt));
  const s2 = broadcastsOf(revealed);
  const responded = each(revealed, (held) => threshold.respond(held, s2));
  return { committed, revealed, responded, receipt, s1, s2, s3: broadcastsOf(responded) };
}

export function sign(committee, signers, proposal) {
  for (let counter = 0; counter < RUNS_PER_APPROVAL; counter++) {
    const request = { ...proposal, counter };
    const signature = threshold.combine(committee.key, request, runRounds(committee, signers, request));
    if (signature) return signature;
  }
  assert.fail('No run gave a signature.');
}

/** Also checks that liboqs accepts the signature, for this file alone. */
export function signFile(committee, signers) {
  const file = requestFor(`signed by ${signers}`, { purpose: 'file' });
  const signature = sign(committee, signers, file);
  const accepts = (message) => primitives.mlDsa44.verify(message, signature, committee.key.publicKey);
  assert.deepEqual([file.message, flipped(file.message, 0)].map(accepts), [true, false]);
  return { message: file.message, signature };
}

export const refused = (code, call) => assert.throws(call, { name: 'CoreError', code });

export const blamed = (member, fault, call) =>
  assert.throws(call, {
    code: 'MISBEHAVIOUR',
    member,
    message: new RegExp(`^librarian ${member} signed .*${fault}`),
  });
