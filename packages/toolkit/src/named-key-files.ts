// Key files for the algorithms that have no OID. They name their parameter set, and carry a checksum, since
// nothing else would show a changed bit in such a key. docs/specifications/algorithms.md has the layout.
import { sha256 } from '@noble/hashes/sha2.js';
import { fields, sameBytes } from '@rainforest/protocol/bytes';
import * as asn1 from 'asn1js';
import { type Algorithm, algorithmNamed } from './algorithms.ts';
import { badInput, damagedKey, quoted } from './checks.ts';
import { der, integerOf, itemsOf, octets, octetsOf, parse, sequence } from './der.ts';

const VERSION = 1;

/** `keys` is the public key and, in a private key's file, then the secret key. */
const checksum = (name: string, keys: Uint8Array[]): Uint8Array =>
  sha256(fields('rainforest/key-file/v1', name, ...keys));

export function encodeNamedKeys({ name }: Algorithm, keys: Uint8Array[]): Uint8Array {
  const head = [new asn1.Integer({ value: VERSION }), new asn1.IA5String({ value: name })];
  return der(sequence(...head, ...[...keys, checksum(name, keys)].map(octets)));
}

export function decodeNamedKeys(
  field: string,
  bytes: Uint8Array,
  count: number,
): { algorithm: Algorithm; keys: Uint8Array[] } {
  const [version, named, ...rest] = itemsOf(parse(bytes));
  if (version && integerOf(version) !== BigInt(VERSION)) throw badInput(field, 'has an unknown version');
  const keys = rest.map(octetsOf).filter((part) => part !== undefined);
  const stated = keys.pop();
  if (!(named instanceof asn1.IA5String) || !stated || keys.length !== count || rest.length !== count + 1)
    throw damagedKey(field, 'its ASN.1 is malformed');
  const name = named.getValue();
  if (!sameBytes(stated, checksum(name, keys))) throw damagedKey(field, 'its checksum is wrong');
  const algorithm = algorithmNamed(name);
  if (!algorithm) throw badInput(field, `is for another algorithm than those known here: ${quoted(name)}`);
  if (algorithm.oid) throw badInput(field, `is for ${name}, whose keys must be in the standard format`);
  return { algorithm, keys };
}
