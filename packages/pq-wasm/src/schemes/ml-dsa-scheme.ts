// ML-DSA, with the checks of an expanded key that came from elsewhere (RFC 9881, section 8.2).
import { shake128, shake256 } from '@noble/hashes/sha3.js';
import { genCrystals } from '@noble/post-quantum/_crystals.js';
import { equalBytes } from '@noble/post-quantum/utils.js';
import type { MlDsaAlgorithm } from '../algorithms.ts';
import { loadMlDsa } from '../ml-dsa.ts';
import { KeyError, type SeededKeys, type Signer } from './shapes.ts';

/** FIPS 204, table 1. `bits` is the width of a packed coefficient of s1 and s2. */
const SETS = {
  'ML-DSA-44': { level: 44, k: 4, l: 4, eta: 2, bits: 3 },
  'ML-DSA-65': { level: 65, k: 6, l: 5, eta: 4, bits: 4 },
  'ML-DSA-87': { level: 87, k: 8, l: 7, eta: 2, bits: 3 },
} as const;
const [N, Q, D] = [256, 8380417, 13];
/** A secret key is rho, K, tr, and then s1, s2 and t0 (algorithm 24). */
const [RHO_END, TR_START, TR_END] = [32, 64, 128];

const { mod, NTT, bitsCoder } = genCrystals({
  N,
  Q,
  F: 8347681,
  ROOT_OF_UNITY: 1753,
  brvBits: 8,
  isKyber: false,
  newPoly: (length) => new Int32Array(length),
});

/** An entry of the public matrix, in the NTT's domain (algorithms 30 and 32). */
function matrixEntry(rho: Uint8Array, row: number, column: number): Int32Array {
  const stream = shake128.create().update(rho).update(Uint8Array.of(column, row));
  const entry = new Int32Array(N);
  for (let filled = 0; filled < N;) {
    const [low = 0, middle = 0, high = 0] = stream.xof(3);
    const candidate = low | (middle << 8) | ((high & 0x7f) << 16);
    if (candidate < Q) entry[filled++] = candidate;
  }
  return entry;
}

/**
 * Whether t0 is the low part of A·s1 + s2. Neither liboqs nor noble offers this, and a trial signature
 * would almost never show a small error.
 */
function hasRightLowBits({ k, l, eta, bits }: (typeof SETS)[MlDsaAlgorithm], secretKey: Uint8Array): boolean {
  let offset = TR_END;
  function unpack(count: number, width: number, top: number): Int32Array<ArrayBuffer>[] {
    const flip = (value: number): number => top - value;
    const coder = bitsCoder(width, { encode: flip, decode: flip });
    return Array.from({ length: count }, () =>
      coder.decode(secretKey.subarray(offset, (offset += coder.bytesLen))),
    );
  }
  const s1 = unpack(l, bits, eta).map((poly) => NTT.encode(poly));
  const [s2, t0] = [unpack(k, bits, eta), unpack(k, D, 2 ** (D - 1))];

  let difference = 0;
  const sum = new Int32Array(N);
  for (const [row, error] of s2.entries()) {
    sum.fill(0);
    for (const [column, secret] of s1.entries()) {
      matrixEntry(secretKey.subarray(0, RHO_END), row, column).forEach((a, i) => {
        sum[i] = mod((sum[i] ?? 0) + a * (secret[i] ?? 0));
      });
    }
    NTT.decode(sum).forEach((product, i) => {
      difference |= mod(product + (error[i] ?? 0)) - (t0[row]?.[i] ?? 0);
    });
  }
  for (const poly of [...s1, ...s2, ...t0, sum]) poly.fill(0);
  return (difference & (2 ** D - 1)) === 0;
}

export async function instantiate(name: MlDsaAlgorithm): Promise<Signer & SeededKeys> {
  const dsa = await loadMlDsa(SETS[name].level);
  return {
    ...dsa,
    publicKeyOf(secretKey) {
      let publicKey;
      try {
        publicKey = dsa.publicKeyOf(secretKey);
      } catch (cause) {
        throw new KeyError('its secret holds a number that is out of range', { cause });
      }
      if (
        !equalBytes(shake256(publicKey, { dkLen: TR_END - TR_START }), secretKey.subarray(TR_START, TR_END))
      )
        throw new KeyError('its hash of the public key, tr, is wrong');
      if (!hasRightLowBits(SETS[name], secretKey))
        throw new KeyError('its t0 does not follow from its secret');
      return publicKey;
    },
  };
}
