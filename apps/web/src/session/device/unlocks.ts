// An unlock outlives a reload because the session's secret rests under a key that no script can export.
// Whoever holds the device can still use that key until the record is deleted.
import { database, type Person, type Unlock } from './database.ts';

/** How long an unlock lasts once its keys are no longer used. */
export const UNLOCK_HOURS = 8;

/** Each use of her keys renews the unlock, and a write for each would slow them all. */
const RENEW_EVERY_MS = 60_000;
const LATELY_MS = 15 * 60_000;

const nextExpiry = (): number => Date.now() + UNLOCK_HOURS * 3_600_000;

/**
 * Ends the unlock of anyone else, and returns the new one's id. Her record is written in the same step, or a crash
 * could leave the page showing the phrase of her old keys as the new one.
 */
export async function keepUnlock(person: Person, secret: Uint8Array): Promise<string> {
  const { profile } = person;
  const key = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, [
    'encrypt',
    'decrypt',
  ]);
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const sealedSecret = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv },
    key,
    secret as Uint8Array<ArrayBuffer>,
  );
  const unlock = { id: crypto.randomUUID(), profile, key, iv, sealedSecret, expiresAt: nextExpiry() };
  const write = (await database()).transaction(['unlocks', 'people'], 'readwrite', { durability: 'strict' });
  const unlocks = write.objectStore('unlocks');
  await Promise.all([
    unlocks.clear(),
    unlocks.put(unlock, profile),
    write.objectStore('people').put(person, profile),
    write.done,
  ]);
  return unlock.id;
}

/** Deletes an unlock that has timed out. With `renew`, a live one starts its time again. */
export async function findUnlock({ renew = false } = {}): Promise<Unlock | undefined> {
  const { store } = (await database()).transaction('unlocks', 'readwrite');
  const [unlock] = await store.getAll();
  if (!unlock) return undefined;
  if (unlock.expiresAt <= Date.now()) {
    await store.clear();
    return undefined;
  }
  if (renew && Math.abs(nextExpiry() - unlock.expiresAt) >= RENEW_EVERY_MS)
    await store.put({ ...unlock, expiresAt: nextExpiry() }, unlock.profile);
  return unlock;
}

export async function wasUsedLately(): Promise<boolean> {
  const unlock = await findUnlock();
  return unlock !== undefined && nextExpiry() - unlock.expiresAt < LATELY_MS;
}

export async function secretOf({ key, iv, sealedSecret }: Unlock): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, sealedSecret));
}

export async function dropUnlock(): Promise<void> {
  await (await database()).clear('unlocks');
}
