// The steward has no treasury key. It seals its records to an ML-KEM key that treasurers derive from theirs.
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { concatBytes } from '@noble/hashes/utils.js';
import { loadMlKem768, type MlKem } from '@rainforest/pq-wasm/ml-kem';
import { type Bytes, fields, sameBytes } from '@rainforest/protocol/bytes';
import { ParcelSchema } from '@rainforest/protocol/messages';
import { openParcel, sealParcel } from '@rainforest/protocol/stored';
import { derive } from '@rainforest/protocol/symmetric';
import { decodeRecord, encodeRecord, type TreasuryKey, type TreasuryRecord } from './treasury-record.ts';

const purpose = 'treasury-record';

const inboxKeys = (kem: MlKem, treasuryKey: Uint8Array): ReturnType<MlKem['keysFromSeed']> =>
  kem.keysFromSeed(derive(treasuryKey, fields('rainforest-treasury-inbox-v1'), kem.sizes.seed));

export async function inboxOf(treasuryKey: Uint8Array): Promise<Bytes> {
  return inboxKeys(await loadMlKem768(), treasuryKey).encapsulationKey;
}

/** The id is inside, so that a record cannot pass for another's. */
export async function sealToInbox(
  libraryId: string,
  inbox: Uint8Array,
  id: Uint8Array,
  record: TreasuryRecord,
): Promise<Bytes> {
  const parcel = await sealParcel(inbox, { libraryId, purpose }, concatBytes(id, encodeRecord(record)));
  return toBinary(ParcelSchema, parcel);
}

/** The function gives undefined for a record that none of the keys opens. */
export async function inboxOpener(
  libraryId: string,
  keys: TreasuryKey[],
): Promise<(id: Uint8Array, sealed: Uint8Array) => Promise<TreasuryRecord | undefined>> {
  const kem = await loadMlKem768();
  const inboxes = keys.map(({ key }) => {
    const { decapsulationKey } = inboxKeys(kem, key);
    return { decapsulate: (ciphertext: Uint8Array) => kem.decapsulate(ciphertext, decapsulationKey) };
  });
  return async (id, sealed) => {
    for (const inbox of inboxes) {
      try {
        const contents = await openParcel(inbox, { libraryId, purpose }, fromBinary(ParcelSchema, sealed));
        if (sameBytes(contents.subarray(0, id.length), id)) return decodeRecord(contents.subarray(id.length));
      } catch {
        // It is under another key, or it is no parcel: the enclave cannot check one.
      }
    }
    return undefined;
  };
}
