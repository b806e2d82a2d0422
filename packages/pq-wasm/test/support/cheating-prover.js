// The test build of the proof core, in which rules can be waived. It is never in dist/.
import { loadCore } from '../../src/core.ts';
import { bindProofs, RULES } from '../../src/proof-binding.ts';
import { compileWasm } from './variants.js';

/** What `probe_cheat` can do, in the order of its flags in cores/testdata/proof_cheat.c. */
export const TRICKS = [
  'long projection',
  'long response',
  'stray hint',
  'g0[0]',
  'g0[64]',
  'g1[0]',
  'g1[64]',
  'negative digit',
  'cleared h',
  'no projection',
];

let compiling;

/** A fresh instance, with the entry points of proof_cheat.c and the probes. */
export async function loadTestBuild() {
  const sources = ['testdata/proof_cheat.c', 'testdata/proof_probe.c', 'testdata/proof_builder_probe.c'];
  compiling ??= compileWasm('proof', { defines: ['PROOF_TESTING'], sources });
  const core = await loadCore(await compiling, RULES);
  const flag = (rule) => 2 << Object.keys(RULES).indexOf(rule);
  const waive = (...rules) =>
    core.call(
      'probe_waive',
      rules.reduce((all, rule) => all | flag(rule), 0),
    );
  return { core, proofs: bindProofs(core), waive };
}

/** Like `loadProofs`, but the provers go through with a false claim, such as an overdraft. Needs zig. */
export async function loadCheatingProofs() {
  const { proofs, waive } = await loadTestBuild();
  waive('witness');
  return proofs;
}
