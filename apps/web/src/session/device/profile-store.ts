import type { ProfileStore } from '@rainforest/client';
import { database } from './database.ts';

export function profileStore(profile: string): ProfileStore {
  return {
    get: async (key) => (await database()).get('profiles', [profile, key]),
    delete: async (key) => (await database()).delete('profiles', [profile, key]),
    async put(key, value) {
      const write = (await database()).transaction('profiles', 'readwrite', { durability: 'strict' });
      await Promise.all([write.store.put(value, [profile, key]), write.done]);
    },
    async keys(prefix) {
      const range = IDBKeyRange.bound([profile, prefix], [profile, `${prefix}\uffff`]);
      return (await (await database()).getAllKeys('profiles', range)).map(([, key]) => key);
    },
    claim: (name) =>
      new Promise((claimed, failed) => {
        const held = navigator.locks.request(`${profile}/${name}`, { ifAvailable: true }, (lock) => {
          if (!lock) {
            claimed(undefined);
            return undefined;
          }
          return new Promise<void>((release) => {
            claimed(() => {
              release();
              return ended;
            });
          });
        });
        const ended: Promise<void> = held.then(() => undefined, failed);
      }),
  };
}

/** Whether she has a seat on a committee here of which the ledger has no copy. It needs no unlock. */
export async function holdsOnlyCopyOfSeat(profile: string): Promise<boolean> {
  const names = await profileStore(profile).keys('committee-');
  return names.some(
    (name) => name.startsWith('committee-seat-') && !names.includes(name.replace('seat', 'kept')),
  );
}

/** Drops all that the device holds under the name, in one step. */
export async function deleteProfile(profile: string): Promise<void> {
  const write = (await database()).transaction(['profiles', 'people', 'unlocks'], 'readwrite', {
    durability: 'strict',
  });
  await Promise.all([
    // An array sorts after every string.
    write.objectStore('profiles').delete(IDBKeyRange.bound([profile], [profile, []])),
    write.objectStore('people').delete(profile),
    write.objectStore('unlocks').delete(profile),
    write.done,
  ]);
}
