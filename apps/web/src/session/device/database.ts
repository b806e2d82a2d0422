import type { Role } from '@rainforest/client';
import { type DBSchema, type IDBPDatabase, openDB, unwrap } from 'idb';

/** What the page shows of a profile's owner without loading any cryptography. The ledger alone decides what she may do. */
export interface Person {
  /** The name under which the device keeps all that is hers. */
  profile: string;
  account: string;
  name: string;
  roles: Role[];
  unlockedAt: number;
  /** Tells one set of her keys from the next. */
  keysTag: string;
  hasSavedPhrase: boolean;
  /** What is left to do after the loss of a device. */
  unfinished?: 'keys' | 'rotation' | 'advice';
  renewal?: Renewal;
}

/** What she has agreed that this device may buy when her subscription runs out. */
export interface Renewal {
  months: number;
  maxPrice: number;
}

/** A device has one at most. */
export interface Unlock {
  id: string;
  profile: string;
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

type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

function open(): Promise<Database> {
  const opening = openDB<Schema>('rainforest', 1, {
    upgrade(created) {
      for (const store of ['profiles', 'people', 'unlocks'] as const) created.createObjectStore(store);
    },
  });
  opening.catch(() => (opened = undefined));
  return opening;
}

/** Safari closes the connection of a tab in the background, and need not say so. Only a transaction tells. */
function isOpen(connection: Database): boolean {
  try {
    unwrap(connection).transaction('people');
    return true;
  } catch {
    return false;
  }
}

export async function database(): Promise<Database> {
  const known = (opened ??= open());
  if (isOpen(await known)) return known;
  if (opened === known) opened = undefined;
  return (opened ??= open());
}
