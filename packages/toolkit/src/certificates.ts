// X.509 certificates (RFC 5280), as a source of a public key. No chain is built, and no date is enforced.
import { AsnConvert } from '@peculiar/asn1-schema';
import * as x509 from '@peculiar/asn1-x509';
import { loadScheme } from '@rainforest/pq-wasm/schemes';
import { sameBytes } from '@rainforest/protocol/bytes';
import { ALGORITHMS } from './algorithms.ts';
import { badInput, damagedKey } from './checks.ts';
import { bitsOf, hasTag, itemsOf, parse } from './der.ts';
import { decodePublicKey, type PublicKey } from './standard-key-files.ts';

export interface CertificateFacts {
  subject: string;
  issuer: string;
  /** ISO 8601. The dates are reported, and not enforced. */
  notBefore: string;
  notAfter: string;
  /** Absent if the certificate sets no limit. */
  keyUsage?: string[];
  /** Its name, or its OID if the registry lacks it. */
  signatureAlgorithm: string;
  /** The key that the signature was checked with. */
  checkedWith: 'issuer' | 'own key' | 'nothing';
}

const ATTRIBUTES: Partial<Record<string, string>> = {
  '2.5.4.3': 'CN',
  '2.5.4.6': 'C',
  '2.5.4.7': 'L',
  '2.5.4.8': 'ST',
  '2.5.4.10': 'O',
  '2.5.4.11': 'OU',
};
/** After the serial number, the algorithm, the issuer, the dates and the subject. */
const KEY_POSITION = 5;

const nameOf = (name: x509.Name): string =>
  Array.from(name, (part) =>
    Array.from(part, ({ type, value }) => `${ATTRIBUTES[type] ?? type}=${value.toString()}`).join('+'),
  ).join(', ');

const bytesOf = (value: unknown): Uint8Array => new Uint8Array(AsnConvert.serialize(value));

/** Throws whatever the parser throws. */
function contentsOf(bytes: Uint8Array) {
  const { tbsCertificate: body, signatureAlgorithm } = AsnConvert.parse(bytes, x509.Certificate);
  function extension<Value>(oid: string, type: new () => Value): Value | undefined {
    const found = body.extensions?.find(({ extnID }) => extnID === oid);
    return found && AsnConvert.parse(found.extnValue, type);
  }
  const ownId = extension(x509.id_ce_subjectKeyIdentifier, x509.SubjectKeyIdentifier);
  const signerId = extension(x509.id_ce_authorityKeyIdentifier, x509.AuthorityKeyIdentifier)?.keyIdentifier;
  return {
    signedWith: signatureAlgorithm.algorithm,
    hasOneAlgorithm: sameBytes(bytesOf(signatureAlgorithm), bytesOf(body.signature)),
    namesItself:
      sameBytes(bytesOf(body.issuer), bytesOf(body.subject)) &&
      (!ownId || !signerId || sameBytes(new Uint8Array(ownId.buffer), new Uint8Array(signerId.buffer))),
    facts: {
      subject: nameOf(body.subject),
      issuer: nameOf(body.issuer),
      notBefore: body.validity.notBefore.getTime().toISOString(),
      notAfter: body.validity.notAfter.getTime().toISOString(),
      keyUsage: extension(x509.id_ce_keyUsage, x509.KeyUsage)?.toJSON(),
    },
  };
}

/** Checks the signature with the issuer's key if that is given, or with the certificate's own if it is self-signed. */
export async function readCertificate(
  field: string,
  bytes: Uint8Array,
  issuer: PublicKey | undefined,
): Promise<PublicKey & { certificate: CertificateFacts }> {
  const malformed = damagedKey(field, 'it is not a well-formed X.509 certificate');
  const [signed, , bits, extra] = itemsOf(parse(bytes));
  const signature = bitsOf(bits);
  if (!signed || !signature || extra) throw malformed;
  let contents;
  try {
    contents = contentsOf(bytes);
  } catch {
    throw malformed;
  }
  const { signedWith, hasOneAlgorithm, namesItself, facts } = contents;
  if (!hasOneAlgorithm) throw damagedKey(field, 'it names two different signature algorithms');

  const items = itemsOf(signed);
  const key = decodePublicKey(field, items[KEY_POSITION + Number(hasTag(items[0], 0))]);
  const signatureAlgorithm = ALGORITHMS.find(({ oid }) => oid === signedWith)?.name ?? signedWith;
  const signer = issuer ?? (namesItself && key.algorithm.oid === signedWith ? key : undefined);
  if (signer) {
    const { algorithm, publicKey } = signer;
    if (algorithm.kind !== 'signature' || algorithm.oid !== signedWith)
      throw badInput(
        field,
        `is signed with ${signatureAlgorithm}, but its issuer's key is for ${algorithm.name}`,
      );
    const holds =
      publicKey.length === algorithm.sizes.publicKey &&
      (await loadScheme(algorithm.name)).verify(signed.valueBeforeDecodeView, signature, publicKey);
    if (!holds)
      throw badInput(
        field,
        `has a signature that does not hold for ${issuer ? "the issuer's" : 'its own'} key`,
      );
  }
  const checkedWith = issuer ? 'issuer' : signer ? 'own key' : 'nothing';
  return { ...key, certificate: { ...facts, signatureAlgorithm, checkedWith } };
}
