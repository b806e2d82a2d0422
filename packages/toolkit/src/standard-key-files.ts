// PKCS#8 and SubjectPublicKeyInfo: RFC 9881 for ML-DSA, RFC 9909 for SLH-DSA and RFC 9935 for ML-KEM.
import * as asn1 from 'asn1js';
import { type Algorithm, ALGORITHMS } from './algorithms.ts';
import { badInput, damagedKey } from './checks.ts';
import * as read from './der.ts';
import { der, octets, sequence, tagged } from './der.ts';

const [SEED_TAG, ATTRIBUTES_TAG, PUBLIC_KEY_TAG] = [0, 0, 1];
const MALFORMED = 'its ASN.1 is malformed';

/** What a file says, before any check of its sense. It has a seed, or a secret key, or both. */
export interface PrivateKeyParts {
  algorithm: Algorithm;
  seed?: Uint8Array;
  secretKey?: Uint8Array;
  publicKey?: Uint8Array;
}

export interface PublicKey {
  algorithm: Algorithm;
  publicKey: Uint8Array;
}

/** A key of SLH-DSA is its own seeds, and is stored bare. */
export const hasForms = ({ family }: Algorithm): boolean => family === 'ML-DSA' || family === 'ML-KEM';

const identifier = ({ oid }: Algorithm): asn1.Sequence => sequence(new asn1.ObjectIdentifier({ value: oid }));

function contentOf({ algorithm, seed, secretKey = new Uint8Array() }: PrivateKeyParts): Uint8Array {
  if (!hasForms(algorithm)) return secretKey;
  if (!seed) return der(octets(secretKey));
  return der(secretKey.length > 0 ? sequence(octets(seed), octets(secretKey)) : tagged(SEED_TAG, seed));
}

export function encodePrivateKey(parts: PrivateKeyParts): Uint8Array {
  return der(sequence(new asn1.Integer({ value: 0 }), identifier(parts.algorithm), octets(contentOf(parts))));
}

export function encodePublicKey({ algorithm, publicKey }: PublicKey): Uint8Array {
  return der(sequence(identifier(algorithm), new asn1.BitString({ valueHex: publicKey })));
}

function algorithmOf(field: string, value: unknown): Algorithm {
  const [oid, parameters] = read.itemsOf(value);
  if (!(oid instanceof asn1.ObjectIdentifier)) throw damagedKey(field, MALFORMED);
  const algorithm = ALGORITHMS.find((known) => known.oid === oid.getValue());
  if (!algorithm)
    throw badInput(field, `is for another algorithm than those known here: ${oid.getValue().slice(0, 64)}`);
  if (parameters) throw badInput(field, `has parameters, which ${algorithm.name} forbids`);
  return algorithm;
}

function formOf(field: string, content: Uint8Array): Pick<PrivateKeyParts, 'seed' | 'secretKey'> {
  const key = read.parse(content);
  const [seed, secretKey] = [read.taggedOf(key, SEED_TAG), read.octetsOf(key)];
  if (seed ?? secretKey) return { seed, secretKey };
  const both = read.itemsOf(key).map(read.octetsOf);
  if (both.length === 2 && both.every(Boolean)) return { seed: both[0], secretKey: both[1] };
  throw damagedKey(field, 'it holds neither a seed, nor an expanded key, nor both');
}

/** Attributes are passed over. Version 1 may add the public key (RFC 5958). */
export function decodePrivateKey(field: string, bytes: Uint8Array): PrivateKeyParts {
  const [version, identified, wrapped, ...optional] = read.itemsOf(read.parse(bytes));
  const algorithm = algorithmOf(field, identified);
  const [number, content] = [read.integerOf(version), read.octetsOf(wrapped)];
  if (number !== 0n && number !== 1n) throw badInput(field, 'has an unknown version');

  if (read.hasTag(optional[0], ATTRIBUTES_TAG)) optional.shift();
  // The first byte of a bit string counts its unused bits.
  const bits = read.taggedOf(optional[0], PUBLIC_KEY_TAG);
  const publicKey = bits?.[0] === 0 ? bits.subarray(1) : undefined;
  if (!content || optional.length > (publicKey ? 1 : 0)) throw damagedKey(field, MALFORMED);
  return { algorithm, publicKey, ...(hasForms(algorithm) ? formOf(field, content) : { secretKey: content }) };
}

export function decodePublicKey(field: string, info: unknown): PublicKey {
  const [identified, bits, extra] = read.itemsOf(info);
  const [algorithm, publicKey] = [algorithmOf(field, identified), read.bitsOf(bits)];
  if (!publicKey || extra) throw damagedKey(field, MALFORMED);
  return { algorithm, publicKey };
}
