import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { C_FLAGS, CORES_FOLDER, run, sourcesOf } from '../scripts/compile.js';
import { SHARE } from '../src/threshold/records.ts';
import { membersOf } from '../src/threshold/sets.ts';
import { hex, range, seeded } from './support/tdue-model.js';
import { COMMITTEES, formCommittee, lineUpsOf, primitives, signFile } from './support/threshold-committee.js';
import { fuzzThreshold } from './support/threshold-native.js';
import { NEEDS_CC } from './support/variants.js';

// For each committee, (r / r′)^2048 and the share of instances that succeed, as docs/specifications/threshold.md gives them.
const RATES = [
  [0.64, 0.375],
  [0.597, 0.258],
  [0.628, 0.177],
  [0.593, 0.259],
  [0.56, 0.117],
  [0.624, 0.088],
  [0.502, 0.235],
  [0.444, 0.051],
  [0.458, 0.02],
  [0.615, 0.034],
  [0.516, 0.209],
  [0.397, 0.043],
  [0.383, 0.0065],
  [0.456, 0.005],
  [0.593, 0.017],
];
const INSTANCES_COUNTED = 1500;

const committees = COMMITTEES.map(([t, n]) => ({ t, n, ...formCommittee(t, n) }));

test('all 15 committees sign, liboqs and circl accept it, and Go finds the same keys', async () => {
  const signed = committees.map((committee) => {
    const { t, n, key, transcript } = committee;
    return { ...transcript, roster: key.roster.bytes, ...signFile(committee, range(n).slice(-t)) };
  });
  const checking = run('go', ['run', '-trimpath', './threshold/testdata/committees'], { cwd: CORES_FOLDER });
  const inBase64 = (_, value) =>
    value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value;
  checking.child.stdin.end(JSON.stringify(signed, inBase64));
  const accepted = (await checking).stdout.trim().split('\n');
  assert.equal(accepted.length, 15);
  assert.deepEqual(
    accepted,
    committees.map(({ key }) => hex(key.id)),
  );
});

test('every line-up of 3 of 5 signs', () => {
  const committee = committees.find(({ t, n }) => t === 3 && n === 5);
  for (const signers of lineUpsOf(3, 5)) signFile(committee, membersOf(signers));
});

function countOutcomes({ t, n, key, shares }) {
  const { arithmetic } = primitives;
  const lineUps = lineUpsOf(t, n);
  const perRun = arithmetic.instances(t, n);
  const total = { instances: 0, flagged: 0, successes: 0 };
  for (let number = 0; total.instances < INSTANCES_COUNTED; number++, total.instances += perRun) {
    const signers = lineUps[number % lineUps.length];
    const members = membersOf(signers);
    const seeds = members.map((member) => seeded(`${t} ${n} ${number} ${member}`, 64));
    const reveals = seeds.map((seed) => arithmetic.reveal(key.material, seed));
    const revealed = { key: key.material, signers, mu: seeded('mu', 64), reveals };
    const responses = members.map((member, place) =>
      arithmetic.respond(revealed, member, SHARE.decode(shares[member]).shares, seeds[place]),
    );
    const audited = number % t;
    assert.ok(arithmetic.passesAudit(revealed, members[audited], responses[audited]));
    for (const { length } of responses) total.flagged += (length - perRun / 8) / 2304;
    total.successes += arithmetic.combine(revealed, responses)?.successes.length ?? 0;
  }
  return total;
}

test('instances are flagged and succeed at the stated rates, and no honest response fails the audit', (context) => {
  for (const [index, committee] of committees.entries()) {
    const { instances, flagged, successes } = countOutcomes(committee);
    const name = `${committee.t} of ${committee.n}`;
    context.diagnostic(`${name}: ${successes} of ${instances} succeed, ${flagged} flagged`);
    const expect = (count, trials, rate) =>
      assert.ok(
        Math.abs(count - trials * rate) < 4 * Math.sqrt(trials * rate * (1 - rate)),
        `${name}: ${count} of ${trials}`,
      );
    expect(flagged, instances * committee.t, RATES[index][0]);
    expect(successes, instances, RATES[index][1]);
  }
});

test('a thousand damaged inputs pass the sanitizers natively', NEEDS_CC, () => fuzzThreshold(2, 125));

const NEEDS_VALGRIND = {
  skip: NEEDS_CC.skip || (spawnSync('valgrind', ['--version']).status !== 0 && 'the system has no Valgrind'),
};

test(
  'no branch or address in the optimised native code depends on a share or a mask',
  NEEDS_VALGRIND,
  async (context) => {
    const folder = await mkdtemp(join(tmpdir(), 'rainforest-secrets-'));
    context.after(() => rm(folder, { recursive: true }));
    const program = join(folder, 'secrets');
    const flags = [
      ...C_FLAGS,
      '-O3',
      '-DTHRESHOLD_MEMCHECK',
      ...(process.arch === 'x64' ? ['-msse4.2'] : []),
    ];
    await run('cc', [
      ...flags,
      ...(await sourcesOf('threshold', ['testdata/threshold_secrets.c'])),
      '-lm',
      '-o',
      program,
    ]);
    const watch = (...args) => run('valgrind', ['--quiet', '--error-exitcode=9', program, ...args]);
    await watch();
    await assert.rejects(watch('control'), { code: 9, stderr: /depends on uninitialised value/ });
  },
);
