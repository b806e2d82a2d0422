import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import wasm from '../dist/proof.js';
import { bindClaims } from '../src/claim.ts';
import { loadCore } from '../src/core.ts';
import { bindProofs, RULES } from '../src/proof-binding.ts';
import { loadProofs } from '../src/proof.ts';
import { CUBIC, exampleLwe } from './support/claim-examples.js';
import {
  examples,
  filled,
  fingerprint,
  MOST,
  OWNER,
  PAY,
  refusal,
  SEED,
  shake,
  TOP_UP,
} from './support/proof-examples.js';
import { compileWasm } from './support/variants.js';

const proofs = await loadProofs();
const { balance, deposit, payment, topUp, commitAll } = examples(proofs);
const paid = commitAll(payment);
const raised = commitAll(topUp);
const payProof = proofs.provePay(PAY, payment.before, payment.after, filled(0));
const topUpProof = proofs.proveTopUp(TOP_UP, ...Object.values(topUp), filled(0));

const BUILDS = {
  'with SIMD': () => wasm,
  'without SIMD': () => compileWasm('proof', { simd: false }),
};

for (const [name, load] of Object.entries(BUILDS)) {
  test(`the known answers hold ${name}`, async () => {
    const core = await loadCore(await load(), RULES);
    const build = bindProofs(core);
    const known = examples(build);
    assert.equal(fingerprint(build.commit(known.payment.before)), '4be27516ededeb43fa795ca10da5023e');

    const pay = build.provePay(PAY, ...Object.values(known.payment), filled(0x0d));
    assert.deepEqual([pay.length, fingerprint(pay)], [20375, 'ec59f1a5812a1be0a0266b842b19652e']);
    build.verifyPay(PAY, paid, pay);

    const raise = build.proveTopUp(TOP_UP, ...Object.values(known.topUp), filled(0x11));
    assert.deepEqual([raise.length, fingerprint(raise)], [23125, 'ebc859dfd8d838e4aa20491f387bd5ca']);
    build.verifyTopUp(TOP_UP, raised, raise);

    const claims = bindClaims(core);
    for (const [{ statement, witness }, rnd, m, equations, expected] of [
      [exampleLwe(), 0x25, 6, 64, '084d9750106eceeca0ff4e20e40ca06c'],
      [CUBIC, 0x31, 4, 207, '34e26e9bf1835ed884a73613358041a2'],
    ]) {
      const proof = claims.prove(statement, witness, filled(rnd));
      assert.deepEqual([proof.length, fingerprint(proof)], [14600 + 275 * m, expected]);
      assert.equal(claims.measure(statement).equations, equations);
      claims.verify(statement, proof);
    }
  });
}

test('the module is loaded once, and ships nothing of the test build', async () => {
  assert.equal(await loadProofs(), proofs);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(Buffer.from(wasm, 'base64')));
  assert.deepEqual(
    exported.filter(({ name }) => !/^(proof_|__|memory$)/.test(name)),
    [],
  );
});

test('C, TypeScript and Go list the same rules in the same order', async () => {
  const source = (name) => readFile(new URL(`../cores/${name}`, import.meta.url), 'utf8');
  const inC = (await source('proof_params.h')).match(/(?<=^ {2}PROOF_RULE_)\w+/gm);
  const inGo = (await source('proof.go')).match(/proofRules = .*?\{(.*?)\}/s)[1].match(/(?<=\s")[^"]+/g);
  const names = Object.keys(RULES);
  assert.deepEqual(inGo, names);
  assert.deepEqual(
    inC,
    names.map((name) => name.toUpperCase().replace(/[-[]/, '_').replace(']', '')),
  );
});

test('a new account has the all-zero opening and commitment', () => {
  assert.deepEqual(balance(0n, 0), { amount: 0, bits: new Uint8Array(160) });
  assert.deepEqual(proofs.commit(balance(0n, 0)), new Uint8Array(640));
  assert.equal(
    refusal(() => balance(0n, 1)),
    'opening',
  );
});

test('the bits of a balance depend on every input', () => {
  const base = { ...OWNER, seed: SEED, amount: 5 };
  const changes = [
    {},
    { seed: filled(1) },
    { channel: 'x' },
    { account: 'x' },
    { counter: 7n + 2n ** 63n },
    { amount: 6 },
  ];
  const all = changes.map((change) => fingerprint(proofs.balanceOpening({ ...base, ...change }).bits));
  assert.equal(new Set(all).size, changes.length);
});

test('the whole balance, nothing, and the largest top-up all verify', () => {
  for (const [before, price] of [
    [balance(7n, MOST), MOST],
    [balance(0n, 0), 0],
  ]) {
    const after = balance(8n, 0);
    const context = { ...PAY, price };
    const proof = proofs.provePay(context, before, after);
    assert.equal(
      refusal(() => proofs.verifyPay(context, commitAll({ before, after }), proof)),
      undefined,
    );
  }
  const openings = { before: balance(0n, 0), after: balance(1n, MOST), deposit: deposit(MOST) };
  const proof = proofs.proveTopUp(TOP_UP, ...Object.values(openings));
  assert.equal(
    refusal(() => proofs.verifyTopUp(TOP_UP, commitAll(openings), proof)),
    undefined,
  );
});

test('payments of seeded random amounts verify', () => {
  for (let round = 0; round < 60; round++) {
    const [price, amount] = new Uint32Array(shake(`amounts ${round}`, 8).buffer).sort();
    const context = { ...PAY, price };
    const openings = { before: balance(7n, amount), after: balance(8n, amount - price) };
    const proof = proofs.provePay(context, openings.before, openings.after, filled(round));
    assert.equal(
      refusal(() => proofs.verifyPay(context, commitAll(openings), proof)),
      undefined,
    );
  }
});

test('each proof takes fresh randomness, and the caller’s buffers are left alone', () => {
  const prove = (rnd) => proofs.provePay(PAY, payment.before, payment.after, rnd);
  assert.notDeepEqual(prove(), prove());
  const rnd = filled(9);
  prove(rnd);
  assert.deepEqual([rnd, payment], [filled(9), examples(proofs).payment]);
});

test('a proof holds for its own context only', () => {
  const other = proofs.commit(balance(9n, 1));
  const shared = [
    { channel: 'mibrary' },
    { account: 'alicf' },
    { counter: 8n },
    { counter: 7n + 2n ** 32n },
    { channel: 'librarya', account: 'lice' },
  ];
  for (const change of [
    ...shared,
    { item: 'month-02' },
    { price: 998 },
    { before: other },
    { after: other },
  ]) {
    assert.equal(
      refusal(() => proofs.verifyPay({ ...PAY, ...change }, { ...paid, ...change }, payProof)),
      'hash',
    );
  }
  for (const change of [
    ...shared,
    { depositId: SEED },
    { before: other },
    { after: other },
    { deposit: other },
  ]) {
    const verify = () => proofs.verifyTopUp({ ...TOP_UP, ...change }, { ...raised, ...change }, topUpProof);
    assert.equal(refusal(verify), 'hash');
  }
  assert.equal(
    refusal(() => proofs.verifyPay(PAY, paid, topUpProof)),
    'length',
  );
});

test('flipped bits, junk and two equal halves are refused', () => {
  const verify = (proof) => refusal(() => proofs.verifyPay(PAY, paid, proof));
  assert.equal(verify(payProof), undefined);
  for (const word of new Uint32Array(shake('flips', 4 * 200).buffer)) {
    const bit = word % (8 * payProof.length);
    assert.ok(verify(payProof.with(bit >> 3, payProof[bit >> 3] ^ (1 << (bit % 8)))), `bit ${bit}`);
  }
  const half = payProof.subarray(0, (payProof.length + 1) / 2);
  const twice = Buffer.concat([half, half]);
  const junk = [
    new Uint8Array(0),
    payProof.subarray(1),
    twice,
    twice.subarray(0, -1),
    payProof.map(() => 0),
    payProof.map(() => 255),
  ];
  for (const proof of junk) assert.ok(verify(proof));
});

test('bad arguments are refused by name', () => {
  const { before, after } = payment;
  const prove = (change) => () => proofs.provePay({ ...PAY, ...change }, before, after);
  const verify = (change) => () => proofs.verifyPay(PAY, { ...paid, ...change }, payProof);
  const q = Buffer.from('3dffffffff', 'hex');
  const cases = {
    amount: [-1, 2 ** 32, 0.5, NaN, '1'].flatMap((amount) => [
      () => balance(1n, amount),
      () => deposit(amount),
      () => proofs.commit({ ...before, amount }),
      prove({ price: amount }),
    ]),
    counter: [() => balance(-1n, 0), prove({ counter: 2n ** 64n })],
    seed: [
      () => proofs.balanceOpening({ ...OWNER, seed: SEED.subarray(1), amount: 1 }),
      () => proofs.depositOpening(new Uint8Array(33), 1),
      () => proofs.provePay(PAY, before, after, new Uint8Array(0)),
    ],
    opening: [() => proofs.commit({ amount: 1, bits: new Uint8Array(159) })],
    name: [prove({ channel: '' }), prove({ account: 'é'.repeat(128) }), prove({ item: 'x'.repeat(256) })],
    commitment: [
      verify({
        before: Buffer.concat([paid.before, paid.after.subarray(0, 5)]),
        after: paid.after.subarray(5),
      }),
      verify({ after: Buffer.concat([paid.after.subarray(5), q]) }),
    ],
  };
  for (const [code, actions] of Object.entries(cases)) {
    for (const action of actions) assert.equal(refusal(action), code, String(action));
  }
  assert.equal(refusal(prove({ item: 'x'.repeat(255) })), undefined);
});
