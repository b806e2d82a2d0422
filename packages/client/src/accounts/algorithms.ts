// The algorithms that the enclave verifies, and the numbers by which requests name them.
import {
  ALGORITHMS,
  type MlDsaAlgorithm,
  type SignatureSet,
  type SlhDsaAlgorithm,
} from '@rainforest/pq-wasm/algorithms';
import { SignatureAlgorithm } from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';

export const FIRST_ALGORITHM = 'ML-DSA-65';

const NUMBERS = new Map(Object.entries(SignatureAlgorithm) as [string, SignatureAlgorithm][]);

/** What an account can sign with. */
export type AccountAlgorithm = MlDsaAlgorithm | SlhDsaAlgorithm;
const numberOf = (name: string): SignatureAlgorithm | undefined =>
  NUMBERS.get(name.toUpperCase().replace(/[-\s]/g, '_')) || undefined;

/** What an account can sign with. */
export const ACCOUNT_ALGORITHMS = ALGORITHMS.filter(({ name }) =>
  numberOf(name),
) as readonly SignatureSet<AccountAlgorithm>[];

/** Takes a name in any letter case. */
export function algorithmNumber(name: string): SignatureAlgorithm {
  const number = numberOf(name.trim());
  if (typeof number === 'number') return number;
  const names = ACCOUNT_ALGORITHMS.map((algorithm) => algorithm.name).join(', ');
  throw new RainforestError('BAD_INPUT', `An account cannot sign with “${name}”. It can with ${names}.`);
}

export function algorithmName(number: SignatureAlgorithm): AccountAlgorithm {
  if (number === SignatureAlgorithm.UNSPECIFIED) return FIRST_ALGORITHM;
  const known = ACCOUNT_ALGORITHMS.find(({ name }) => numberOf(name) === number);
  if (known) return known.name;
  throw new RainforestError(
    'DAMAGED',
    `This build does not know signature algorithm ${number}. Use a newer Rainforest.`,
  );
}
