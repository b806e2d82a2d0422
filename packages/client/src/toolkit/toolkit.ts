// Signatures, proofs and updatable encryption under keys of your own, with no server (docs/toolkit.md).
// Each function loads its WebAssembly on first use.
export type { SignatureAlgorithm } from './algorithms.ts';
export { type Claim, type ClaimVerdict, hashStatement, prove, verifyClaim } from './claims.ts';
export type { LweStatement, LweWitness } from './lwe.ts';
export type { R1csStatement, R1csWitness } from './r1cs.ts';
export { keygen, sign, type SigningKeys, type SigningOptions, verify } from './signatures.ts';
export * as tdue from './tdue.ts';
