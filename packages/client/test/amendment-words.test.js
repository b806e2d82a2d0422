import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SignatureAlgorithm } from '@rainforest/protocol/enclave-messages';
import {
  policyChangeInWords,
  pricesInWords,
  retiredInWords,
  rolesInWords,
} from '../src/committee/amendment-words.ts';

const DOLLARS = { currency: 'USD', decimals: 2 };
const plan = (months, price) => ({ months, price });
const plain = (words) => words.map((sentence) => sentence.replace(/\s/g, ' '));

test('a change of prices says what changes, from what, and to what', () => {
  const before = { ...DOLLARS, price: 999, plans: [plan(3, 2500), plan(6, 5000), plan(9, 7000)] };
  const after = { ...before, price: 1200, plans: [plan(12, 9000), plan(3, 2600), plan(9, 7000)], before };
  assert.deepEqual(pricesInWords(after, DOLLARS), [
    'Change the price of a month from $9.99 to $12.00.',
    'Change the price of 3 months from $25.00 to $26.00.',
    'Remove the plan of 6 months for $50.00.',
    'Add a plan of 12 months for $90.00.',
  ]);
  assert.deepEqual(pricesInWords({ ...before, before }, DOLLARS), ['Leave the prices as they are.']);
});

test('a new currency is read from the proposal, also once the library has it', () => {
  const [before, yen] = [
    { ...DOLLARS, price: 999, plans: [] },
    { currency: 'JPY', decimals: 0 },
  ];
  for (const library of [DOLLARS, yen]) {
    assert.deepEqual(pricesInWords({ ...before, ...yen, before }, library), [
      'Change the currency from USD to JPY.',
      'Change the price of a month from $9.99 to ¥999.',
    ]);
  }
});

test('settling the decimals shows the price both ways, and so does a whole record until then', () => {
  const [before, unsettled] = [
    { currency: 'HUF', price: 2000, plans: [] },
    { currency: 'HUF', decimals: null },
  ];
  assert.deepEqual(plain(pricesInWords({ ...before, decimals: 0, before }, unsettled)).slice(0, -1), [
    'Settle that amounts in HUF have no decimals.',
    'The price of a month then reads HUF 2,000, not HUF 20.00.',
  ]);
  assert.equal(
    plain(pricesInWords(before, unsettled))[0],
    'Set the price of a month to HUF 2,000 or HUF 20.00.',
  );
});

test('changes of the policy, of roles and of algorithms name only what they touch', () => {
  const before = { roles: true, prices: true, money: true, months: false, enclaves: true, allowance: 0 };
  assert.deepEqual(
    policyChangeInWords({ ...before, prices: false, months: true, allowance: 5, before }, String),
    [
      'Change the committee’s policy.',
      'The committee, and no longer one person alone, decides on giving or moving months.',
      'One person alone, and no longer the committee, decides on prices.',
      'What each treasurer may issue alone in a month goes from 0 to 5.',
    ],
  );
  assert.deepEqual(rolesInWords({ keepTreasurer: true, treasurer: true }, 'Ana'), [
    'Take the role of librarian from Ana.',
  ]);
  const { ML_DSA_44, ML_DSA_65, ML_DSA_87 } = SignatureAlgorithm;
  assert.deepEqual(
    retiredInWords({ algorithms: [ML_DSA_44, ML_DSA_65], before: { algorithms: [ML_DSA_65, ML_DSA_87] } }),
    ['Retire ML-DSA-44.', 'Allow ML-DSA-87 again.'],
  );
});
