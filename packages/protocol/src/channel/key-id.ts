import { sha256 } from '@noble/hashes/sha2.js';
import { fields, uint32 } from '../bytes.ts';
import { SignatureAlgorithm } from '../gen/rainforest/enclave/v1/channel_pb.ts';

/** The 32 bytes by which the ledger knows an ML-DSA-65 public key. */
export function keyId(publicKey: Uint8Array): Uint8Array {
  return sha256(fields('rainforest/enclave/v1/key-id', uint32(SignatureAlgorithm.ML_DSA_65), publicKey));
}
