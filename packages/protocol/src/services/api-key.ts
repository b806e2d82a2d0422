// An API key is the seed of a signing key, and the fingerprint of the library that issued it.
import { concatBytes } from '@noble/hashes/utils.js';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { base64urlnopad } from '@scure/base';
import { fields, sameBytes } from '../bytes.ts';
import type { Signer } from '../channel/seal.ts';
import { RainforestError } from '../errors.ts';
import { derive, KEY_SIZE } from '../symmetric.ts';

const PREFIX = 'rfk1_';
const SHAPE = /^rfk1_[\w-]{85}[AQgw]$/;

const pinOf = (requestKey: Uint8Array): Uint8Array => derive(requestKey, fields('rainforest-api-key-pin-v1'));

export function makeApiKey(requestKey: Uint8Array, secret: Uint8Array): string {
  const seed = derive(secret, fields('rainforest-api-key-seed-v1'));
  return PREFIX + base64urlnopad.encode(concatBytes(seed, pinOf(requestKey)));
}

/** Refuses a request key other than the one that the API key was made for, so no server can read what it signs. */
export async function apiKeySigner(apiKey: string, requestKey: Uint8Array): Promise<Signer> {
  if (!SHAPE.test(apiKey)) {
    throw new RainforestError(
      'FORBIDDEN',
      `That is no API key: one starts with ${PREFIX} and has 91 characters.`,
    );
  }
  const bytes = base64urlnopad.decode(apiKey.slice(PREFIX.length));
  if (!sameBytes(bytes.subarray(KEY_SIZE), pinOf(requestKey))) {
    throw new RainforestError('FORBIDDEN', 'That API key is mistyped, or is for another library.');
  }
  const dsa = await loadMlDsa(65);
  const { publicKey, secretKey } = dsa.keysFromSeed(
    derive(bytes.subarray(0, KEY_SIZE), fields('rainforest-api-key-v1')),
  );
  return { publicKey, sign: (message) => dsa.sign(message, secretKey) };
}
