import wasm from '../dist/proof.js';
import { loadCore } from './core.ts';
import { bindProofs, type Proofs, RULES } from './proof-binding.ts';

export type { Balance, Opening, PayContext, Proofs, TopUpContext } from './proof-binding.ts';

let loading: Promise<Proofs> | undefined;

/** Compiles the module and expands its public matrices, once. docs/specifications/proofs.md is the specification. */
export function loadProofs(): Promise<Proofs> {
  return (loading ??= loadCore(wasm, RULES).then(bindProofs));
}
