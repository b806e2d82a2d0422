import { database, type Person } from './database.ts';
import { findUnlock } from './unlocks.ts';

export type Presence = { person: Person | null; isUnlocked: false } | { person: Person; isUnlocked: true };

/** Every tab listens here, and reads the presence again when told. */
export const PRESENCE_CHANNEL = 'rainforest.presence';

export async function readPresence(profile: string): Promise<Presence> {
  const person = await (await database()).get('people', profile);
  return person
    ? { person, isUnlocked: Boolean(await findUnlock(profile)) }
    : { person: null, isUnlocked: false };
}

export async function notePerson(
  profile: string,
  changes: Pick<Person, 'account' | 'name'> & Partial<Person>,
): Promise<void> {
  const { store, done } = (await database()).transaction('people', 'readwrite');
  const known = await store.get(profile);
  await Promise.all([store.put({ roles: [], hasSavedPhrase: false, ...known, ...changes }, profile), done]);
}

export function announcePresence(): void {
  const channel = new BroadcastChannel(PRESENCE_CHANNEL);
  channel.postMessage(null);
  channel.close();
}
