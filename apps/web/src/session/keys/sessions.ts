// Keeps this worker's session in step with the device's unlock, which every tab shares.
import { Profile, type Session } from '@rainforest/client';
import { seedOf } from '@rainforest/client/vault';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import type { Person } from '../device/database.ts';
import { announcePresence, findPerson, readPeople } from '../device/people.ts';
import { profileStore } from '../device/profile-store.ts';
import { findUnlock, keepUnlock, secretOf } from '../device/unlocks.ts';
import { library } from '../library/library.ts';

const profiles = new Map<string, Profile>();

/** Always the same object, since it holds her copy of the catalogue in memory. */
export function openProfile(name: string): Profile {
  const profile = profiles.get(name) ?? new Profile(library(), profileStore(name));
  profiles.set(name, profile);
  return profile;
}

/** If this phrase replaced another on this device, and a restored ledger has forgotten that, this tells it again. */
export async function reclaimWith(phrase: string): Promise<void> {
  const seed = seedOf(phrase);
  try {
    const keysTag = await tagOf(seed);
    const person = (await readPeople()).find((known) => known.keysTag === keysTag);
    const session = person && (await openProfile(person.profile).resume(seed));
    await session
      ?.status()
      .catch(ignoring('FORBIDDEN'))
      .finally(() => {
        session.lock();
      });
  } finally {
    seed.fill(0);
  }
}

interface Held {
  unlockId: string;
  profile: string;
  session: Promise<Session>;
}

let held: Held | undefined;

/** Makes it the device's one unlock. Keys that her record has not seen come with a phrase that she must save. */
export async function beginSession(
  profile: string,
  session: Session,
  { knowsPhrase = false } = {},
): Promise<void> {
  // Unlocking needs no connection, and the screen that needs the status reports its failure.
  const status = await session.status().catch(() => undefined);
  const known = await findPerson(profile);
  if (!known) throw new RainforestError('NOT_FOUND', 'That account has been removed from this device.');
  const { name, roles } = status ?? known;
  const secret = session.exportSecret();
  try {
    const person: Person = { ...known, name, roles, unlockedAt: Date.now(), keysTag: await tagOf(secret) };
    if (person.keysTag !== known.keysTag) {
      person.hasSavedPhrase = false;
      person.unfinished &&= roles.includes('librarian') ? 'rotation' : 'advice';
    }
    person.hasSavedPhrase ||= knowsPhrase;
    hold({ unlockId: await keepUnlock(person, secret), profile, session: Promise.resolve(session) });
  } finally {
    secret.fill(0);
  }
}

/** The stored unlock decides, since another tab may have locked, or let someone else in, or the time run out. */
export async function current({ renew = true } = {}): Promise<{ profile: string; session: Session }> {
  const unlock = await findUnlock({ renew });
  if (!unlock || (held && held.profile !== unlock.profile)) {
    announcePresence();
    throw new RainforestError('EXPIRED', 'Your account is locked. Unlock it, then try again.');
  }
  const { id: unlockId, profile } = unlock;
  const resume = async (): Promise<Session> => {
    const secret = await secretOf(unlock);
    return openProfile(profile)
      .resume(secret)
      .finally(() => secret.fill(0));
  };
  const mine = held?.unlockId === unlockId ? held : hold({ unlockId, profile, session: resume() });
  try {
    return { profile, session: await mine.session };
  } catch (error) {
    if (held === mine) held = undefined;
    throw error;
  }
}

function hold(next: Held): Held {
  void held?.session.then(
    (ended) => {
      ended.lock();
    },
    () => undefined,
  );
  return (held = next);
}

/** Fails while the account is locked. */
export async function unlocked(options?: { renew: boolean }): Promise<Session> {
  return (await current(options)).session;
}

async function tagOf(secret: Uint8Array): Promise<string> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', secret as Uint8Array<ArrayBuffer>, algorithm, false, [
    'sign',
  ]);
  const mac = await crypto.subtle.sign('HMAC', key, new TextEncoder().encode('rainforest-keys-tag-v1'));
  return new DataView(mac).getBigUint64(0).toString(16);
}
