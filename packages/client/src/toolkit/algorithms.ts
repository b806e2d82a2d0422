/** Each one's level, which the services call `ver`, and its identifier in RFC 9881. */
export const SIGNATURE_ALGORITHMS = {
  'ML-DSA-44': { level: 44, oid: '2.16.840.1.101.3.4.3.17' },
  'ML-DSA-65': { level: 65, oid: '2.16.840.1.101.3.4.3.18' },
  'ML-DSA-87': { level: 87, oid: '2.16.840.1.101.3.4.3.19' },
} as const;

export type SignatureAlgorithm = keyof typeof SIGNATURE_ALGORITHMS;

export const ALGORITHM_NAMES = Object.keys(SIGNATURE_ALGORITHMS) as SignatureAlgorithm[];

export const DEFAULT_ALGORITHM: SignatureAlgorithm = 'ML-DSA-65';
