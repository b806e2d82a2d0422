// LWE and R1CS statements with their proofs, as docs/specifications/proofs.md specifies them under "Claims".
import { type Core, CoreError, loadCore, withRandomness } from './core.ts';
import { RULES, sized } from './proof-binding.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export interface Statement {
  kind: 'lwe' | 'r1cs';
  label: Uint8Array;
  /** The canonical encoding: little-endian 32-bit words. */
  encoded: Uint8Array;
}

/** A refusal is a CoreError whose `code` names the rule. */
export interface Claims {
  measure(statement: Statement): { proofBytes: number; bits: number; equations: number };
  /** The witness is LWE's secret, or the private values. Pass `rnd` only to reproduce a known answer. */
  prove(statement: Statement, witness: Int32Array | Uint32Array, rnd?: Uint8Array): Bytes;
  /** Returns only if the proof is valid. `isFalse` tells a false proof from a malformed one. */
  verify(statement: Statement, proof: Uint8Array): void;
}

const VERSION = 1;
const KINDS = { lwe: 3, r1cs: 4 };
const LENGTH_BYTES = 4;
const COUNTS_BYTES = 12;
const FALSE_RULES = /^(norm-|h[01]\[|residual$|hash$)/;

export function isFalse(error: unknown): boolean {
  return error instanceof CoreError && FALSE_RULES.test(error.code);
}

/** With no proof, this gives the bytes of which the statement's hash is taken. */
export function joinClaim({ kind, label, encoded }: Statement, proof?: Uint8Array): Bytes {
  const fields = proof ? [label, encoded, proof] : [label, encoded];
  const claim = new Uint8Array(fields.reduce((size, field) => size + LENGTH_BYTES + field.length, 2));
  claim.set([VERSION, KINDS[kind]]);
  let at = 2;
  for (const field of fields) {
    new DataView(claim.buffer).setUint32(at, field.length, true);
    claim.set(field, at + LENGTH_BYTES);
    at += LENGTH_BYTES + field.length;
  }
  return claim;
}

/** The parts are views of the claim. */
export function splitClaim(claim: Uint8Array): { statement: Statement; proof: Uint8Array } {
  const malformed = (): CoreError => new CoreError('claim', RULES.claim);
  const kind = (['lwe', 'r1cs'] as const).find((name) => KINDS[name] === claim[1]);
  if (claim[0] !== VERSION || !kind) throw malformed();
  let at = 2;
  function field(): Uint8Array {
    const start = at + LENGTH_BYTES;
    if (start > claim.length) throw malformed();
    at = start + new DataView(claim.buffer, claim.byteOffset).getUint32(at, true);
    return claim.subarray(start, at);
  }
  const parts = { statement: { kind, label: field(), encoded: field() }, proof: field() };
  if (at !== claim.length) throw malformed();
  return parts;
}

let loaded: Promise<Claims> | undefined;

/** Compiles the WebAssembly module on first use. */
export function loadClaims(): Promise<Claims> {
  return (loaded ??= import('../dist/proof.js').then(async (module) =>
    bindClaims(await loadCore(module.default, RULES)),
  ));
}

/** More than the core takes of any part, so that it refuses a longer one that is never copied whole. */
const COPY_LIMIT = 5_000_000;

const bounded = (part: Uint8Array) => sized(part.subarray(0, COPY_LIMIT));
const partsOf = ({ kind, label, encoded }: Statement) =>
  [KINDS[kind], ...bounded(label), ...bounded(encoded)] as const;

/** Tests bind other builds of the core. */
export function bindClaims(core: Core): Claims {
  core.call('proof_init');
  const workspace = { workspace: core.value('proof_claim_workspace_size') };

  function measure(statement: Statement): ReturnType<Claims['measure']> {
    const [counts] = core.call(
      'proof_measure_claim',
      { output: COUNTS_BYTES },
      ...partsOf(statement),
      workspace,
    );
    const count = (index: number): number => new DataView(counts.buffer).getUint32(4 * index, true);
    return { proofBytes: count(0), bits: count(1), equations: count(2) };
  }

  return {
    measure,
    prove(statement, witness, rnd) {
      const output = { output: measure(statement).proofBytes };
      const values = bounded(new Uint8Array(witness.buffer, witness.byteOffset, witness.byteLength));
      return withRandomness(rnd, (randomness) => {
        const inputs = [...partsOf(statement), ...values, ...sized(randomness)];
        return core.call('proof_prove_claim', output, ...inputs, workspace)[0];
      });
    },
    verify(statement, proof) {
      core.call('proof_verify_claim', ...partsOf(statement), ...bounded(proof), workspace);
    },
  };
}
