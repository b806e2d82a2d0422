// Cheating provers against the shipped verifier, and against test builds of it that lack one rule.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadProofs } from '../src/proof.ts';
import { loadCheatingProofs, loadTestBuild, TRICKS } from './support/cheating-prover.js';
import { examples, filled, MOST, PAY, refusal, TOP_UP } from './support/proof-examples.js';

const shipped = await loadProofs();
const { core, proofs: waivable, waive } = await loadTestBuild();
const { balance, deposit, payment, topUp, commitAll } = examples(shipped);

const Q = 2 ** 40 - 195;
const [AT_H, AT_T_G, AT_STREAM] = [6194, 7474, 8114];
const H_RULES = ['h0[0]', 'h0[64]', 'h1[0]', 'h1[64]'];

const paying = (openings, price = PAY.price) => ({ price, openings, commitments: commitAll(openings) });
const toppingUp = (openings) => ({ isTopUp: true, openings, commitments: commitAll(openings) });

/** The claim with one commitment replaced, so that its opening is false. */
const committedTo = (claim, change) => ({
  ...claim,
  commitments: { ...claim.commitments, ...commitAll(change) },
});

function cheat({ isTopUp = false, price = 0, openings, commitments }, ...tricks) {
  const flags = tricks.reduce((all, trick) => all | (1 << TRICKS.indexOf(trick)), 0);
  const subject = isTopUp ? TOP_UP.depositId : Buffer.from(PAY.item);
  const joined = Buffer.concat(Object.values(commitments));
  const amounts = new Uint8Array(Uint32Array.from(Object.values(openings), ({ amount }) => amount).buffer);
  const witness = Buffer.concat([...Object.values(openings).map(({ bits }) => bits), amounts], 16 * 64);
  const kind = isTopUp ? 2 : 1;
  const output = { output: core.value('proof_money_size', kind) };
  const workspace = { workspace: core.value('proof_workspace_size') };
  const inputs = [flags, kind, subject, subject.length, price, joined, joined.length, witness];
  return Buffer.from(core.call('probe_cheat', output, ...inputs, workspace)[0]);
}

function verdict(proofs, { isTopUp, price, commitments }, proof) {
  return refusal(() =>
    isTopUp
      ? proofs.verifyTopUp(TOP_UP, commitments, proof)
      : proofs.verifyPay({ ...PAY, price }, commitments, proof),
  );
}

function verdictWithout(rules, claim, proof) {
  waive(...rules);
  try {
    return verdict(waivable, claim, proof);
  } finally {
    waive();
  }
}

/** Each of the rules refuses the proof by itself, and no other rule does. */
function assertBreaksExactly(rules, claim, proof) {
  assert.equal(verdict(shipped, claim, proof), rules[0]);
  assert.equal(verdictWithout(rules, claim, proof), undefined);
  for (const rule of rules) {
    assert.equal(
      verdictWithout(
        rules.filter((other) => other !== rule),
        claim,
        proof,
      ),
      rule,
    );
  }
}

const honest = paying(payment);
const good = cheat(honest);

function altered(change) {
  const proof = Buffer.from(good);
  change(proof);
  return proof;
}

test('with no trick, the cheating prover is the honest one', () => {
  assert.deepEqual(good, Buffer.from(shipped.provePay(PAY, payment.before, payment.after, filled(0))));
});

const FALSE_SUMS = {
  'an overdraft': paying({ ...payment, after: balance(8n, MOST) }, 5001),
  'an underpayment': paying(payment, 1000),
  'an inflated top-up': toppingUp({ ...topUp, after: balance(8n, 7501) }),
  'a top-up past 2^32 - 1': toppingUp({ ...topUp, before: balance(7n, MOST), after: balance(8n, 2499) }),
};

const FALSE_OPENINGS = {
  'a false opening of the balance before': committedTo(honest, { before: { ...payment.before, amount: 1 } }),
  'a false opening of the balance after': committedTo(honest, {
    after: { ...payment.after, amount: 10 ** 6 },
  }),
  'a false opening of the deposit': committedTo(toppingUp(topUp), {
    deposit: { ...deposit(2500), amount: 1 },
  }),
};

for (const [name, claim] of Object.entries({ ...FALSE_SUMS, ...FALSE_OPENINGS })) {
  test(`${name} is stopped by the four h rules alone`, () => {
    assertBreaksExactly(H_RULES, claim, cheat(claim));
  });
}

// Only Go's API can pair a commitment with a false opening, so proof_test.go has those cases.
test('the honest prover refuses every false sum', () => {
  for (const { isTopUp, price, openings } of Object.values(FALSE_SUMS)) {
    const [prove, context] = isTopUp ? [shipped.proveTopUp, TOP_UP] : [shipped.provePay, { ...PAY, price }];
    assert.equal(
      refusal(() => prove(context, ...Object.values(openings))),
      'witness',
    );
  }
});

test('loadCheatingProofs proves an overdraft, which the verifier refuses', async () => {
  const claim = FALSE_SUMS['an overdraft'];
  const proof = (await loadCheatingProofs()).provePay(
    { ...PAY, price: claim.price },
    ...Object.values(claim.openings),
  );
  assertBreaksExactly(H_RULES, claim, proof);
});

test('a balance of -1, written with the digit -1, is refused', () => {
  const claim = paying({ ...payment, after: balance(8n, 0) }, 5001);
  const one = Buffer.from(shipped.commit({ amount: 1, bits: new Uint8Array(160) }));
  const after = Buffer.from(claim.commitments.after);
  for (let at = 0; at < after.length; at += 5) {
    after.writeUIntLE((after.readUIntLE(at, 5) + Q - one.readUIntLE(at, 5)) % Q, at, 5);
  }
  claim.commitments.after = after;
  assertBreaksExactly(H_RULES, claim, cheat(claim, 'negative digit'));
  assertBreaksExactly(['hash'], claim, cheat(claim, 'negative digit', 'cleared h'));
});

// Shows that the test above meets every linear equation: where the digit leaves a bit, the same trick verifies.
test('the same subtraction from a set bit makes a valid proof', () => {
  const claim = paying({ ...payment, after: { ...payment.after, amount: 0 } }, 5000);
  const openings = { ...payment, after: { ...payment.after, amount: 1 } };
  assert.equal(verdict(shipped, claim, cheat({ ...claim, openings }, 'negative digit')), undefined);
});

test('a zp that omits R s is stopped by the four h rules alone', () => {
  assertBreaksExactly(H_RULES, honest, cheat(honest, 'no projection'));
});

const BREAKS_ONLY = {
  length: () => Buffer.concat([good, Buffer.of(0)]),
  version: () => altered((proof) => (proof[0] = 2)),
  kind: () => altered((proof) => (proof[1] = 2)),
  range: () => altered((proof) => proof.writeUIntLE(Q, AT_H, 5)),
  padding: () => altered((proof) => (proof[proof.length - 1] = 0x80)),
  'norm-zp': () => cheat(honest, 'long projection'),
  'norm-z': () => cheat(honest, 'long response'),
  ...Object.fromEntries(H_RULES.map((rule) => [rule, () => cheat(honest, rule.replace('h', 'g'))])),
  residual: () => cheat(honest, 'stray hint'),
  hash: () => altered((proof) => (proof[AT_T_G + 5] ^= 1)),
};

for (const [rule, forge] of Object.entries(BREAKS_ONLY)) {
  test(`a verifier without the rule ${rule} accepts a bad proof`, () => {
    assertBreaksExactly([rule], honest, forge());
  });
}

test('t_B and t_G are held to the range as h is', () => {
  for (const at of [AT_H - 5, AT_STREAM - 5]) {
    assert.equal(
      verdict(
        shipped,
        honest,
        altered((proof) => proof.writeUIntLE(Q, at, 5)),
      ),
      'range',
    );
  }
});

test('the decoder names an overlong run and a stream with no end', () => {
  assert.equal(
    verdict(
      shipped,
      honest,
      altered((proof) => proof.fill(0, AT_STREAM, AT_STREAM + 40)),
    ),
    'run',
  );
  assert.equal(
    verdict(
      shipped,
      honest,
      altered((proof) => proof.fill(0, proof.length - 1000)),
    ),
    'end',
  );
});
