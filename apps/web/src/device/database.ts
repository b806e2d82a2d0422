import type { Role } from '@rainforest/client/types';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What the page shows of a profile's owner without loading any cryptography. The ledger alone decides what she may do. */
export interface Person {
  account: string;
  name: string;
  roles: Role[];
  hasSavedPhrase: boolean;
}

export interface Unlock {
  /** Not extractable. */
  key: CryptoKey;
  iv: Uint8Array<ArrayBuffer>;
  sealedSecret: ArrayBuffer;
  expiresAt: number;
}

/** Every key starts with a profile's name, so that a device can hold several. */
interface Schema extends DBSchema {
  profiles: { key: [profile: string, key: string]; value: string };
  people: { key: string; value: Person };
  unlocks: { key: string; value: Unlock };
}

/** The one profile that the page uses. */
export const PROFILE = 'default';

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('rainforest', 1, {
    upgrade(created) {
      for (const store of ['profiles', 'people', 'unlocks'] as const) created.createObjectStore(store);
    },
  }));
}
