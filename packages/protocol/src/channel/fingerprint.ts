import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { fields } from '../bytes.ts';

/** What a profile pins to know its library again: the hash of the enclave's request key, in hex. */
export function fingerprint(requestKey: Uint8Array): string {
  return bytesToHex(sha256(fields('rainforest/enclave/v1/fingerprint', requestKey)));
}
