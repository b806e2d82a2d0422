// Signatures, encryption, proofs and updatable encryption under keys of your own, with no server (docs/integrating/toolkit.md).
// Each function loads its WebAssembly on first use.
export {
  type Algorithm,
  type AlgorithmName,
  ALGORITHMS,
  type KemAlgorithm,
  type KeyForm,
  type SignatureAlgorithm,
} from './algorithms.ts';
export { type Claim, type ClaimVerdict, hashStatement, prove, verifyClaim } from './claims.ts';
export { decrypt, decryptStream, encrypt, encryptStream } from './encryption.ts';
export {
  convertPrivateKey,
  inspectKey,
  type IssuerOption,
  type KeyFacts,
  type KeyFiles,
  keygen,
  publicKeyOf,
  type SigningKeys,
} from './key-tools.ts';
export type { LweStatement, LweWitness } from './lwe.ts';
export type { R1csStatement, R1csWitness } from './r1cs.ts';
export { sign, type Signed, type SigningOptions, verify } from './signatures.ts';
export * as tdue from './tdue.ts';
