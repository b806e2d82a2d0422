// A parcel is bytes sealed to one account's ML-KEM key.
import { create } from '@bufbuild/protobuf';
import { loadMlKem768 } from '@rainforest/pq-wasm/ml-kem';
import { fields, type Bytes } from '../bytes.ts';
import { ParcelSchema, type Parcel } from '../gen/rainforest/library/v1/accounts_pb.ts';
import { damaged, decrypt, derive, encrypt, importKey, NONCE_SIZE } from '../symmetric.ts';

const VERSION = 1;
/** Each key seals one message. */
const ZERO_NONCE = { iv: new Uint8Array(NONCE_SIZE) };

/** The keys that open what a person has stored. They cannot act for her. */
export interface OpeningKeys {
  decapsulate(ciphertext: Uint8Array): Uint8Array;
  secret(purpose: 'balance' | 'memo' | 'reading'): Bytes;
}

interface Label {
  libraryId: string;
  purpose:
    'access' | 'archive-keys' | 'deposit' | 'disclosure' | 'message' | 'treasury-key' | 'treasury-record';
}

function parcelKey(
  secret: Uint8Array,
  { libraryId, purpose }: Label,
  kemCiphertext: Uint8Array,
): Promise<CryptoKey> {
  return importKey(derive(secret, fields('rainforest-parcel-v1', libraryId, purpose, kemCiphertext)));
}

export async function sealParcel(
  encapsulationKey: Uint8Array,
  label: Label,
  contents: Uint8Array,
): Promise<Parcel> {
  const { ciphertext: kemCiphertext, sharedSecret } = (await loadMlKem768()).encapsulate(encapsulationKey);
  const ciphertext = await encrypt(await parcelKey(sharedSecret, label, kemCiphertext), ZERO_NONCE, contents);
  return create(ParcelSchema, { version: VERSION, kemCiphertext, ciphertext });
}

export async function openParcel(
  keys: Pick<OpeningKeys, 'decapsulate'>,
  label: Label,
  parcel: Parcel | undefined,
): Promise<Bytes> {
  const what = `The sealed ${label.purpose.replace('-', ' ')}`;
  if (parcel?.version !== VERSION) throw damaged(what);
  const key = await parcelKey(keys.decapsulate(parcel.kemCiphertext), label, parcel.kemCiphertext);
  return decrypt(key, ZERO_NONCE, parcel.ciphertext, what);
}
