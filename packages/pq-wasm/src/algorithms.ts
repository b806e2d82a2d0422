// The registry of named algorithms. It is plain data, and loads no cryptography: schemes.ts does that.

/** What the parameter sets of one family share. */
interface Family {
  family: 'ML-DSA' | 'SLH-DSA' | 'Falcon' | 'ML-KEM' | 'NTRU' | 'Classic McEliece';
  /** What its security rests on. */
  basis: 'lattices' | 'hashes' | 'codes';
  /** The document that defines it. */
  standard: string;
  /** How far it came at NIST. */
  status: 'standardised' | 'selected' | 'not selected';
}

type Strength = 1 | 2 | 3 | 5;

interface ParameterSet<Name, Sizes> extends Family {
  /** Its identifier in every file and call that has no place for an OID. */
  name: Name;
  /** Only where a standard assigns one. */
  oid?: string;
  /** NIST's category: 1, 3 and 5 match a key search on AES-128, -192 and -256. */
  strength: Strength;
  /** In bytes. There is a `seed` where keys can be derived from one. */
  sizes: Sizes & { publicKey: number; secretKey: number; seed?: number };
}

/** A Falcon signature varies in length, and its size here is the greatest. */
export interface SignatureSet<Name = SignatureAlgorithm> extends ParameterSet<Name, { signature: number }> {
  kind: 'signature';
}

export interface KemSet<Name = KemAlgorithm> extends ParameterSet<Name, { ciphertext: number }> {
  kind: 'kem';
}

const FAMILIES = {
  mlDsa: { family: 'ML-DSA', basis: 'lattices', standard: 'FIPS 204', status: 'standardised' },
  slhDsa: { family: 'SLH-DSA', basis: 'hashes', standard: 'FIPS 205', status: 'standardised' },
  falcon: { family: 'Falcon', basis: 'lattices', standard: 'NIST round 3', status: 'selected' },
  mlKem: { family: 'ML-KEM', basis: 'lattices', standard: 'FIPS 203', status: 'standardised' },
  ntru: { family: 'NTRU', basis: 'lattices', standard: 'NIST round 3', status: 'not selected' },
  mcEliece: { family: 'Classic McEliece', basis: 'codes', standard: 'NIST round 4', status: 'not selected' },
} satisfies Record<string, Family>;

const NIST_SIGNATURES = '2.16.840.1.101.3.4.3';
const NIST_KEMS = '2.16.840.1.101.3.4.4';

/** The name, the strength, the sizes of both keys and of a signature or ciphertext, and the OID's last number. */
type Row<Name> = [Name, Strength, number, number, number, number?];

/** `seedSize` is given the public key's size. */
function signatures<const Name>(
  family: Family,
  rows: Row<Name>[],
  seedSize?: (publicKey: number) => number,
): SignatureSet<Name>[] {
  return rows.map(([name, strength, publicKey, secretKey, signature, arc]) => ({
    name,
    kind: 'signature',
    ...family,
    ...(arc && { oid: `${NIST_SIGNATURES}.${arc}` }),
    strength,
    sizes: { publicKey, secretKey, signature, ...(seedSize && { seed: seedSize(publicKey) }) },
  }));
}

function kems<const Name>(family: Family, rows: Row<Name>[], seed?: number): KemSet<Name>[] {
  return rows.map(([name, strength, publicKey, secretKey, ciphertext, arc]) => ({
    name,
    kind: 'kem',
    ...family,
    ...(arc && { oid: `${NIST_KEMS}.${arc}` }),
    strength,
    sizes: { publicKey, secretKey, ciphertext, ...(seed && { seed }) },
  }));
}

const ML_DSA = signatures(
  FAMILIES.mlDsa,
  [
    ['ML-DSA-44', 2, 1312, 2560, 2420, 17],
    ['ML-DSA-65', 3, 1952, 4032, 3309, 18],
    ['ML-DSA-87', 5, 2592, 4896, 4627, 19],
  ],
  () => 32,
);

const SLH_DSA = signatures(
  FAMILIES.slhDsa,
  [
    ['SLH-DSA-SHA2-128s', 1, 32, 64, 7856, 20],
    ['SLH-DSA-SHA2-128f', 1, 32, 64, 17088, 21],
    ['SLH-DSA-SHA2-192s', 3, 48, 96, 16224, 22],
    ['SLH-DSA-SHA2-192f', 3, 48, 96, 35664, 23],
    ['SLH-DSA-SHA2-256s', 5, 64, 128, 29792, 24],
    ['SLH-DSA-SHA2-256f', 5, 64, 128, 49856, 25],
    ['SLH-DSA-SHAKE-128s', 1, 32, 64, 7856, 26],
    ['SLH-DSA-SHAKE-128f', 1, 32, 64, 17088, 27],
    ['SLH-DSA-SHAKE-192s', 3, 48, 96, 16224, 28],
    ['SLH-DSA-SHAKE-192f', 3, 48, 96, 35664, 29],
    ['SLH-DSA-SHAKE-256s', 5, 64, 128, 29792, 30],
    ['SLH-DSA-SHAKE-256f', 5, 64, 128, 49856, 31],
  ],
  // SK.seed, SK.prf and PK.seed, where a public key is PK.seed and PK.root.
  (publicKey) => 3 * (publicKey / 2),
);

const FALCON = signatures(FAMILIES.falcon, [
  ['Falcon-512', 1, 897, 1281, 752],
  ['Falcon-1024', 5, 1793, 2305, 1462],
]);

const ML_KEM = kems(
  FAMILIES.mlKem,
  [
    ['ML-KEM-512', 1, 800, 1632, 768, 1],
    ['ML-KEM-768', 3, 1184, 2400, 1088, 2],
    ['ML-KEM-1024', 5, 1568, 3168, 1568, 3],
  ],
  64,
);

const NTRU = kems(FAMILIES.ntru, [
  ['NTRU-HPS-2048-509', 1, 699, 935, 699],
  ['NTRU-HPS-2048-677', 3, 930, 1234, 930],
  ['NTRU-HPS-4096-821', 5, 1230, 1590, 1230],
  ['NTRU-HPS-4096-1229', 5, 1842, 2366, 1842],
  ['NTRU-HRSS-701', 3, 1138, 1450, 1138],
  ['NTRU-HRSS-1373', 5, 2401, 2983, 2401],
]);

const MCELIECE = kems(FAMILIES.mcEliece, [
  ['Classic-McEliece-348864', 1, 261120, 6492, 96],
  ['Classic-McEliece-348864f', 1, 261120, 6492, 96],
  ['Classic-McEliece-460896', 3, 524160, 13608, 156],
  ['Classic-McEliece-460896f', 3, 524160, 13608, 156],
  ['Classic-McEliece-6688128', 5, 1044992, 13932, 208],
  ['Classic-McEliece-6688128f', 5, 1044992, 13932, 208],
  ['Classic-McEliece-6960119', 5, 1047319, 13948, 194],
  ['Classic-McEliece-6960119f', 5, 1047319, 13948, 194],
  ['Classic-McEliece-8192128', 5, 1357824, 14120, 208],
  ['Classic-McEliece-8192128f', 5, 1357824, 14120, 208],
]);

export type MlDsaAlgorithm = (typeof ML_DSA)[number]['name'];
export type SlhDsaAlgorithm = (typeof SLH_DSA)[number]['name'];
export type FalconAlgorithm = (typeof FALCON)[number]['name'];
export type MlKemAlgorithm = (typeof ML_KEM)[number]['name'];
export type SignatureAlgorithm = MlDsaAlgorithm | SlhDsaAlgorithm | FalconAlgorithm;
export type KemAlgorithm = MlKemAlgorithm | (typeof NTRU | typeof MCELIECE)[number]['name'];
export type AlgorithmName = SignatureAlgorithm | KemAlgorithm;
export type Algorithm = SignatureSet | KemSet;

export const ALGORITHMS: readonly Algorithm[] = [
  ...ML_DSA,
  ...SLH_DSA,
  ...FALCON,
  ...ML_KEM,
  ...NTRU,
  ...MCELIECE,
];

export function algorithmNamed(name: SignatureAlgorithm): SignatureSet;
export function algorithmNamed(name: KemAlgorithm): KemSet;
export function algorithmNamed(name: AlgorithmName): Algorithm;
export function algorithmNamed(name: string): Algorithm | undefined;
export function algorithmNamed(name: string): Algorithm | undefined {
  return ALGORITHMS.find((algorithm) => algorithm.name === name);
}
