import { database, type Person } from './database.ts';
import { findUnlock } from './unlocks.ts';

/** `people` are all whose accounts the device holds. `person` is the one who is unlocked, or was last. */
export type Presence = { people: Person[] } & (
  { person: Person | null; isUnlocked: false } | { person: Person; isUnlocked: true }
);

/** Every tab listens here, and reads the presence again when told. */
export const PRESENCE_CHANNEL = 'rainforest.presence';

export async function readPeople(): Promise<Person[]> {
  return (await (await database()).getAll('people')).sort((a, b) => a.name.localeCompare(b.name));
}

export async function findPerson(profile: string): Promise<Person | undefined> {
  return (await database()).get('people', profile);
}

export async function readPresence(): Promise<Presence> {
  const unlock = await findUnlock();
  const people = await readPeople();
  const person = people.find(({ profile }) => profile === unlock?.profile);
  if (person) return { people, person, isUnlocked: true };
  const [latest = null] = [...people].sort((a, b) => b.unlockedAt - a.unlockedAt);
  return { people, person: latest, isUnlocked: false };
}

/** Leaves a person who is known as she is. */
export async function addPerson(profile: string, owner: Pick<Person, 'account' | 'name'>): Promise<void> {
  const { store, done } = (await database()).transaction('people', 'readwrite', { durability: 'strict' });
  const person = { profile, ...owner, roles: [], unlockedAt: Date.now(), keysTag: '', hasSavedPhrase: false };
  if (!(await store.get(profile))) await Promise.all([store.put(person, profile), done]);
}

/** Does nothing for a person who has been removed meanwhile. */
export async function notePerson(profile: string, changes: Partial<Person>): Promise<void> {
  const { store, done } = (await database()).transaction('people', 'readwrite', { durability: 'strict' });
  const known = await store.get(profile);
  if (known) await Promise.all([store.put({ ...known, ...changes }, profile), done]);
}

/** The same label gives the same profile until someone owns it, so an interrupted attempt to join is taken up again. */
export async function vacantProfile(label: string): Promise<string> {
  const taken = await (await database()).getAllKeys('people');
  let number = 1;
  while (taken.includes(`${label}/${number}`)) number++;
  return `${label}/${number}`;
}

export function announcePresence(): void {
  const channel = new BroadcastChannel(PRESENCE_CHANNEL);
  channel.postMessage(null);
  channel.close();
}
