// Reads and writes the key files of every algorithm. No key leaves here unchecked.
import { shake256 } from '@noble/hashes/sha3.js';
import { KeyError, loadScheme } from '@rainforest/pq-wasm/schemes';
import { sameBytes } from '@rainforest/protocol/bytes';
import type { Algorithm, KeyForm } from './algorithms.ts';
import type { CertificateFacts } from './certificates.ts';
import { badInput, damagedKey } from './checks.ts';
import { parse } from './der.ts';
import { decodeNamedKeys, encodeNamedKeys } from './named-key-files.ts';
import { type PemBlock, readPemBlock, writePem } from './pem.ts';
import * as standard from './standard-key-files.ts';

const PRIVATE = { standard: 'PRIVATE KEY', named: 'RAINFOREST PRIVATE KEY' };
const PUBLIC = { standard: 'PUBLIC KEY', named: 'RAINFOREST PUBLIC KEY', certificate: 'CERTIFICATE' };
const PART_NAMES = { seed: 'seed', secretKey: 'secret key', publicKey: 'public key' };

export interface PublicKey extends standard.PublicKey {
  certificate?: CertificateFacts;
}

export interface PrivateKey extends PublicKey {
  secretKey: Uint8Array;
  seed?: Uint8Array;
  /** Only for ML-DSA and ML-KEM. */
  form?: KeyForm;
}

export function writePrivateKey({ algorithm, seed, secretKey, publicKey, form }: PrivateKey): string {
  if (!algorithm.oid) return writePem(PRIVATE.named, encodeNamedKeys(algorithm, [publicKey, secretKey]));
  const parts = { algorithm, ...(form !== 'expanded' && { seed }), ...(form !== 'seed' && { secretKey }) };
  return writePem(PRIVATE.standard, standard.encodePrivateKey(parts));
}

export function writePublicKey(key: PublicKey): string {
  if (!key.algorithm.oid) return writePem(PUBLIC.named, encodeNamedKeys(key.algorithm, [key.publicKey]));
  return writePem(PUBLIC.standard, standard.encodePublicKey(key));
}

export async function generateKey(algorithm: Algorithm): Promise<PrivateKey> {
  const scheme = await loadScheme(algorithm.name);
  if ('generateKeys' in scheme) return { algorithm, ...scheme.generateKeys() };
  const seed = crypto.getRandomValues(new Uint8Array(algorithm.sizes.seed ?? 0));
  return {
    algorithm,
    seed,
    ...scheme.keysFromSeed(seed),
    ...(standard.hasForms(algorithm) && { form: 'seed' }),
  };
}

function checkLengths(field: string, parts: standard.PrivateKeyParts): void {
  const { name, sizes } = parts.algorithm;
  for (const part of ['seed', 'secretKey', 'publicKey'] as const) {
    const length = parts[part]?.length;
    if (length === undefined || length === sizes[part]) continue;
    const found = `its ${PART_NAMES[part]} has ${length} bytes, not ${sizes[part] ?? 0}`;
    throw badInput(field, `has the wrong length for ${name}: ${found}`);
  }
}

function blaming<Result>(field: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof KeyError ? damagedKey(field, error.message) : error;
  }
}

/** Two copies of a secret are compared by their hashes, so the time taken shows nothing of either. */
const sameSecret = (a: Uint8Array, b: Uint8Array): boolean => sameBytes(shake256(a), shake256(b));

function partsOf(field: string, { label, data }: PemBlock): standard.PrivateKeyParts {
  if (label === PRIVATE.standard) return standard.decodePrivateKey(field, data);
  const { algorithm, keys } = decodeNamedKeys(field, data, 2);
  return { algorithm, publicKey: keys[0], secretKey: keys[1] };
}

async function privateKeyIn(field: string, block: PemBlock): Promise<PrivateKey> {
  const parts = partsOf(field, block);
  checkLengths(field, parts);
  const { algorithm, seed, secretKey = new Uint8Array(), publicKey = new Uint8Array() } = parts;
  const scheme = await loadScheme(algorithm.name);
  return blaming(field, () => {
    if ('checkPair' in scheme) {
      scheme.checkPair(secretKey, publicKey);
      return { algorithm, secretKey, publicKey };
    }
    const keys = seed ? scheme.keysFromSeed(seed) : { secretKey, publicKey: scheme.publicKeyOf(secretKey) };
    if (seed && parts.secretKey && !sameSecret(secretKey, keys.secretKey))
      throw new KeyError('its seed does not lead to its expanded key');
    if (parts.publicKey && !sameBytes(publicKey, keys.publicKey))
      throw new KeyError('the public key in it belongs to another secret');
    const form = !seed ? 'expanded' : parts.secretKey ? 'both' : 'seed';
    return { algorithm, seed, ...keys, ...(standard.hasForms(algorithm) && { form }) };
  });
}

async function uncheckedKeyIn(field: string, { label, data }: PemBlock, issuer?: string): Promise<PublicKey> {
  if (label === PUBLIC.standard) return standard.decodePublicKey(field, parse(data));
  if (label === PUBLIC.named) {
    const { algorithm, keys } = decodeNamedKeys(field, data, 1);
    return { algorithm, publicKey: keys[0] ?? new Uint8Array() };
  }
  const signer = issuer === undefined ? undefined : await readPublicKey('issuer', issuer);
  if (signer) checkUse('issuer', signer, 'certify');
  return (await import('./certificates.ts')).readCertificate(field, data, signer);
}

async function keyIn(field: string, block: PemBlock, issuer?: string): Promise<PublicKey | PrivateKey> {
  if (issuer !== undefined && block.label !== PUBLIC.certificate)
    throw badInput(field, 'is not a certificate, so it has no issuer');
  if (Object.values(PRIVATE).includes(block.label)) return privateKeyIn(field, block);
  const key = await uncheckedKeyIn(field, block, issuer);
  checkLengths(field, key);
  if (key.algorithm.kind === 'kem') {
    // Encapsulating makes the modulus check of FIPS 203, section 7.2.
    const kem = await loadScheme(key.algorithm.name);
    blaming(field, () => kem.encapsulate(key.publicKey));
  }
  return key;
}

export function readPrivateKey(field: string, text: string): Promise<PrivateKey> {
  return privateKeyIn(field, readPemBlock(field, text, 'private key', Object.values(PRIVATE)));
}

/** A file may hold a key and its certificate. The key is taken, unless there is an issuer to check. */
function preferred(labels: string[], issuer: string | undefined): string[] {
  return issuer === undefined ? labels : [PUBLIC.certificate, ...labels];
}

/** `issuer` is the public key or certificate of whoever signed a certificate. */
export function readPublicKey(field: string, text: string, issuer?: string): Promise<PublicKey> {
  const labels = preferred(Object.values(PUBLIC), issuer);
  return keyIn(field, readPemBlock(field, text, 'public key or certificate', labels), issuer);
}

export function readAnyKey(field: string, text: string, issuer?: string): Promise<PublicKey | PrivateKey> {
  const labels = preferred([...Object.values(PRIVATE), ...Object.values(PUBLIC)], issuer);
  return keyIn(field, readPemBlock(field, text, 'key or certificate', labels), issuer);
}

/** With the bits of a certificate's key usage that allow each. */
const USES = {
  sign: { kind: 'signature', bits: ['digitalSignature', 'nonRepudiation'] },
  certify: { kind: 'signature', bits: ['keyCertSign'] },
  encrypt: { kind: 'kem', bits: ['keyEncipherment'] },
} as const;

type AlgorithmFor<Use extends keyof typeof USES> = Extract<Algorithm, { kind: (typeof USES)[Use]['kind'] }>;

/** Gives the key's algorithm, if the key may be used so. */
export function checkUse<Use extends keyof typeof USES>(
  field: string,
  { algorithm, certificate }: PublicKey,
  use: Use,
): AlgorithmFor<Use> {
  const { kind, bits } = USES[use];
  if (algorithm.kind !== kind) {
    const purpose = kind === 'kem' ? 'signs and cannot encrypt' : 'encrypts and cannot sign';
    throw badInput(field, `is for ${algorithm.name}, which ${purpose}`);
  }
  const usage = certificate?.keyUsage;
  if (usage && !bits.some((bit) => usage.includes(bit)))
    throw badInput(field, `is a certificate whose key usage lacks ${bits[0]}`);
  return algorithm as AlgorithmFor<Use>;
}
