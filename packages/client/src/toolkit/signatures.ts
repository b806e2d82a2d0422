import { shake256 } from '@noble/hashes/sha3.js';
import { loadMlDsa, type MlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { randomBytes, sameBytes } from '../bytes.ts';
import type { SignedMessage } from '../services/calls.ts';
import {
  ALGORITHM_NAMES,
  DEFAULT_ALGORITHM,
  SIGNATURE_ALGORITHMS,
  type SignatureAlgorithm,
} from './algorithms.ts';
import { badInput, checkBytes } from './checks.ts';
import type { PrivateKeyFile } from './key-files.ts';

export const MAX_SIGNED_BYTES = 64 * 2 ** 20;
const MAX_CONTEXT_BYTES = 255;
/** Where an expanded key holds the hash of its public key (FIPS 204, skEncode). */
const [HASH_START, HASH_END] = [64, 128];

export interface SigningKeys {
  algorithm: SignatureAlgorithm;
  /** PKCS#8 in PEM. */
  privateKey: string;
  /** SubjectPublicKeyInfo in PEM. */
  publicKey: string;
}

export interface SigningOptions {
  /** Up to 255 bytes that name the purpose. A signature holds only with the same context. */
  context?: Uint8Array;
}

/** Only those who use key files load the ASN.1 library. */
const keyFiles = () => import('./key-files.ts');

export async function keygen(algorithm: SignatureAlgorithm = DEFAULT_ALGORITHM): Promise<SigningKeys> {
  if (!ALGORITHM_NAMES.includes(algorithm))
    throw badInput('algorithm', `must be one of ${ALGORITHM_NAMES.join(', ')}`);
  const [dsa, files] = await Promise.all([loadMlDsa(SIGNATURE_ALGORITHMS[algorithm].level), keyFiles()]);
  const seed = randomBytes(dsa.sizes.seed);
  return {
    algorithm,
    privateKey: files.writePrivateKey(algorithm, seed),
    publicKey: files.writePublicKey(algorithm, dsa.keysFromSeed(seed).publicKey),
  };
}

function expand(
  dsa: MlDsa,
  { seed, expanded }: PrivateKeyFile,
): Record<'publicKey' | 'secretKey', Uint8Array> {
  if (seed?.length === dsa.sizes.seed) {
    const keys = dsa.keysFromSeed(seed);
    if (!expanded || sameSecret(expanded, keys.secretKey)) return keys;
  } else if (!seed && expanded?.length === dsa.sizes.secretKey) {
    const publicKey = publicKeyOf(dsa, expanded);
    const hash = publicKey && shake256(publicKey, { dkLen: HASH_END - HASH_START });
    if (hash && sameBytes(hash, expanded.subarray(HASH_START, HASH_END)))
      return { publicKey, secretKey: expanded };
  }
  throw badInput('privateKey', 'is damaged: its parts have the wrong length, or do not agree');
}

/** Two copies of a secret are compared by their hashes, so the time taken shows nothing of either. */
const sameSecret = (a: Uint8Array, b: Uint8Array): boolean => sameBytes(shake256(a), shake256(b));

/** Undefined if the key has a coefficient out of range. */
function publicKeyOf(dsa: MlDsa, expanded: Uint8Array): Uint8Array | undefined {
  try {
    return dsa.publicKeyOf(expanded);
  } catch {
    return undefined;
  }
}

function checkSigned(message: Uint8Array, context: Uint8Array | undefined): void {
  checkBytes('message', message, MAX_SIGNED_BYTES);
  if (context !== undefined) checkBytes('context', context, MAX_CONTEXT_BYTES);
}

/** The result holds the signature as `sig`, and is what `Services.verifySig` and `putVerificationResult` take. */
export async function sign(
  privateKey: string,
  message: Uint8Array,
  { context }: SigningOptions = {},
): Promise<SignedMessage> {
  checkSigned(message, context);
  const file = (await keyFiles()).readPrivateKey('privateKey', privateKey);
  const ver = SIGNATURE_ALGORITHMS[file.algorithm].level;
  const dsa = await loadMlDsa(ver);
  const { publicKey, secretKey } = expand(dsa, file);
  const sig = dsa.sign(message, secretKey, { context });
  secretKey.fill(0);
  // Without a seed, part of the key cannot be checked beforehand.
  if (!file.seed && !dsa.verify(message, sig, publicKey, { context }))
    throw badInput('privateKey', 'is damaged');
  return { sig, msg: message, pk: publicKey, ver, ...(context && { context }) };
}

/** A signature of the wrong length is refused, and any other that does not hold is false. */
export async function verify(
  publicKey: string,
  message: Uint8Array,
  signature: Uint8Array,
  { context }: SigningOptions = {},
): Promise<boolean> {
  checkSigned(message, context);
  const { algorithm, key } = (await keyFiles()).readPublicKey('publicKey', publicKey);
  const dsa = await loadMlDsa(SIGNATURE_ALGORITHMS[algorithm].level);
  if (key.length !== dsa.sizes.publicKey)
    throw badInput('publicKey', `has the wrong length for ${algorithm}`);
  if (checkBytes('signature', signature).length !== dsa.sizes.signature) {
    throw badInput(
      'signature',
      `has ${signature.length} bytes, but one of ${algorithm} has ${dsa.sizes.signature}`,
    );
  }
  return dsa.verify(message, signature, key, { context });
}
