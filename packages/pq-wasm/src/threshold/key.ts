// A committee's public key, with all that is needed to combine and audit under it.
import type { Bytes } from '../liboqs-bytes.ts';
import { IMAGE_BYTES, RHO_BYTES } from './arithmetic.ts';
import { concat, HASH_BYTES, prefixed, Reader, same, u32, u64, u8, VERSION } from './bytes.ts';
import { refuse } from './errors.ts';
import type { Primitives } from './primitives.ts';
import { readRoster, type Roster } from './roster.ts';
import { subsetsOf } from './sets.ts';

export interface CommitteeKey {
  /** All of this, encoded. */
  bytes: Uint8Array;
  /** The hash of `bytes`. */
  id: Uint8Array;
  roster: Roster;
  /** An ordinary ML-DSA-44 key. */
  publicKey: Uint8Array;
  /** t, n, ρ and the subsets' images, as the core takes them. */
  material: Uint8Array;
}

function keyFrom(use: Primitives, bytes: Uint8Array, roster: Roster, rhoAndImages: Uint8Array): CommitteeKey {
  const material = concat([u8(roster.t), u8(roster.n), rhoAndImages]);
  return {
    bytes,
    id: use.hash('key', bytes),
    roster,
    publicKey: use.arithmetic.publicKey(material),
    material,
  };
}

export function makeKey(
  use: Primitives,
  roster: Roster,
  rho: Uint8Array,
  images: Uint8Array[],
): CommitteeKey {
  const rhoAndImages = concat([rho, ...images]);
  return keyFrom(use, concat([u8(VERSION), ...prefixed([roster.bytes]), rhoAndImages]), roster, rhoAndImages);
}

export function decodeKey(use: Primitives, bytes: Uint8Array): CommitteeKey {
  const reader = new Reader(bytes, "committee's key");
  const roster = readRoster(use, reader.field());
  const rhoAndImages = reader.take(RHO_BYTES + subsetsOf(roster).length * IMAGE_BYTES);
  reader.end();
  return keyFrom(use, bytes, roster, rhoAndImages);
}

/** The bytes may come from anyone, as long as the id comes from the ledger. */
export function readKey(use: Primitives, bytes: Uint8Array, id: Uint8Array): CommitteeKey {
  const key = decodeKey(use, bytes);
  return same(key.id, id) ? key : refuse('WRONG_KEY', "The committee's key does not have this id.");
}

/** What the present key, if there is one, and the next both sign. `expiry` is in Unix seconds. */
export function handoverMessage(
  present: CommitteeKey | undefined,
  next: CommitteeKey,
  expiry: number,
): Bytes {
  const { library, epoch, fingerprint } = next.roster;
  if (epoch !== (present?.roster.epoch ?? 0) + 1 || (present && !same(present.roster.library, library))) {
    refuse('ROSTER', 'The new roster does not follow the present one.');
  }
  const presentId = present?.id ?? new Uint8Array(HASH_BYTES);
  return concat([
    u8(VERSION),
    library,
    u32(epoch),
    presentId,
    fingerprint,
    next.id,
    next.publicKey,
    u64(expiry),
  ]);
}
