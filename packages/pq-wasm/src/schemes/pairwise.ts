// The pairwise check: a key pair must work once.
import { equalBytes } from '@noble/post-quantum/utils.js';
import { type Kem, KeyError, type Signer } from './shapes.ts';

const MISMATCH = 'its secret does not belong to its public key (the pairwise check)';
const TRIAL = new TextEncoder().encode('rainforest/pairwise-check/v1');

export function checkKemPair(kem: Kem, secretKey: Uint8Array, publicKey: Uint8Array): void {
  const { ciphertext, sharedSecret } = kem.encapsulate(publicKey);
  if (!equalBytes(kem.decapsulate(ciphertext, secretKey), sharedSecret)) throw new KeyError(MISMATCH);
}

export function checkSignerPair(signer: Signer, secretKey: Uint8Array, publicKey: Uint8Array): void {
  let signature;
  try {
    signature = signer.sign(TRIAL, secretKey);
  } catch (cause) {
    throw new KeyError('its secret is malformed', { cause });
  }
  if (!signer.verify(TRIAL, signature, publicKey)) throw new KeyError(MISMATCH);
}
