// Making, reading and rewriting key files.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { fields } from '@rainforest/protocol/bytes';
import {
  algorithmNamed,
  type AlgorithmName,
  ALGORITHMS,
  DEFAULT_ALGORITHM,
  KEY_FORMS,
  type KeyForm,
  type SignatureAlgorithm,
} from './algorithms.ts';
import type { CertificateFacts } from './certificates.ts';
import { badInput } from './checks.ts';
import type * as KeyFileTools from './key-files.ts';

export interface KeyFiles<Name extends AlgorithmName = AlgorithmName> {
  algorithm: Name;
  /** PEM: PKCS#8, if the algorithm has an OID. */
  privateKey: string;
  /** PEM: SubjectPublicKeyInfo, if the algorithm has an OID. */
  publicKey: string;
}

export type SigningKeys = KeyFiles<SignatureAlgorithm>;

export interface IssuerOption {
  /** The key must then be a certificate that this public key, or this certificate's key, signed. */
  issuer?: string;
}

export interface KeyFacts {
  type: 'private key' | 'public key' | 'certificate';
  algorithm: AlgorithmName;
  /** In hex. It is the same for a private key, its public key and any certificate for that. */
  fingerprint: string;
  /** Of a private key of ML-DSA or ML-KEM. */
  form?: KeyForm;
  certificate?: CertificateFacts;
}

/** Only those who use key files load the ASN.1 library. */
export const keyFiles = (): Promise<typeof KeyFileTools> => import('./key-files.ts');

export function fingerprintOf({ algorithm, publicKey }: KeyFileTools.PublicKey): Uint8Array {
  return sha256(fields('rainforest/key-fingerprint/v1', algorithm.name, publicKey));
}

export async function keygen<Name extends AlgorithmName = SignatureAlgorithm>(
  algorithm = DEFAULT_ALGORITHM as Name,
): Promise<KeyFiles<Name>> {
  const known = algorithmNamed(algorithm as string);
  if (!known) throw badInput('algorithm', `must be one of ${ALGORITHMS.map(({ name }) => name).join(', ')}`);
  const files = await keyFiles();
  const key = await files.generateKey(known);
  return { algorithm, privateKey: files.writePrivateKey(key), publicKey: files.writePublicKey(key) };
}

/** Checks a private key, a public key or a certificate, and says what it is. */
export async function inspectKey(key: string, { issuer }: IssuerOption = {}): Promise<KeyFacts> {
  const found = await (await keyFiles()).readAnyKey('key', key, issuer);
  const facts = { algorithm: found.algorithm.name, fingerprint: bytesToHex(fingerprintOf(found)) };
  if ('secretKey' in found) return { type: 'private key', ...facts, ...(found.form && { form: found.form }) };
  const { certificate } = found;
  return certificate ? { type: 'certificate', ...facts, certificate } : { type: 'public key', ...facts };
}

/** The public key's file, from a private key, a public key or a certificate. */
export async function publicKeyOf(key: string, { issuer }: IssuerOption = {}): Promise<string> {
  const files = await keyFiles();
  return files.writePublicKey(await files.readAnyKey('key', key, issuer));
}

/** For a key that comes as bytes, such as a committee's. */
export async function publicKeyFile(name: AlgorithmName, publicKey: Uint8Array): Promise<string> {
  return (await keyFiles()).writePublicKey({ algorithm: algorithmNamed(name), publicKey });
}

/** Checks a private key and writes it again, in the form that it had unless another is named. */
export async function convertPrivateKey(privateKey: string, form?: KeyForm): Promise<string> {
  if (form !== undefined && !KEY_FORMS.includes(form))
    throw badInput('form', `must be one of ${KEY_FORMS.join(', ')}`);
  const files = await keyFiles();
  const key = await files.readPrivateKey('privateKey', privateKey);
  if (form && !key.form)
    throw badInput('privateKey', `is for ${key.algorithm.name}, whose keys have one form only`);
  if (form && form !== 'expanded' && !key.seed)
    throw badInput('privateKey', 'holds no seed, and none can be worked out from an expanded key');
  return files.writePrivateKey({ ...key, form: form ?? key.form });
}
