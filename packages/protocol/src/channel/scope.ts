import { type Bytes, fields } from '../bytes.ts';

/** The name of the chaincode that runs in the enclave. */
export const CHAINCODE = 'library';

/** The format version of sealed requests, sealed replies and notices. */
export const CHANNEL_VERSION = 1;

/** An input to a signature, hash or derivation that holds for one purpose in one library. */
export function scoped(purpose: string, libraryId: string, ...parts: (Uint8Array | string)[]): Bytes {
  return fields(`rainforest/enclave/v1/${purpose}`, libraryId, CHAINCODE, ...parts);
}
