// ML-DSA keys as PKCS#8 and SubjectPublicKeyInfo in PEM (RFC 9881).
import * as asn1 from 'asn1js';
import { ALGORITHM_NAMES, SIGNATURE_ALGORITHMS, type SignatureAlgorithm } from './algorithms.ts';
import { badInput } from './checks.ts';
import { readPem, writePem } from './pem.ts';

const PRIVATE = 'PRIVATE KEY';
const PUBLIC = 'PUBLIC KEY';
const SEED_TAG = { tagClass: 3, tagNumber: 0 };

/** A private key holds its seed, what the seed expands to, or both. */
export interface PrivateKeyFile {
  algorithm: SignatureAlgorithm;
  seed?: Uint8Array;
  expanded?: Uint8Array;
}

const sequence = (...value: asn1.AsnType[]): asn1.Sequence => new asn1.Sequence({ value });
const der = (value: asn1.AsnType): Uint8Array => new Uint8Array(value.toBER());
const identifier = (algorithm: SignatureAlgorithm): asn1.Sequence =>
  sequence(new asn1.ObjectIdentifier({ value: SIGNATURE_ALGORITHMS[algorithm].oid }));

export function writePrivateKey(algorithm: SignatureAlgorithm, seed: Uint8Array): string {
  const key = der(new asn1.Primitive({ idBlock: SEED_TAG, valueHex: seed }));
  const version = new asn1.Integer({ value: 0 });
  return writePem(
    PRIVATE,
    der(sequence(version, identifier(algorithm), new asn1.OctetString({ valueHex: key }))),
  );
}

export function writePublicKey(algorithm: SignatureAlgorithm, key: Uint8Array): string {
  return writePem(PUBLIC, der(sequence(identifier(algorithm), new asn1.BitString({ valueHex: key }))));
}

function parse(bytes: Uint8Array): asn1.AsnType | undefined {
  const { offset, result } = asn1.fromDER(bytes, { parseEmbedded: false });
  return offset === -1 ? undefined : result;
}

const itemsOf = (value: unknown): unknown[] => (value instanceof asn1.Sequence ? value.valueBlock.value : []);
const octetsOf = (value: unknown): Uint8Array | undefined =>
  value instanceof asn1.OctetString ? value.valueBlock.valueHexView : undefined;

function algorithmOf(field: string, value: unknown): SignatureAlgorithm {
  const [oid, parameters] = itemsOf(value);
  if (!(oid instanceof asn1.ObjectIdentifier)) throw badInput(field, 'is damaged');
  const algorithm = ALGORITHM_NAMES.find((name) => SIGNATURE_ALGORITHMS[name].oid === oid.getValue());
  if (!algorithm) throw badInput(field, `is for another algorithm than ${ALGORITHM_NAMES.join(', ')}`);
  if (parameters) throw badInput(field, `has parameters, which ${algorithm} forbids`);
  return algorithm;
}

/** Version 1 may add the public key, which is derived here anyway. */
export function readPrivateKey(field: string, text: string): PrivateKeyFile {
  const [version, identified, wrapped] = itemsOf(parse(readPem(field, text, PRIVATE)));
  const algorithm = algorithmOf(field, identified);
  const isInteger = version instanceof asn1.Integer && !(version instanceof asn1.Enumerated);
  const isKnown = isInteger && [0n, 1n].includes(version.toBigInt());
  const content = isKnown ? octetsOf(wrapped) : undefined;
  const key = content && parse(content);

  const { tagClass, tagNumber } = key?.idBlock ?? {};
  if (key instanceof asn1.Primitive && tagClass === SEED_TAG.tagClass && tagNumber === SEED_TAG.tagNumber) {
    return { algorithm, seed: key.valueBlock.valueHexView };
  }
  if (key instanceof asn1.OctetString) return { algorithm, expanded: octetsOf(key) };
  const both = itemsOf(key).map(octetsOf);
  const [seed, expanded] = both;
  if (both.length === 2 && seed && expanded) return { algorithm, seed, expanded };
  throw badInput(field, 'is damaged');
}

export function readPublicKey(
  field: string,
  text: string,
): { algorithm: SignatureAlgorithm; key: Uint8Array } {
  const [identified, bits, extra] = itemsOf(parse(readPem(field, text, PUBLIC)));
  const algorithm = algorithmOf(field, identified);
  if (!(bits instanceof asn1.BitString) || bits.valueBlock.unusedBits || extra)
    throw badInput(field, 'is damaged');
  return { algorithm, key: bits.valueBlock.valueHexView };
}
