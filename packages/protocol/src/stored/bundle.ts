// Several small blobs in one upload: for each its SHA-256, its length and its bytes.
import { concatBytes } from '@noble/hashes/utils.js';
import { type Bytes, readUint32, uint32 } from '../bytes.ts';
import { RainforestError } from '../errors.ts';

const HASH_SIZE = 32;
const HEAD_SIZE = HASH_SIZE + 4;
const MAX_BLOBS = 200;

export interface SmallBlob {
  hash: Uint8Array;
  bytes: Uint8Array;
}

export async function smallBlob(bytes: Uint8Array): Promise<SmallBlob> {
  return { bytes, hash: new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Bytes)) };
}

export function encodeBundle(blobs: SmallBlob[]): Bytes {
  return concatBytes(...blobs.flatMap(({ hash, bytes }) => [hash, uint32(bytes.length), bytes]));
}

/** It does not check the hashes. */
export function decodeBundle(bundle: Uint8Array): SmallBlob[] {
  const blobs: SmallBlob[] = [];
  let rest = bundle;
  do {
    if (blobs.length === MAX_BLOBS)
      throw new RainforestError('TOO_LARGE', `A bundle may hold at most ${MAX_BLOBS} blobs.`);
    const size = rest.length > HEAD_SIZE ? readUint32(rest.subarray(HASH_SIZE)) : 0;
    if (size === 0 || HEAD_SIZE + size > rest.length)
      throw new RainforestError('BAD_INPUT', `Blob ${blobs.length} of the bundle is empty or cut short.`);
    blobs.push({ hash: rest.subarray(0, HASH_SIZE), bytes: rest.subarray(HEAD_SIZE, HEAD_SIZE + size) });
    rest = rest.subarray(HEAD_SIZE + size);
  } while (rest.length > 0);
  return blobs;
}
