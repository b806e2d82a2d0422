import type { ProfileStore } from '@rainforest/client/types';
import { database } from './database.ts';

export function profileStore(profile: string): ProfileStore {
  return {
    get: async (key) => (await database()).get('profiles', [profile, key]),
    delete: async (key) => (await database()).delete('profiles', [profile, key]),
    async put(key, value) {
      const write = (await database()).transaction('profiles', 'readwrite', { durability: 'strict' });
      await Promise.all([write.store.put(value, [profile, key]), write.done]);
    },
  };
}

/** A profile that stays in `entries` until `replaceProfile` keeps it. */
export function draftStore(entries: Map<string, string>): ProfileStore {
  return {
    get: (key) => Promise.resolve(entries.get(key)),
    put: (key, value) => Promise.resolve(void entries.set(key, value)),
    delete: (key) => Promise.resolve(void entries.delete(key)),
  };
}

/** Drops all that the device holds under the name and stores `entries` instead, in one step. */
export async function replaceProfile(profile: string, entries: Map<string, string>): Promise<void> {
  const write = (await database()).transaction(['profiles', 'people', 'unlocks'], 'readwrite', {
    durability: 'strict',
  });
  const profiles = write.objectStore('profiles');
  await Promise.all([
    // An array sorts after every string.
    profiles.delete(IDBKeyRange.bound([profile], [profile, []])),
    write.objectStore('people').delete(profile),
    write.objectStore('unlocks').delete(profile),
    ...[...entries].map(([key, value]) => profiles.put(value, [profile, key])),
    write.done,
  ]);
}
