import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import encoded from '../cores/testdata/threshold_transcript.json' with { type: 'json' };
import { loadCore } from '../src/core.ts';
import { handoverMessage, parseEnvelope, receiptMessage } from '../src/threshold.ts';
import { instantiateArithmetic } from '../src/threshold/arithmetic.ts';
import { concat, utf8 } from '../src/threshold/bytes.ts';
import { representative } from '../src/threshold/requests.ts';
import { membersOf, subsetsOf } from '../src/threshold/sets.ts';
import { hex, pack, range, unpack } from './support/tdue-model.js';
import {
  COMMITTEES,
  DEADLINE,
  enrolled,
  ENTROPY,
  filled,
  LIBRARY,
  lineUpsOf,
  primitives,
  receiptOver,
  refused,
  requestFor,
  runRounds,
  sealsTo,
  threshold,
} from './support/threshold-committee.js';
import { fuzzThreshold, KNOWN } from './support/threshold-native.js';
import { compileWasm, NEEDS_CC } from './support/variants.js';

const scalarBuild = await compileWasm('threshold', { simd: false, sources: ['testdata/threshold_probe.c'] });
const probe = await loadCore(scalarBuild, {});
const builds = {
  'with SIMD': primitives.arithmetic,
  'without SIMD': await instantiateArithmetic(scalarBuild),
};

const Q = 8380417;
const [ACCEPT_RADIUS, SAMPLE_RADIUS] = [310060, 310138];

const prefix = (bytes) => createHash('shake256', { outputLength: 16 }).update(bytes).digest('hex');

function masks(seed, instance) {
  const workspace = probe.value('threshold_workspace');
  const [{ buffer }] = probe.call('probe_masks', { output: 16384 }, seed, instance, SAMPLE_RADIUS, {
    workspace,
  });
  return [new Int32Array(buffer, 0, 2048), new Int32Array(buffer, 8192)];
}

const ownersOf = (t, n, signers) =>
  [...probe.call('probe_assign', { output: 20 }, t, n, signers)[0]].slice(0, subsetsOf({ t, n }).length);

function knownRun(arithmetic) {
  const shares = [3, 5, 6].map((subset) => filled(subset, 64));
  const key = concat([Uint8Array.of(2, 3), filled(0), arithmetic.images(filled(0), shares)]);
  const publicKey = arithmetic.publicKey(key);
  const mu = representative({ arithmetic }, publicKey, utf8('rainforest/test'), utf8('approve'));
  const seeds = [0x80, 0x82].map((value) => filled(value, 64));
  const run = { key, signers: 0b101, mu, reveals: seeds.map((seed) => arithmetic.reveal(key, seed)) };
  const responses = seeds.map((seed, place) =>
    arithmetic.respond(run, 2 * place, shares.slice(place, place + 2), seed),
  );
  return { run, publicKey, shares, seeds, responses };
}

test('the hash, a mask and an assignment are the known ones', () => {
  assert.match(hex(primitives.hash('view', utf8('a'), utf8(''))), /^8e027df172fc88fe03e2e296acb815cb/);
  const [mask] = masks(Uint8Array.from(range(64)), 0);
  assert.deepEqual([...mask.slice(0, 4)], [28704609, 2749376, -13838636, 4453725]);
  assert.equal(prefix(mask), KNOWN.mask);
  // For the subsets 3, 5, 6, 9, 10 and 12.
  assert.deepEqual(ownersOf(3, 4, 0b1101), [0, 0, 2, 3, 3, 2]);
});

for (const [name, arithmetic] of Object.entries(builds)) {
  test(`the known signature comes out of WebAssembly ${name}`, () => {
    const { run, publicKey, responses } = knownRun(arithmetic);
    const { signature, successes } = arithmetic.combine(run, responses);
    assert.deepEqual(successes, [2, 8, 10, 12, 21]);
    assert.equal(prefix(concat([publicKey, signature])), KNOWN.signature);
  });
}

test('the known answers hold natively, and damaged inputs pass the sanitizers', NEEDS_CC, () =>
  fuzzThreshold(1, 8),
);

test('in every line-up each share goes to one of its holders, and nobody gets more than m', () => {
  for (const [t, n] of COMMITTEES) {
    const subsets = subsetsOf({ t, n });
    for (const signers of lineUpsOf(t, n)) {
      const owners = ownersOf(t, n, signers);
      assert.ok(subsets.every((subset, index) => membersOf(subset & signers).includes(owners[index])));
      const loads = membersOf(signers).map((signer) => owners.filter((owner) => owner === signer).length);
      assert.ok(Math.min(...loads) >= 1 && Math.max(...loads) <= Math.ceil(subsets.length / t));
    }
  }
});

test('masks have the moments of a uniform point in the ball, and the right share lies within r', () => {
  const all = range(2000, (pair) => masks(filled(0, 64), 2 * pair)).flat();
  const deviation = SAMPLE_RADIUS / Math.sqrt(2050);
  const halves = [3, 1].map((stretch) => ({ scale: 1024 * stretch * deviation, sums: new Float64Array(4) }));
  const norms = all.map((mask) => {
    let squares = 0;
    for (let at = 0; at < 2048; at++) {
      const { scale, sums } = halves[at >> 10];
      const x = mask[at] / scale;
      sums[0] += x;
      sums[1] += x * x;
      sums[2] += x * x * x * x;
      sums[3] += (x * mask[at ^ 1]) / scale;
      squares += x * x;
    }
    return Math.sqrt(squares) * deviation;
  });
  const near = (value, expected, margin) =>
    assert.ok(Math.abs(value - expected) < margin, `${value}, not ${expected}`);
  for (const { sums } of halves) {
    const [mean, variance, fourth, product] = sums.map((sum) => sum / (1024 * all.length));
    near(mean, 0, 0.002);
    near(variance, 1, 0.003);
    near(fourth, (3 * 2050) / 2052, 0.02);
    near(product, 0, 0.003);
  }
  assert.ok(Math.max(...norms) <= SAMPLE_RADIUS + 17 / 1024);
  near(
    norms.filter((norm) => norm <= ACCEPT_RADIUS).length / all.length,
    (ACCEPT_RADIUS / SAMPLE_RADIUS) ** 2048,
    0.03,
  );
});

test('the audit passes honest responses, and finds a second half that has left the ball', () => {
  const { arithmetic } = primitives;
  const { run, responses } = knownRun(arithmetic);
  // Moving part of w from one signer to the other keeps every challenge.
  const moved = (amount) =>
    run.reveals.map((reveal, place) => {
      const shift = place === 0 ? amount : Q - amount;
      return pack(
        23,
        Array.from(unpack(23, reveal), (value, at) => (at % 1024 ? value : (value + shift) % Q)),
      );
    });
  const verdicts = (reveals) =>
    responses.map((response, place) => arithmetic.passesAudit({ ...run, reveals }, 2 * place, response));
  assert.deepEqual(verdicts(moved(0)), [true, true]);
  assert.deepEqual(verdicts(moved(20_000)), [false, false]);
});

test("a signer does not respond with shares that are not the key's", () => {
  const { run, shares, seeds } = knownRun(primitives.arithmetic);
  refused('WRONG_SHARES', () => primitives.arithmetic.respond(run, 0, shares.slice(1), seeds[0]));
});

test("members take the Python model's envelopes, and send the same bodies", () => {
  const decoded = (value) =>
    Array.isArray(value) ? value.map(decoded) : new Uint8Array(Buffer.from(value, 'base64'));
  const model = Object.fromEntries(Object.entries(encoded).map(([name, value]) => [name, decoded(value)]));
  const group = enrolled(2, 3);
  assert.deepEqual(group.roster.bytes, model.roster);
  const shares = group.enrolments.map((enrolment, member) => {
    const steps = [threshold.startKey(enrolment, group.invitation, ENTROPY)];
    steps.push(threshold.revealCoin(steps[0].record, model.k1, sealsTo(member, model.seals)));
    steps.push(threshold.commitImages(steps[1].record, model.k2));
    steps.push(threshold.revealImages(steps[2].record, model.k3, receiptOver(model.keyReceipt)));
    for (const [round, { send }] of steps.entries()) {
      assert.deepEqual(parseEnvelope(send[0]), parseEnvelope(model[`k${round + 1}`][member]));
    }
    return threshold.finishKey(steps[3].record, model.k4).share;
  });
  const key = threshold.replayKey(group.roster, 0, model);
  assert.deepEqual(key.id, model.keyId);

  const request = requestFor('approve', { counter: 1, excluded: [1] });
  assert.deepEqual(
    receiptMessage(LIBRARY, threshold.signingPin(key, request, model.s1)),
    model.signingReceipt,
  );
  const run = runRounds({ ...group, key, shares }, [0, 2], request);
  const digests = run.s3.map((wire) => primitives.hash('envelope', wire.subarray(0, -2420)));
  assert.deepEqual(primitives.hash('view', parseEnvelope(run.s3[0]).view, ...digests), model.lastView);
  assert.deepEqual(threshold.combine(key, request, { ...run, s1: model.s1 }), model.signature);

  const next = threshold.readKey(model.nextKey, primitives.hash('key', model.nextKey));
  const handover = { purpose: 'handover', message: handoverMessage(key, next, DEADLINE) };
  assert.ok(
    [key, next].every(({ publicKey }, index) => threshold.verify(publicKey, handover, model.handover[index])),
  );
});
